import type { EditorView } from '@codemirror/view';
import type { ReactElement, RefObject } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Cluster } from '@/components/ui/Page';
import { placeOfError } from '@/lib/features/workbench/placeOfError';
import { withOutcome } from '@/lib/session/journal/withOutcome';
import { Failed, failureOf, type ResultError } from '@/lib/values/failure';
import { MAX_PROBLEMS } from '@/lib/values/figures';
import type { QueryRun } from '../state/QueryRunner';
import { useWorkbench } from '../state/workbench';
import { ErrorList } from './ErrorList';
import styles from './Result.module.css';
import type { OpenResult } from './useResult';

interface Props {
  run: QueryRun;
  opened: OpenResult;
  editor: RefObject<EditorView | null>;
  onSendAnyway: (() => void) | undefined;
}

/** Whatever went wrong with a run: before it was sent, on the way, or in its result. */
export function Troubles({
  run,
  opened: { summary, error: unread },
  editor,
  onSendAnyway,
}: Props): ReactElement {
  const { host } = useWorkbench();
  const failure = run.error
    ? failureOf(run.type === 'mutation' ? withOutcome(run.error) : run.error)
    : undefined;
  const errors = failure?.errors ?? summary?.errors ?? [];
  const count = failure?.errors?.length ?? summary?.errorCount ?? 0;

  function linkFor(error: ResultError): { line: number; show: () => void } | undefined {
    const place = placeOfError(error, run.document ?? '');
    return place && { line: place.line, show: () => editor.current && select(editor.current, place) };
  }

  return (
    <div className={styles.troubles}>
      {run.problems && (
        <Notice tone="warning">
          <p>
            <strong>Not sent.</strong> The variables do not fit the schema.
          </p>
          <ul>
            {run.problems.map(({ path, message }) => (
              <li key={path.join() + message}>
                <code>${path.join('.')}</code>: {message}
              </li>
            ))}
          </ul>
          <Cluster>{onSendAnyway && <Button onClick={onSendAnyway}>Send anyway</Button>}</Cluster>
        </Notice>
      )}
      {failure && failure.kind !== 'graphql error' && (
        <FailureNotice error={new Failed({ ...failure, errors: undefined })} hostId={host.id} />
      )}
      {count > 0 && <ErrorList errors={errors.slice(0, MAX_PROBLEMS)} {...{ count, linkFor }} />}
      {summary?.isWhole === false && (
        <Notice tone="danger">
          <p>
            <strong>parse error</strong>: The answer is not whole JSON. It was cut short, or is nested too
            deeply.
          </p>
        </Notice>
      )}
      {unread !== undefined && <FailureNotice error={unread} />}
    </div>
  );
}

/** The text may have been edited since, and a server may say anything. */
function select(view: EditorView, place: { line: number; column: number }): void {
  const { doc } = view.state;
  const line = doc.line(Math.max(1, Math.min(doc.lines, Math.trunc(place.line))));
  const at = Math.max(line.from, Math.min(line.to, line.from + Math.trunc(place.column) - 1));
  view.dispatch({ selection: view.state.wordAt(at) ?? { anchor: at }, scrollIntoView: true });
  view.focus();
}
