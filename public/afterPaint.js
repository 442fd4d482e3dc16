// Loads what modules/paintFirst.ts has held back, as soon as that can no longer delay the first paint.
new Promise((painted) => {
  // A team's own branding is drawn by script, and a hidden tab never paints.
  if (document.documentElement.dataset.landing === 'custom' || document.hidden) painted();
  new PerformanceObserver(painted).observe({ type: 'paint', buffered: true });
  // A tab that was hidden on the way may report no paint.
  setTimeout(painted, 200);
}).then(() => document.head.append(document.importNode(document.querySelector('template').content, true)));
