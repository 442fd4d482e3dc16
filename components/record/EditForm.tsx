import { type ReactElement, type ReactNode, useMemo } from 'react';
import { Form } from '@/components/editing/Form';
import { SaveBar } from '@/components/editing/SaveBar';
import { useChecks } from '@/components/editing/useChecks';
import { useDraft } from '@/components/editing/useDraft';
import type { Writing } from '@/components/editing/useWrite';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import type { Draft } from '@/lib/features/editing/draft';
import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import { differingFields } from '@/lib/features/editing/edits';
import { recordFormValues } from '@/lib/features/editing/recordForm';
import { previewSave, saveRecord } from '@/lib/features/editing/saveRecord';
import { type Editable, isSaved, isWrittenAsMeant } from '@/lib/features/editing/writer';
import type { FormField } from '@/lib/model/writeTypes';
import type { Address } from '@/lib/operations/address';
import type { Row } from '@/lib/operations/rows';
import { counted } from '@/lib/values/counted';
import { only } from '@/lib/values/json';
import { PublicationBar } from './PublicationBar';
import { RecordFields } from './RecordFields';

interface Props {
  resource: Editable;
  row: Row;
  fields: FormField[];
  address: Address;
  draftAddress: DraftAddress;
  stored: Draft | null;
  samples: Row | undefined;
  writing: Writing;
  /** Reads the record again, and resolves once the form has the new row. */
  reload: () => Promise<unknown>;
  /** At the far end of the bar. */
  aside: ReactNode;
  children: ReactNode;
}

export function EditForm(props: Props): ReactElement {
  const { resource, address, row, fields, draftAddress, stored, samples, writing, reload, aside, children } =
    props;
  const { model } = useApi();
  const toasts = useToasts();
  const initial = useMemo(() => recordFormValues(model, resource, row), [model, resource, row]);
  const draft = useDraft(draftAddress, stored, fields, initial);

  const changed = differingFields(draft.values, initial).filter((name) => Object.hasOwn(draft.values, name));
  const changes = only(draft.values, (name) => changed.includes(name));
  // A value that is left alone is not judged, however odd it is.
  const checks = useChecks(
    fields.filter(({ name }) => changed.includes(name)),
    changes,
  );
  const update = { address, opened: { ...row, ...draft.edits.opened }, changes };

  async function save(): Promise<void> {
    const ended = await writing.run((writer, cancelled) =>
      draft.saving(async () => {
        const result = await saveRecord(writer, update);
        // The edits stay on screen until the record has them, unless the user tires of waiting.
        if (isSaved(result)) await Promise.race([reload(), abortOf(cancelled)]);
        return result;
      }),
    );
    if (isWrittenAsMeant(ended)) toasts.done('Saved');
    if (ended?.status === 'unchanged') toasts.done('Nothing needed saving');
  }

  const bar = (
    <SaveBar
      label={changed.length > 0 ? `Save ${counted(changed.length, 'change')}` : 'Save'}
      canSave={changed.length > 0}
      draft={draft}
      writing={writing}
      passes={checks.passes}
      plan={(writer) => previewSave(writer, update)}
    >
      {aside}
    </SaveBar>
  );
  return (
    <Form checks={checks} onSave={save} bar={bar}>
      <PublicationBar {...{ resource, address, row, writing }} hasEdits={changed.length > 0} />
      <RecordFields
        {...{ resource, row, fields, draft, initial, samples, writing }}
        editsRecord
        problems={checks.problems}
      />
      {children}
    </Form>
  );
}

function abortOf(signal: AbortSignal): Promise<unknown> {
  return new Promise((aborted) => signal.addEventListener('abort', aborted));
}
