import { EditorView } from '@codemirror/view';
import { type ReactElement, type RefObject, useMemo } from 'react';
import { useAsk } from '@/components/feedback/Prompts';
import { cursorAfterRewrite, startOfOperation } from '@/lib/features/workbench/operationAt';
import type { QueryTab } from '@/lib/features/workbench/query';
import { isCurl } from '@/lib/features/workbench/readCurl';
import { PasteCurlDialog } from '../share/PasteCurlDialog';
import { useWorkbench } from '../state/workbench';
import { CodeEditor } from './CodeEditor';
import { operationLanguage } from './operationLanguage';

interface Props {
  tab: QueryTab;
  ref: RefObject<EditorView | null>;
  onCursorChange: (cursor: number) => void;
}

export function OperationEditor({ tab, ...editor }: Props): ReactElement {
  const { host, state, schema } = useWorkbench();
  const ask = useAsk();
  const extensions = useMemo(() => {
    function paste({ clipboardData }: ClipboardEvent): boolean {
      const text = clipboardData?.getData('text/plain') ?? '';
      if (isCurl(text)) ask<void>((close) => <PasteCurlDialog command={text} onClose={close} />);
      return isCurl(text);
    }
    return [operationLanguage(schema, host.id), EditorView.domEventHandlers({ paste })];
  }, [schema, host.id, ask]);

  return (
    <CodeEditor
      label="Operation"
      hint="Write an operation, or paste a curl command"
      autoFocus
      value={tab.query.document}
      extensions={extensions}
      memory={state.memoryOf(tab.id).editors}
      // A tab that does not say which operation it means may be named after one.
      initialCursor={() => startOfOperation(tab.query.document, [tab.operationName, tab.name])}
      moveCursor={cursorAfterRewrite}
      onChange={(document) => state.tabs.editQuery(tab.id, { document })}
      {...editor}
    />
  );
}
