import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Counts } from '@/components/jobs/Counts';
import { ProductionNotice } from '@/components/jobs/ProductionNotice';
import { ROWS_AT_ONCE, RowsTable } from '@/components/jobs/RowsTable';
import { useRunJob } from '@/components/jobs/useJobs';
import { useApi } from '@/components/state/Api';
import { useOneAtATime } from '@/components/state/useOneAtATime';
import { ColumnMapping } from '@/components/transfer/ColumnMapping';
import { listedRefusal } from '@/components/transfer/DryRunReport';
import { QuestionChoice } from '@/components/transfer/QuestionChoice';
import type { Upload } from '@/components/transfer/SheetDialog';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { download } from '@/components/ui/download';
import { Notice } from '@/components/ui/Notice';
import { call } from '@/lib/extension/messaging/call';
import { fileToMend, refusedRows } from '@/lib/features/transfer/bulk/rowsToMend';
import type { ChosenConventions } from '@/lib/features/transfer/import/conventions';
import type { DryRun } from '@/lib/features/transfer/import/findings';
import { UNKNOWN } from '@/lib/features/workbench/declaredVariables';
import type { SavedOperation } from '@/lib/features/workbench/library';
import {
  mapToPlaces,
  placesOf,
  planRows,
  type RowsRequest,
  sharedBy,
  variablesFor,
} from '@/lib/features/workbench/rows/rowVariables';
import { counted } from '@/lib/values/counted';
import { stringifyExact } from '@/lib/values/exactJson';
import type { Variables } from '@/lib/values/json';
import { redact } from '@/lib/values/secrets/redact';

export interface Runnable extends Pick<RowsRequest, 'declared' | 'shared'> {
  saved: SavedOperation;
  isWrite: boolean;
}

interface Props {
  runnable: Runnable;
  upload: Upload;
  onStarted: (jobId: string) => void;
  onBack: () => void;
  onClose: () => void;
}

export function RowsPreview({
  runnable,
  upload: { name, sheet },
  onStarted,
  onBack,
  onClose,
}: Props): ReactElement {
  const { saved, declared, shared, isWrite } = runnable;
  const { id: hostId, endpoint, production, readOnly } = useApi().host;
  const places = placesOf(declared);
  const [mapping, setMapping] = useState(() => mapToPlaces(sheet.headers, places));
  const [answers, setAnswers] = useState<ChosenConventions>({});
  // Those that no answer has settled stay in view, so that an answer can be changed.
  const unanswered = useMemo(
    () => tryPlan({ declared, shared, sheet, mapping, answers: {} }),
    [declared, shared, sheet, mapping],
  );
  const { plan, error } = useMemo(
    () =>
      Object.keys(answers).length > 0 ? tryPlan({ declared, shared, sheet, mapping, answers }) : unanswered,
    [declared, shared, sheet, mapping, answers, unanswered],
  );
  const ready = plan?.questions.length === 0 ? plan : undefined;
  const questions = [...(unanswered.plan?.questions ?? []), ...(plan?.questions ?? [])].filter(
    ({ topic }, index, all) => all.findIndex((one) => one.topic === topic) === index,
  );

  const run = useRunJob();
  const oneAtATime = useOneAtATime();
  const title = `Run ${saved.name} for each row of ${name}`;
  const confirmed = isWrite && production;
  const starting = useMutation({
    mutationFn: ({ tasks }: DryRun) =>
      call('query.createJob', {
        ...{ hostId, title, mapping, isJson: sheet.isJson, consent: { endpoint, confirmed } },
        ...{ query: saved.query, operationName: saved.operationName, held: {} },
        tasks: new Blob([JSON.stringify(tasks)]),
      }),
    onSuccess(jobId) {
      run(jobId, confirmed);
      onStarted(jobId);
    },
  });

  function saveRefused({ refused }: DryRun): void {
    const file = fileToMend(refusedRows(refused, sheet, mapping), sheet.isJson);
    download(file.name, file);
  }

  const actions = (
    <>
      {ready && ready.refused.length > 0 && (
        <Button icon={Download} onClick={() => saveRefused(ready)}>
          Refused rows
        </Button>
      )}
      <Button onClick={onBack}>Back</Button>
      <Button
        variant={confirmed ? 'danger' : 'primary'}
        disabled={!ready?.tasks.length || (isWrite && readOnly) || starting.isPending || starting.isSuccess}
        onClick={({ detail }) =>
          ready && detail < 2 && oneAtATime(() => starting.mutateAsync(ready).catch(() => {}))
        }
      >
        Run {counted(ready?.tasks.length ?? 0, 'row')}
        {confirmed && ' in production'}
      </Button>
    </>
  );
  return (
    <Dialog title={title} wide actions={actions} onClose={onClose}>
      {isWrite && <ProductionNotice />}
      {isWrite && (
        <Notice>
          {readOnly
            ? 'The host is read-only, so a mutation cannot be run.'
            : 'This is a mutation. What it does cannot be undone from here.'}
        </Notice>
      )}
      <ColumnMapping
        areVariables
        sheet={sheet}
        targets={places.map((place) => place.name)}
        mapping={mapping}
        onChange={setMapping}
      />
      {questions.map((question) => (
        <QuestionChoice key={question.topic} question={question} answers={answers} onChange={setAnswers} />
      ))}
      {(error ?? starting.error) ? <FailureNotice error={error ?? starting.error} /> : null}
      {ready && <Rows plan={ready} shared={redact(sharedBy(shared, mapping), [UNKNOWN])} />}
    </Dialog>
  );
}

function Rows({
  plan: { tasks, refused, notes },
  shared,
}: {
  plan: DryRun;
  shared: Variables;
}): ReactElement {
  const [chosen, setChosen] = useState<'ready' | 'refused'>();
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const shown = refused.length > 0 ? (chosen ?? 'refused') : 'ready';
  const rows =
    shown === 'refused'
      ? refused.slice(0, limit).map(listedRefusal)
      : tasks.slice(0, limit).map(({ number, after }) => ({
          number,
          name: Object.keys(after).join(', '),
          details: <code>{stringifyExact(variablesFor(shared, after))}</code>,
        }));
  const counts = [
    { name: 'ready', words: 'to run', count: tasks.length, tone: 'accent' },
    { name: 'refused', words: 'refused', count: refused.length, tone: 'danger' },
  ] as const;
  return (
    <>
      {notes.length > 0 && <Notice tone="warning">{notes.join(' ')}</Notice>}
      <div role="status">
        <Counts counts={[...counts]} shown={shown} onShow={setChosen} />
      </div>
      <RowsTable
        headings={shown === 'refused' ? ['Columns', 'Why'] : ['From the row', 'Variables sent']}
        rows={rows}
        total={(shown === 'refused' ? refused : tasks).length}
        onMore={() => setLimit(limit * 2)}
      />
    </>
  );
}

function tryPlan(request: RowsRequest): { plan?: DryRun; error?: unknown } {
  try {
    return { plan: planRows(request) };
  } catch (error) {
    return { error };
  }
}
