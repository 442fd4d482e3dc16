import { findField } from '@/lib/model/lookup';
import { variantText } from '@/lib/operations/address';
import { fieldsOfWrite } from '@/lib/operations/form';
import { currentValues } from '@/lib/operations/inputValues';
import { fingerprint } from '@/lib/operations/repeats';
import { keyOf, keyText, type Row } from '@/lib/operations/rows';
import { linkSegmentOf, marksOf } from '@/lib/session/jobs/copyLinks';
import type { CopyOrigin } from '@/lib/session/jobs/job';
import { memoised } from '@/lib/values/memo';
import type { CopiedRecord } from './gatherRecords';
import type { CollectionPair } from './pairCollections';
import type { CopyEnd } from './request';

export const segmentOf = memoised(({ from, to }: CollectionPair): string => {
  const nameOf = ({ endpoint, collection, variant }: CopyEnd): string[] => [
    endpoint,
    collection.id,
    variantText(variant),
  ];
  return linkSegmentOf([...nameOf(from), ...nameOf(to)]);
});

/** Names a record in the target's links, without its key, which may be personal. */
export function originIdOf({ pair, row }: CopiedRecord): string | undefined {
  const key = keyOf(pair.from.collection, row);
  return key ? segmentOf(pair) + fingerprint(keyText(key)) : undefined;
}

export function originOf(record: CopiedRecord): CopyOrigin | undefined {
  const { pair, counterpart } = record;
  const id = originIdOf(record);
  return id ? { id, marks: counterpart ? marksOf(tellingValues(pair.to, counterpart)) : {} } : undefined;
}

/** A database that was emptied gives its keys out again, so most of what was written must still be there. */
export function isStillTheCopy(to: CopyEnd, row: Row, marks: CopyOrigin['marks']): boolean {
  const { collection } = to;
  if (collection.key.every((name) => findField(collection, name)?.type.kind === 'uuid')) return true;
  const held = tellingValues(to, row);
  const now = marksOf(held);
  const names = Object.keys(marks).filter((name) => Object.hasOwn(held, name));
  return names.length === 0 || 2 * names.filter((name) => now[name] === marks[name]).length > names.length;
}

/** Many records share an enum's value by chance. */
function tellingValues({ model, collection }: CopyEnd, row: Row): Row {
  const fields = fieldsOfWrite(collection, 'create').filter(
    ({ name, type, hidden }) =>
      type.kind !== 'enum' && type.kind !== 'secret' && !hidden && !collection.key.includes(name),
  );
  return currentValues(model, { fields }, row);
}
