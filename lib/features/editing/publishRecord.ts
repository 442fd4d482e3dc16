import type { AddressedRow } from '@/lib/operations/address';
import { describeVariant, resourceAt } from '@/lib/operations/address';
import { formValues } from '@/lib/operations/form';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import type { Assurances, Refusal } from '@/lib/operations/plan';
import { refuseRisk } from '@/lib/operations/plan';
import type { PreparedWrite } from '@/lib/operations/prepareLinks';
import { GONE, prepared } from '@/lib/operations/prepareLinks';
import type { PublicationChange } from '@/lib/operations/preparePublication';
import { preparePublication } from '@/lib/operations/preparePublication';
import type { Row } from '@/lib/operations/rows';
import { humanise } from '@/lib/values/humanise';
import { differingFields } from './edits';
import { prepareAndSend } from './prepareAndSend';
import type { WriteResult, Writer } from './writer';

/** Publishes a record, or unpublishes it, always after asking. `seen` is the record as the user has it before them. */
export function publishRecord(
  writer: Writer,
  seen: AddressedRow,
  kind: PublicationChange,
): Promise<WriteResult> {
  const { model } = writer;
  const { address } = seen;
  const resource = resourceAt(model, address);
  const variant = describeVariant(resource, address.variant);

  async function prepare(assurances: Assurances): Promise<PreparedWrite | Refusal> {
    const current = await loadForWrite(writer, address, seen.row);
    if (!current) return GONE;
    const [then, now] = [seen, current].map(({ row }) => formValues(model, resource, 'update', row)) as [
      Row,
      Row,
    ];
    const unseen = kind === 'publish' ? differingFields(then, now) : [];
    const warning = `It has changed since you opened it, in ${unseen.map(humanise).join(', ')}. That would be published too.`;
    const refusal = unseen.length > 0 && refuseRisk('unreadValues', warning, unseen, assurances);
    return refusal || prepared(await preparePublication(writer, current, kind, assurances), current.row);
  }

  return prepareAndSend(writer, prepare, {
    title: (label) => `${humanise(kind)} ${label ?? 'this record'}${variant && ` (${variant})`}?`,
    alwaysAsks: true,
  });
}
