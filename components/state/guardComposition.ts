/**
 * While an input method composes a word, its keys are its own: Enter confirms the word, and Escape drops it.
 * This keeps them from every handler in the page.
 */
export function guardComposition(): void {
  addEventListener('keydown', (event) => event.isComposing && event.stopImmediatePropagation(), true);
}
