/** Every shortcut, in tinykeys' notation, with `[Shift]` where Shift may or may not be held. `?` lists them in this order. */
export const SHORTCUTS = {
  help: { keys: '[Shift]+?', group: 'Everywhere', does: 'List the shortcuts' },
  palette: { keys: '$mod+k', group: 'Everywhere', does: 'Jump to anything' },
  findCollection: { keys: 'g', group: 'Everywhere', does: 'Find a collection' },
  search: { keys: '[Shift]+/', group: 'Collections', does: 'Search' },
  filter: { keys: 'f', group: 'Collections', does: 'Add a filter' },
  refresh: { keys: 'r', group: 'Collections', does: 'Refresh' },
  create: { keys: 'n', group: 'Collections', does: 'New record' },
  next: { keys: 'j', group: 'Records', does: 'Next record' },
  previous: { keys: 'k', group: 'Records', does: 'Previous record' },
  save: { keys: '$mod+s', group: 'Records', does: 'Save' },
  close: { keys: 'Escape', group: 'Records', does: 'Close the record, keeping its draft' },
  run: { keys: '$mod+Enter', group: 'Query', does: 'Run the operation at the cursor' },
  cancel: { keys: 'Escape', group: 'Query', does: 'Cancel the run, or end the subscription' },
  format: { keys: '$mod+Shift+f', group: 'Query', does: 'Format the operation and its variables' },
  jumpToType: { keys: '$mod+b', group: 'Query', does: 'Open the type at the cursor in Schema' },
  saveQuery: { keys: '$mod+s', group: 'Query', does: 'Save the operation' },
  newTab: { keys: 't', group: 'Query', does: 'New tab' },
} as const;

export type ShortcutName = keyof typeof SHORTCUTS;

/** Keys that the table handles while it has the focus. */
export const TABLE_KEYS = [
  { keys: '↑ ↓ ← →', does: 'Move by cell, or with Shift, select' },
  { keys: '$mod+Enter', does: 'Open the record' },
  { keys: 'Alt+Enter', does: 'Follow the cell’s link' },
  { keys: 'F2', does: 'Edit the cell, or just type' },
  { keys: 'Delete', does: 'Clear the cells' },
  { keys: 'Space', does: 'Select the row' },
  { keys: '$mod+c', does: 'Copy the cells, or the selected rows' },
  { keys: '$mod+v', does: 'Paste' },
  { keys: '$mod+d', does: 'Fill down' },
  { keys: '$mod+z', does: 'Undo an edit, or with Shift, redo it' },
].map((shortcut) => ({ ...shortcut, group: 'Table' }));

/** The keys as they are printed on this machine's keyboard. */
export function keyCapsOf(keys: string): string[] {
  const modifier = /Mac|iPhone|iPad/.test(navigator.platform) ? '⌘' : 'Ctrl';
  return keys
    .replace('[Shift]+', '')
    .replace('$mod', modifier)
    .split(/[+ ]/)
    .map((key) => (key.length === 1 ? key.toUpperCase() : key.replace('Escape', 'Esc')));
}
