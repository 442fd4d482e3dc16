import type { EditorView } from '@codemirror/view';
import { type ReactNode, type RefObject, useCallback, useMemo } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { WithModel } from '@/components/hosts/WithModel';
import { useModel } from '@/components/state/useModel';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { ResultList } from '@/lib/features/workbench/result/ResultTable';
import { recordsIn } from '@/lib/features/workbench/result/recordsIn';
import { parseDocument } from '@/lib/transport/chooseOperation';
import type { QueryRun } from '../state/QueryRunner';
import { useSchema } from '../state/useSchema';
import { useWorkbench } from '../state/workbench';
import { RecordGrid } from './RecordGrid';
import type { OpenResult } from './useResult';

interface Props {
  run: QueryRun;
  result: NonNullable<OpenResult['document']>;
  list: ResultList;
  editor: RefObject<EditorView | null>;
  /** The list as a plain table. */
  children: ReactNode;
}

/** A result's list as an editable grid, where its rows are known to be records. */
export default function EditableList({ run, result, list, editor, children }: Props): ReactNode {
  const { host } = useWorkbench();
  const toasts = useToasts();
  const [model, schema] = [useModel(host).data, useSchema(host).data];
  const { document = '', askedAsHost } = run;
  const records = useMemo(() => {
    if (!model || !schema || askedAsHost?.endpoint !== host.endpoint) return undefined;
    const query = { schema, document: parseDocument(document), operationName: askedAsHost.operationName };
    return recordsIn(model, query, list.path.split('.').slice(1));
  }, [model, schema, document, askedAsHost, host.endpoint, list.path]);
  const readList = useCallback(() => result.valueAt(list.line), [result, list.line]);

  if (!records) return children;
  const { missing, collection } = records;
  if (!missing)
    return (
      <WithModel host={host}>
        <RecordGrid key={list.path} {...{ records, readList }} />
      </WithModel>
    );

  function addKey({ names, at }: NonNullable<typeof missing>): void {
    const view = editor.current;
    if (view?.state.doc.toString() !== document) {
      toasts.warn('The operation has changed since. Run it again first.');
      return;
    }
    const [gap = ''] = /^\s*/.exec(document.slice(at)) ?? [];
    view.dispatch({
      changes: { from: at + gap.length, insert: names.map((name) => name + (gap || ' ')).join('') },
    });
    view.focus();
  }

  return (
    <>
      <Notice>
        To open and edit these {collection.name.toLowerCase()}, run it with their key.{' '}
        <Button variant="link" onClick={() => addKey(missing)}>
          Add {missing.names.join(' and ')}
        </Button>
      </Notice>
      {children}
    </>
  );
}
