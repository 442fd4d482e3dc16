// Shows the popup's search box where it last stood, so that it takes typing before the rest has loaded.
// components/popup/earlySearch.ts keeps its place, and takes over what was typed.
try {
  const { label, top } = JSON.parse(localStorage.getItem('popupSearch'));
  const input = Object.assign(document.createElement('input'), { id: 'early-search', type: 'search' });
  Object.assign(input, { ariaLabel: label, placeholder: label, autocomplete: 'off' }).style.top = `${top}px`;
  document.body.append(input);
  input.focus();
} catch {
  // The popup was last left on something else, or this is a private window.
}
