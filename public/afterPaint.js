// Loads what modules/paintFirst.ts has held back, as soon as that can no longer delay the first paint.
new Promise((painted) => {
  const { landing, popup } = document.documentElement.dataset;
  // A team's own branding is drawn by script, and a hidden tab never paints. A popup is hidden until it has loaded.
  const isBlank =
    popup === undefined ? landing === 'custom' || document.hidden : !document.getElementById('early-search');
  if (isBlank) painted();
  new PerformanceObserver(painted).observe({ type: 'paint', buffered: true });
  // A tab that was hidden on the way may report no paint.
  setTimeout(painted, 200);
}).then(() => document.head.append(document.importNode(document.getElementById('held').content, true)));
