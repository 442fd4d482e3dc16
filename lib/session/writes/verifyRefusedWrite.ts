import { findField, findRelation } from '@/lib/model/lookup';
import { resourceAt } from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { currentValues } from '@/lib/operations/inputValues';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import { loadRecord } from '@/lib/operations/loadRecord';
import type { Plan } from '@/lib/operations/plan';
import type { PreparedWrite } from '@/lib/operations/prepareLinks';
import type { Row } from '@/lib/operations/rows';
import { keyOf } from '@/lib/operations/rows';
import { only } from '@/lib/values/json';
import type { Reference } from '@/lib/values/valueType';
import { reviewOf } from './review';

/**
 * Looks at the record after a write that the server refused, and says so if it seems to have been carried out all
 * the same. A server can fail halfway, and a browser that repeats a request shows us only the second answer.
 * `newRecords` finds those that a create has made.
 */
export async function verifyRefusedWrite(
  reader: Reader,
  { plan, before }: Omit<PreparedWrite, 'ok'>,
  message: string,
  newRecords: () => Promise<Reference[]>,
): Promise<string | undefined> {
  // A record that cannot be read is no reason to doubt the server's word.
  const sign = await signOfSuccess(reader, plan, before, newRecords).catch(() => undefined);
  return (
    sign &&
    `The server reported “${message}”, yet ${sign}. It may have failed halfway, or have refused only a repeat of the request.`
  );
}

async function signOfSuccess(
  reader: Reader,
  plan: Plan,
  before: Row | null,
  newRecords: () => Promise<Reference[]>,
): Promise<string | undefined> {
  const { address, kind, values } = plan;
  if (!address) return undefined;
  const resource = resourceAt(reader.model, address);

  if (kind === 'create') {
    // Any other key may well have been taken before.
    const field = resource.key.length === 1 ? findField(resource, resource.key.join()) : undefined;
    const isNewKey = keyOf(resource, address.key) && field?.type.kind === 'uuid' && !field.foreignKeyOf;
    if (isNewKey)
      return (await loadRecord(reader, address, { fields: [] })).row
        ? 'a record with this key is there now'
        : undefined;
    return (await newRecords()).length > 0 ? 'a new record with these values is there now' : undefined;
  }

  const now = await loadForWrite(
    reader,
    address,
    before ?? {},
    kind === 'update' || kind === 'delete' ? [] : Object.keys(values),
  );
  if (kind === 'delete') return now ? undefined : 'the record is gone now';
  if (!now || !resource.update) return undefined;

  const { notSaved } = reviewOf(reader.model, plan, before, now);
  const held = {
    ...only(now.row, (name) => Boolean(findRelation(resource, name))),
    ...currentValues(reader.model, resource.update, now.row),
  };
  const seen = Object.keys(values).filter((name) => Object.hasOwn(held, name));
  const written = seen.filter((name) => !Object.hasOwn(notSaved, name));
  if (written.length === 0) return undefined;
  return written.length === seen.length
    ? 'the record has the new values now'
    : `the record has the new ${written.join(', ')} now`;
}
