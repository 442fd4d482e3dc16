import type { WriteField } from '@/lib/model/types';
import type { Address } from '@/lib/operations/address';
import { addressOfReference, addressText, collectionAt, inheritedVariant } from '@/lib/operations/address';
import { referredBy } from '@/lib/operations/checkReferences';
import { unlessUnreadable } from '@/lib/operations/execute';
import { fieldsOfWrite } from '@/lib/operations/form';
import type { Key } from '@/lib/operations/rows';
import type { Task } from '@/lib/session/jobs/job';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { indexed } from '@/lib/values/indexed';
import { describeKey } from '@/lib/values/reference';
import type { SheetRow } from '../read/sheet';
import { RecordFinder } from '../recordFinder';
import type { ColumnReader } from './columnReader';
import type { Reason, RowVerdict } from './findings';

/** A record that a row of the file refers to. */
interface Mention {
  row: SheetRow;
  field: WriteField;
  address: Address;
}

/** Turns the verdict on each row that refers to a record which does not exist into a refusal. */
export async function refuseUnknownReferences(
  context: CollectionContext,
  readers: ColumnReader[],
  verdicts: Map<SheetRow, RowVerdict>,
  isInFile: (key: Key) => boolean,
): Promise<void> {
  const { model, collection } = context;
  const tasks = [...verdicts].flatMap(([row, task]) =>
    typeof task === 'object' && 'kind' in task ? { row, task } : [],
  );
  const mentions = tasks.flatMap(({ row, task }) => mentionsIn(context, row, task));
  const reasons = new Map<SheetRow, Reason[]>();

  for (const [id, group] of indexed(mentions, ({ address }) => [address.collection])) {
    const target = collectionAt(model, { collection: id });
    // A row can refer to one that the same file creates, as a child does to its parent.
    const sought = group.filter(({ address }) => id !== collection.id || !isInFile(address.key));
    const finder = new RecordFinder(
      { ...context, collection: target, variant: inheritedVariant(target, context.variant) },
      [],
    );
    const found = await finder.find(sought.map(({ address }) => address)).catch(unlessUnreadable);

    for (const { row, field, address } of sought) {
      const record = found ? found.get(addressText(address)) : 'It could not be looked up.';
      // The server judges a key that we may not read, unless it would answer a wrong one with a new record.
      if (typeof record === 'object' || (record !== undefined && !field.mayCreate)) continue;
      const column = readers.find(({ target }) =>
        [target.name, target.field?.foreignKeyOf].includes(field.name),
      )?.header;
      const message =
        record ??
        `There is no ${target.singularName.toLowerCase()} ${describeKey({ key: address.key, label: null })}.`;
      reasons.set(row, [...(reasons.get(row) ?? []), { column, message }]);
    }
  }
  for (const [row, refusal] of reasons) verdicts.set(row, refusal);
}

function mentionsIn({ model, collection, variant }: CollectionContext, row: SheetRow, task: Task): Mention[] {
  const fields = fieldsOfWrite(collection, task.kind === 'create' && !task.addsVariant ? 'create' : 'update');
  return Object.entries(task.after).flatMap(([name, value]) => {
    const field = fields.find((candidate) => candidate.name === name);
    const referred = field && referredBy(collection, field, value);
    if (!field || !referred) return [];
    const target = collectionAt(model, referred);
    return referred.references.map((reference) => ({
      row,
      field,
      address: addressOfReference(target, reference, { ...variant, ...task.variant }),
    }));
  });
}
