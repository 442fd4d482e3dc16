import type { WriteField } from '@/lib/model/types';
import { addressOf } from '@/lib/operations/address';
import { fieldsOfWrite } from '@/lib/operations/form';
import { withoutForeignIds } from '@/lib/operations/inputValues';
import { planCreate, planUpdate } from '@/lib/operations/planWrite';
import type { Row } from '@/lib/operations/rows';
import type { Json } from '@/lib/values/json';
import { isEmpty, mapMembers } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import { heldValue, isSameAsHeld } from './copiedValues';
import type { CopiedRecord } from './gatherRecords';
import type { Matcher } from './Matcher';
import type { FieldPair } from './pairFields';

/** What copying a record would write, by the names of the target's inputs. */
export interface DraftWrite {
  record: CopiedRecord;
  kind: 'create' | 'update';
  before: Row;
  after: Row;
  /** The inputs that refer to records which are yet to be made. */
  needs: Map<string, { field: FieldPair; records: CopiedRecord[] }>;
  /** The source's fields that differ and are not written, and why. */
  skipped: { field: string; why: 'unread' | 'holds keys' | 'fixed' }[];
}

/** The write that makes a record's counterpart like it. Sets the record's `problem` if there can be none. */
export function draftWrite(record: CopiedRecord, matcher: Matcher): DraftWrite {
  const { pair, counterpart } = record;
  const kind = counterpart ? 'update' : 'create';
  const draft: DraftWrite = { record, kind, before: {}, after: {}, needs: new Map(), skipped: [] };
  const problems: string[] = [];

  for (const field of pair.fields) {
    const copied = matcher.valueOf(record, field);
    const input = field[kind];
    const held = counterpart ? heldValue(record, field, counterpart) : null;
    // What the target does not show cannot be compared, and is not replaced.
    if (held === undefined) continue;
    if ('leftOut' in copied) draft.skipped.push({ field: field.name, why: copied.leftOut });
    if ('problem' in copied) problems.push(`${field.name}: ${copied.problem}`);
    if (!('value' in copied)) continue;

    const { value } = copied;
    const unmade = record.refers.get(field.name)?.filter((other) => !other.counterpart) ?? [];
    const isSame = counterpart
      ? unmade.length === 0 && isSameAsHeld(record, field, value, held)
      : isLeftToDefault(field, value);
    if (isSame) continue;
    if (!input) {
      draft.skipped.push({ field: field.name, why: 'fixed' });
      continue;
    }
    draft.after[input.name] = withoutForeignIds(value, input.twin, held) as Json;
    if (counterpart && input.readable) draft.before[input.name] = held;
    if (unmade.length > 0)
      draft.needs.set(input.name, { field, records: record.refers.get(field.name) ?? [] });
  }
  record.problem ??= problems.join(' ') || refusalOf(draft);
  return draft;
}

/** A null is sent only where the target can hold one, as its default may be something else. */
function isLeftToDefault({ create, target, refers }: FieldPair, value: Json): boolean {
  if (value !== null)
    return refers !== undefined && Array.isArray(value) && value.length === 0 && !create?.alwaysSent;
  return !create?.type.nullable || create.type.kind === 'file' || target.field?.type.nullable === false;
}

function refusalOf({ record, kind, after }: DraftWrite): string | undefined {
  const { model, collection, variant } = record.pair.to;
  if (kind === 'update' && Object.keys(after).length === 0) return undefined;
  const inputs = fieldsOfWrite(collection, kind);
  const values = mapMembers(after, (value, name) =>
    withAnyKeys(
      value as Json,
      inputs.find((input) => input.name === name),
    ),
  ) as Row;
  const { counterpart: row } = record;
  const address = row && addressOf(collection, row, variant);
  if (row && !address) return 'Its record there has no key, so it cannot be updated.';
  const plan =
    row && address
      ? planUpdate(model, { address, row }, values, { matches: 1 })
      : planCreate(collection, variant, values);
  return plan.ok || plan.reason === 'unchanged' ? undefined : plan.message;
}

/** Stands in for the keys that are not known yet, so that the rest can be checked. */
function withAnyKeys(value: Json, input: WriteField | undefined): Json {
  if (Array.isArray(value) && input?.referenceKey) return value.map((item) => withAnyKeys(item, input));
  if (!input?.referenceKey || !isReference(value)) return value;
  const fields = Object.fromEntries(input.referenceKey.map(({ field }) => [field, '0']));
  return { ...value, fields, ...(isEmpty(value.key) && { key: fields }) };
}
