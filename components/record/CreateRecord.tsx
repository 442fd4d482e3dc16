import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useMemo, useState } from 'react';
import { v4 as randomUuid } from 'uuid';
import { EarlierWriteNotice } from '@/components/editing/EarlierWriteNotice';
import { Form } from '@/components/editing/Form';
import { SaveBar } from '@/components/editing/SaveBar';
import { useChecks } from '@/components/editing/useChecks';
import { useDraft, useStoredDraft } from '@/components/editing/useDraft';
import { useDraftAddress } from '@/components/editing/useDraftAddress';
import { useEarlierWrite } from '@/components/editing/useEarlierWrite';
import type { Work } from '@/components/editing/useWrite';
import { useWrite } from '@/components/editing/useWrite';
import { Loaded } from '@/components/feedback/Loaded';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { Notice } from '@/components/ui/Notice';
import { call } from '@/lib/extension/messaging/call';
import type { Copy } from '@/lib/features/editing/createRecord';
import { copyOf, copyOfChange, createRecord } from '@/lib/features/editing/createRecord';
import type { Draft } from '@/lib/features/editing/draft';
import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import { recordFormFields, valuesFromParent } from '@/lib/features/editing/recordForm';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import type { Collection, FormField } from '@/lib/model/types';
import type { Address, Variant } from '@/lib/operations/address';
import { addressText } from '@/lib/operations/address';
import { splitChildren } from '@/lib/operations/children';
import { loadForCopy } from '@/lib/operations/loadForWrite';
import type { Plan, Refusal } from '@/lib/operations/plan';
import { planCreate, scopeValues } from '@/lib/operations/planWrite';
import type { Key, Row } from '@/lib/operations/rows';
import { keyText } from '@/lib/operations/rows';
import type { Parent } from '@/lib/operations/view';
import { Failed } from '@/lib/values/failure';
import { humanise } from '@/lib/values/humanise';
import { only } from '@/lib/values/json';
import { RecordFields } from './RecordFields';

interface Props {
  collection: Collection;
  variant: Variant;
  /** The record that it starts as a duplicate of. */
  copyOf?: Key;
  /** The change whose deleted record it starts as. */
  restores?: string;
  /** The record whose list it is made from. */
  parent?: Parent;
  samples?: Row;
  /** Takes the new record's address, where the server gave it. */
  onCreated: (address: Address | null) => void;
}

export function CreateRecord(props: Props): ReactElement {
  const { collection, variant, copyOf: key, restores, parent } = props;
  const { host, model } = useApi();
  const origin = restores ?? (key && keyText(key));
  const from = origin ?? (parent && `${addressText(parent)}/${parent.relation}`);
  const address = useDraftAddress(`create/${collection.id}${from ? `/${from}` : ''}`, variant);
  const stored = useStoredDraft(address);

  async function readOriginal(signal: AbortSignal): Promise<Copy> {
    if (key) {
      const reader = { model, execute: executeOn(host.id, { fresh: true, signal }) };
      const original = await loadForCopy(reader, { collection: collection.id, key, variant });
      if (!original)
        throw new Failed({ kind: 'refused', message: 'The record to duplicate no longer exists.' });
      return copyOf(model, collection, original.row, false);
    }
    const change = (await call('changes.list', { hostId: host.id }, { signal })).find(
      ({ id }) => id === restores,
    );
    if (change?.resourceId !== collection.id || (change.endpoint ?? host.endpoint) !== host.endpoint)
      throw new Failed({ kind: 'refused', message: 'Changes has no copy of this record from this address.' });
    return copyOfChange(model, change);
  }

  const start = useQuery({
    queryKey: ['copy', host.id, address],
    gcTime: 0,
    queryFn: ({ signal }) =>
      origin
        ? readOriginal(signal)
        : {
            values: { ...scopeValues(collection, variant), ...valuesFromParent(model, parent) },
            leftOut: [],
          },
  });

  return (
    <Loaded query={start} label="Reading the original…" hostId={host.id}>
      {(copy) => (
        <Loaded query={stored} label="Opening…">
          {(draft) => <CreateForm {...props} address={address} stored={draft} copy={copy} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function CreateForm(
  props: Props & { address: DraftAddress; stored: Draft | null; copy: Copy },
): ReactElement {
  const { collection, variant, restores, samples, onCreated, address, stored, copy } = props;
  const { model } = useApi();
  const toasts = useToasts();
  const writing = useWrite();
  const [uuid] = useState(() => randomUuid());
  const fields = useMemo(() => recordFormFields(model, collection, 'create'), [model, collection]);
  // A file in it is only ever compared with itself.
  const draft = useDraft(address, stored, fields, copy.values as Row);
  const earlier = useEarlierWrite(address, (write) => finish(() => draft.saving(() => write)));
  const plan = (): Plan | Refusal =>
    planCreate(collection, variant, splitChildren(collection, draft.values).values, () => uuid);
  const isMadeHere = ({ name, type }: FormField): boolean =>
    type.kind === 'uuid' && collection.key.join() === name && !Object.hasOwn(draft.values, name);
  const checks = useChecks(
    fields.filter((field) => !isMadeHere(field)),
    draft.values,
  );
  const name = collection.singularName.toLowerCase();

  async function finish(work: Work): Promise<void> {
    const result = await writing.run(work);
    if (result?.status !== 'written') return;
    if (isWrittenAsMeant(result)) toasts.done(`Created the ${name}`);
    onCreated(result.review.address);
  }

  function save(): void {
    finish((writer) => {
      const planned = plan();
      const values = planned.ok
        ? { ...splitChildren(collection, draft.values).children, ...planned.values }
        : draft.values;
      // The key made here joins the draft, so that saving again after a lost answer cannot make a second record.
      draft.setValues({
        ...draft.values,
        ...only(values, (field) => fields.some(({ name }) => name === field)),
      });
      const subject = { draft: address, ...(restores && { undoes: restores, unrestored: copy.leftOut }) };
      return draft.saving(() => createRecord(writer, { collection, variant, values, subject }));
    });
  }

  const bar = (
    <SaveBar
      label={`Save new ${name}`}
      canSave
      canCancel={!earlier.isUnderWay}
      draft={draft}
      writing={writing}
      passes={checks.passes}
      plan={async () => plan()}
    />
  );
  const leftOut = copy.leftOut.map(humanise).join(', ');

  return (
    <Form checks={checks} onSave={save} bar={bar}>
      <EarlierWriteNotice {...earlier} draft={draft} />
      {(leftOut || restores) && (
        <Notice tone={restores ? 'warning' : 'info'}>
          {leftOut && `${restores ? 'These will not come back as they were' : 'Not copied'}: ${leftOut}. `}
          {restores &&
            `${leftOut ? 'Nor will' : 'It will not bring back'} anything that was deleted or unlinked with it.`}
        </Notice>
      )}
      <RecordFields
        resource={collection}
        {...{ fields, draft, samples, writing }}
        problems={checks.problems}
      />
    </Form>
  );
}
