import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const floating = { border: '1px solid var(--line)', backgroundColor: 'var(--raised)', color: 'var(--text)' };

/** Every colour is a variable of the page's, so one theme serves light and dark. */
export const theme = [
  EditorView.theme({
    '&': { height: '100%' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { font: '12.5px/20px var(--font-mono)' },
    '.cm-content': { padding: '8px 0', caretColor: 'var(--text)' },
    '.cm-placeholder': { color: 'var(--muted)' },
    '.cm-gutters': { border: 'none', backgroundColor: 'var(--background)', color: 'var(--muted)' },
    '.cm-lineNumbers .cm-gutterElement': { minWidth: '32px', fontSize: '11px' },
    '.cm-foldGutter': { width: '14px' },
    '.cm-foldGutter .cm-gutterElement': { display: 'grid', placeItems: 'center' },
    '.cm-foldGutter i': {
      width: '5px',
      height: '5px',
      border: 'solid',
      borderWidth: '0 1.5px 1.5px 0',
      opacity: '0.7',
      rotate: '-45deg',
      cursor: 'pointer',
    },
    '.cm-foldGutter i.cm-open': { rotate: '45deg' },
    '.cm-activeLine': { backgroundColor: 'transparent' },
    '&.cm-focused .cm-activeLine': { backgroundColor: 'color-mix(in srgb, var(--accent) 6%, transparent)' },
    '&.cm-focused .cm-matchingBracket, .cm-searchMatch': { backgroundColor: 'var(--accent-soft)' },
    '.cm-foldPlaceholder': { ...floating, padding: '0 4px' },
    '.cm-panels': { backgroundColor: 'var(--panel)', color: 'var(--text)' },
    '.cm-panels.cm-panels-bottom': { borderTop: '1px solid var(--line)' },
    '.cm-button, .cm-textfield': {
      ...floating,
      backgroundImage: 'none',
      borderRadius: '4px',
      fontSize: '12px',
    },
    '.cm-tooltip': {
      ...floating,
      borderRadius: 'var(--radius)',
      boxShadow: 'var(--shadow)',
      maxWidth: '440px',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': {
      padding: '4px',
      font: '12px/22px var(--font-mono)',
      maxHeight: '240px',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': {
      padding: '0 6px',
      borderRadius: '4px',
      lineHeight: '24px',
    },
    '.cm-tooltip-autocomplete ul li[aria-selected]': {
      background: 'var(--accent-soft)',
      color: 'var(--text)',
    },
    '.cm-completionMatchedText': { color: 'var(--accent)', fontWeight: '600', textDecoration: 'none' },
    '.cm-completionDetail': { marginLeft: '16px', color: 'var(--muted)', fontStyle: 'normal' },
    '.cm-typeDocs': {
      display: 'grid',
      gap: '6px',
      maxHeight: '260px',
      padding: '8px 10px',
      overflow: 'auto',
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      {
        tag: [tags.keyword, tags.definitionKeyword, tags.modifier],
        color: 'color-mix(in srgb, var(--gradient-to) 85%, var(--text))',
      },
      { tag: tags.atom, color: 'var(--text)' },
      { tag: tags.propertyName, color: 'var(--accent)' },
      { tag: [tags.variableName, tags.number], color: 'var(--info)' },
      { tag: tags.string, color: 'var(--success)' },
      { tag: [tags.bool, tags.null, tags.special(tags.name), tags.attributeName], color: 'var(--warning)' },
      { tag: [tags.comment, tags.punctuation], color: 'var(--muted)' },
    ]),
  ),
];
