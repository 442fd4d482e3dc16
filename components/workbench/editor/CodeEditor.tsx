import { historyField } from '@codemirror/commands';
import { type ChangeSpec, Compartment, EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, placeholder, type ViewUpdate } from '@codemirror/view';
import { type ReactElement, type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Cursor } from '@/lib/features/workbench/operationAt';
import { basics } from './basics';
import styles from './CodeEditor.module.css';

const language = new Compartment();
const REMEMBERED = { history: historyField };

interface Props {
  label: string;
  hint: string;
  value: string;
  /** Keep it stable: the editor is set up again when it changes. */
  extensions: Extension;
  /** Where the selection and the undo history wait while the editor is not shown. */
  memory: Map<string, unknown>;
  autoFocus?: boolean;
  ref?: RefObject<EditorView | null>;
  /** Where the cursor starts in a text that has not been shown before. */
  initialCursor?: () => number | undefined;
  /** Gives the cursor another place than the one that a change of `value` has left it in. */
  moveCursor?: (before: Cursor, after: Cursor) => number | undefined;
  onChange: (value: string) => void;
  onCursorChange?: (cursor: number) => void;
}

/** A CodeMirror editor that follows `value`. Give it a new `key` for another text. */
export function CodeEditor(props: Props): ReactElement {
  const { label, hint, value, extensions, memory, autoFocus, onChange, onCursorChange } = props;
  const parent = useRef<HTMLDivElement>(null);
  const ownRef = useRef<EditorView>(null);
  const ref = props.ref ?? ownRef;

  const report = useEffectEvent(({ state, docChanged, transactions }: ViewUpdate) => {
    const isOwn = transactions.some((transaction) => !transaction.annotation(Transaction.remote));
    if (docChanged && isOwn) onChange(state.doc.toString());
    onCursorChange?.(state.selection.main.head);
  });

  const mount = useEffectEvent(() => {
    const setup = {
      extensions: [
        basics,
        language.of([extensions, placeholder(hint)]),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(
          (update) => (update.docChanged || update.selectionSet) && report(update),
        ),
      ],
    };
    const state = memory.has(label)
      ? EditorState.fromJSON(memory.get(label), setup, REMEMBERED)
      : EditorState.create({ ...setup, doc: value, selection: { anchor: props.initialCursor?.() ?? 0 } });
    const view = new EditorView({ state, parent: parent.current ?? undefined });
    ref.current = view;
    onCursorChange?.(state.selection.main.head);
    if (state.selection.main.head > 0) view.dispatch({ scrollIntoView: true });
    if (autoFocus) view.focus();
    return () => {
      memory.set(label, view.state.toJSON(REMEMBERED));
      view.destroy();
    };
  });
  useLayoutEffect(() => mount(), []);

  useLayoutEffect(
    () => ref.current?.dispatch({ effects: language.reconfigure([extensions, placeholder(hint)]) }),
    [ref, extensions, hint],
  );

  const follow = useEffectEvent((text: string) => {
    const view = ref.current;
    if (!view) return;
    const before = cursorOf(view);
    if (before.text === text) return;
    view.dispatch({ changes: difference(before.text, text), annotations: Transaction.remote.of(true) });
    const anchor = props.moveCursor?.(before, cursorOf(view));
    if (anchor !== undefined) view.dispatch({ selection: { anchor }, scrollIntoView: true });
  });
  useLayoutEffect(() => follow(value), [value]);

  return <div ref={parent} className={styles.editor} />;
}

function cursorOf({ state }: EditorView): Cursor {
  return { text: state.doc.toString(), at: state.selection.main.head };
}

/** Leaves the common start and end alone, so that a cursor in either stays where it is. */
function difference(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-end - 1) === after.at(-end - 1)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
