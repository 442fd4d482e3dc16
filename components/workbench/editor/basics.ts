import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import type { ShortcutName } from '@/components/shortcuts/shortcuts';
import { SHORTCUTS } from '@/components/shortcuts/shortcuts';
import { theme } from './theme';

/** A shortcut of the page's, in CodeMirror's notation. */
export function keyOf(name: ShortcutName): string {
  return SHORTCUTS[name].keys.replace('$mod', 'Mod').replaceAll('+', '-');
}

/** What every editor has. Tab takes a completion and otherwise moves on, so the keyboard is never trapped. */
export const basics: Extension = [
  lineNumbers(),
  foldGutter({
    markerDOM: (isOpen) => Object.assign(document.createElement('i'), { className: isOpen ? 'cm-open' : '' }),
  }),
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  // Nothing is fetched for a completion, so there is no reason to wait for a pause in the typing.
  autocompletion({ icons: false, activateOnTypingDelay: 0 }),
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap.filter(({ key }) => key !== keyOf('run')),
    ...historyKeymap,
    ...searchKeymap,
    ...foldKeymap,
    ...lintKeymap,
  ]),
  theme,
];
