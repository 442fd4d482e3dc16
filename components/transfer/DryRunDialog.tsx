import { Download } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { ProductionNotice } from '@/components/jobs/ProductionNotice';
import { ProgressBar } from '@/components/jobs/ProgressBar';
import { StartJobButton } from '@/components/jobs/StartJob';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { Checkbox } from '@/components/ui/Checkbox';
import { Dialog } from '@/components/ui/Dialog';
import { download } from '@/components/ui/download';
import { fileToMend, refusedRows } from '@/lib/features/transfer/bulk/rowsToMend';
import { dryRun, type ImportRequest } from '@/lib/features/transfer/import/dryRun';
import type { ConventionQuestion, DryRun } from '@/lib/features/transfer/import/findings';
import { canMatchBy, importFieldsOf } from '@/lib/features/transfer/import/importFields';
import { mapByName } from '@/lib/features/transfer/import/mapping';
import { variantOfView } from '@/lib/operations/listSource';
import type { JobBrief } from '@/lib/session/jobs/job';
import { ColumnMapping } from './ColumnMapping';
import { DryRunReport } from './DryRunReport';
import { MatchChoice } from './MatchChoice';
import { QuestionChoice } from './QuestionChoice';
import type { Upload } from './SheetDialog';
import { useCancellableRead } from './useCancellableRead';
import type { TableSnapshot } from './useExtent';

interface Props {
  table: TableSnapshot;
  upload: Upload;
  onBack: () => void;
  onClose: () => void;
}

export function DryRunDialog({ table, upload: { name, sheet }, onBack, onClose }: Props): ReactElement {
  const { host } = useApi();
  const { collection, view } = table;
  const reading = useCancellableRead<DryRun>(table);
  const [choices, setChoices] = useState<Pick<ImportRequest, 'mapping' | 'answers' | 'match' | 'isLiteral'>>(
    () => ({
      mapping: mapByName(sheet.headers, collection),
      answers: {},
    }),
  );
  const matchable = importFieldsOf(collection).filter(
    (target) =>
      canMatchBy(target) && choices.mapping.includes(target.name) && target.name !== collection.key.join(),
  );
  // A question stays in view once it is answered, so that the answer can be changed.
  const [asked, setAsked] = useState<ConventionQuestion[]>([]);

  async function check(next: typeof choices): Promise<void> {
    setChoices(next);
    const found = await reading.start((context, onProgress, signal) =>
      dryRun(context, { sheet, ...next, onProgress, signal }),
    );
    const isNew = ({ topic }: ConventionQuestion, earlier: ConventionQuestion[]): boolean =>
      earlier.every((one) => one.topic !== topic);
    setAsked((earlier) => [...earlier, ...(found?.questions.filter((one) => isNew(one, earlier)) ?? [])]);
  }
  const checkAtFirst = useEffectEvent(() => void check(choices));
  useEffect(() => checkAtFirst(), []);

  const run = reading.result?.questions.length === 0 ? reading.result : undefined;
  const title = `Import ${name} into ${collection.name}`;
  const brief: JobBrief = {
    kind: 'import',
    title,
    collectionId: collection.id,
    listArguments: variantOfView(collection, view),
    isJson: sheet.isJson,
  };

  function saveRefused({ refused }: DryRun): void {
    const file = fileToMend(
      refusedRows(refused, sheet, choices.mapping),
      sheet.isJson,
      `${collection.id}-refused`,
    );
    download(file.name, file);
  }

  const actions = (
    <>
      {run && run.refused.length > 0 && (
        <Button icon={Download} onClick={() => saveRefused(run)}>
          Refused rows
        </Button>
      )}
      <Button onClick={onBack}>Back</Button>
      <StartJobButton verb="Write" brief={brief} tasks={run?.tasks ?? []} onStarted={onClose} />
    </>
  );
  return (
    <Dialog title={title} wide actions={actions} onClose={onClose}>
      <ProductionNotice />
      <ColumnMapping
        sheet={sheet}
        targets={importFieldsOf(collection).map((target) => target.name)}
        mapping={choices.mapping}
        onChange={(mapping) =>
          check({ ...choices, mapping, match: mapping.includes(choices.match) ? choices.match : undefined })
        }
      />
      {matchable.length > 0 && (
        <MatchChoice
          label="Find each row’s record by"
          otherwise="Its key"
          fields={matchable.map((target) => target.name)}
          value={choices.match}
          onChange={(match) => check({ ...choices, match })}
        />
      )}
      {(run?.hasDamage || choices.isLiteral) && (
        <Checkbox
          label="Take every cell literally"
          hint="Writes even what looks like a spreadsheet’s doing, such as 1307 over 01307."
          checked={choices.isLiteral ?? false}
          onChange={(isLiteral) => check({ ...choices, isLiteral })}
        />
      )}
      {asked.map((question) => (
        <QuestionChoice
          key={question.topic}
          question={question}
          answers={choices.answers}
          onChange={(answers) => check({ ...choices, answers })}
        />
      ))}
      {reading.isPending && <ProgressBar label="Comparing with the server…" progress={reading.progress} />}
      {reading.error !== undefined && (
        <FailureNotice error={reading.error} hostId={host.id} onRetry={() => check(choices)} />
      )}
      {run && <DryRunReport collection={collection} run={run} />}
    </Dialog>
  );
}
