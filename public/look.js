// Blocks the first paint, to put on the look that components/settings/applyTheme.ts left for it.
try {
  for (const [name, value] of Object.entries(JSON.parse(localStorage.getItem('look') ?? '{}'))) {
    document.documentElement.setAttribute(name, value);
  }
} catch {
  // A private window has no such storage. The look then arrives with the snapshot.
}
