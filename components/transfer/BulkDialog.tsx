import { type ReactElement, useState } from 'react';
import { useChecks } from '@/components/editing/useChecks';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { FieldList } from '@/components/fields/FieldList';
import styles from '@/components/jobs/Jobs.module.css';
import { ProgressBar } from '@/components/jobs/ProgressBar';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { MultiDropdown } from '@/components/ui/Dropdown';
import { Labelled } from '@/components/ui/Labelled';
import {
  type BulkPreview,
  type BulkWrite,
  previewBulk,
  settableFields,
} from '@/lib/features/transfer/bulk/bulkTasks';
import type { Row } from '@/lib/operations/rows';
import { blankOf } from '@/lib/values/formValues';
import { humanise } from '@/lib/values/humanise';
import type { Variables } from '@/lib/values/json';
import { only } from '@/lib/values/json';
import { BulkPreviewDialog } from './BulkPreviewDialog';
import { Choices } from './Choices';
import { useCancellableRead } from './useCancellableRead';
import { type TableSnapshot, useExtent } from './useExtent';

const ACTIONS: { value: BulkWrite['kind']; label: string }[] = [
  { value: 'update', label: 'Set fields' },
  { value: 'delete', label: 'Delete' },
];

interface Props {
  table: TableSnapshot;
  onClose: () => void;
}

/** Chooses the rows of a bulk write and the values to set, and then previews it. */
export function BulkDialog({ table, onClose }: Props): ReactElement {
  const { host, model } = useApi();
  const { collection } = table;
  const { extent, choice } = useExtent(table, { canWiden: false });
  const reading = useCancellableRead<BulkPreview>(table);
  const offered = ACTIONS.filter(({ value }) => collection[value]);
  const [kind, setKind] = useState(offered[0]?.value);
  const [names, setNames] = useState<string[]>([]);
  const [typed, setTyped] = useState<Variables>({});

  const settable = settableFields(model, collection);
  const fields = names.flatMap((name) => settable.filter((field) => field.name === name));
  const values = {
    ...Object.fromEntries(fields.map(({ name, type }) => [name, blankOf(type)])),
    ...only(typed, (name) => names.includes(name)),
  };
  const checks = useChecks(fields, values);
  // No settable field takes a file.
  const write: BulkWrite = kind === 'update' ? { kind, values: values as Row } : { kind: 'delete' };

  function preview(): void {
    if (kind === 'delete' || checks.passes())
      reading.start((context, onProgress) => previewBulk(context, extent, write, onProgress));
  }

  if (reading.result) {
    return (
      <BulkPreviewDialog {...{ table, write, onClose }} preview={reading.result} onBack={reading.reset} />
    );
  }
  const actions = (
    <>
      <Button onClick={reading.isPending ? reading.reset : onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={reading.isPending || (kind === 'update' && names.length === 0)}
        onClick={preview}
      >
        Preview
      </Button>
    </>
  );
  return (
    <Dialog title={`Edit many ${collection.name.toLowerCase()}`} actions={actions} onClose={onClose}>
      <form
        ref={checks.form}
        className={styles.form}
        inert={reading.isPending}
        onSubmit={(event) => event.preventDefault()}
      >
        {choice}
        <Choices legend="Action" inline options={offered} value={kind} onChange={setKind} />
        {kind === 'update' && (
          <>
            <Labelled label="Fields to set" hint="Every other field stays as it is.">
              {(control) => (
                <MultiDropdown
                  {...control}
                  options={settable.map(({ name }) => ({ value: name, label: humanise(name) }))}
                  values={names}
                  onChange={setNames}
                />
              )}
            </Labelled>
            <FieldList
              fields={fields}
              values={values}
              onChange={setTyped}
              samples={table.samples}
              problems={checks.problems}
            />
          </>
        )}
      </form>
      {reading.isPending && <ProgressBar label="Collecting the rows…" progress={reading.progress} />}
      {reading.error !== undefined && <FailureNotice error={reading.error} hostId={host.id} />}
    </Dialog>
  );
}
