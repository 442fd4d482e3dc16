import { findField, identifyingFields } from '@/lib/model/lookup';
import { asScalar, nest, valueAt, withSlots, withValue, withValues } from '@/lib/model/places';
import type { Place, Resource, Slot, Write, WriteField } from '@/lib/model/types';
import { isSameValue, only, own, type Value, type Variables } from '@/lib/values/json';
import { memoised } from '@/lib/values/memo';
import { isReference } from '@/lib/values/reference';
import type { Address } from './address';
import { buildOperation } from './document';
import type { BuiltOperation } from './execute';
import { fieldsAt } from './getOperation';
import { type Plan, type Refusal, refuse } from './plan';
import { selectRow } from './rows';

interface Entry {
  at: Place;
  value: Value;
}

/** Puts form values at their places in a write's variables. */
export function spellValues(
  write: Write,
  base: Variables,
  values: Variables,
): { ok: true; variables: Variables } | Refusal {
  const entries: Entry[] = [];
  for (const name of Object.keys(values)) {
    const value = values[name] as Value;
    const field = write.fields.find((candidate) => candidate.name === name);
    if (!field) return refuse('invalidValues', `The API has no way to write ${name}.`, [name]);
    const entry = entryFor(field, value);
    if (!entry) {
      const problem = value === null ? 'cannot be emptied' : 'needs a record with a complete key';
      return refuse('invalidValues', `${name} ${problem}.`, [name]);
    }
    const overlapping = entries.filter(({ at }) => isOnOnePath(at, entry.at));
    const earlier = overlapping.length > 0 ? valueAt(withValues({}, overlapping), entry.at) : undefined;
    if (earlier !== undefined && !isSameValue(earlier, entry.value))
      return refuse('invalidValues', `${name} disagrees with another field that sets the same value.`, [
        name,
      ]);
    entries.push(entry);
  }
  return { ok: true, variables: withValues(base, entries) };
}

function isOnOnePath(a: Place, b: Place): boolean {
  return a.every((step, depth) => depth >= b.length || step === b[depth]);
}

/** The keys of records as a list of an input, or undefined if one of them is incomplete. */
export function spellReferences(references: Value[], key: Slot[]): Value[] | undefined {
  const items = references.map((item) =>
    isReference(item) ? withSlots(undefined, key, { ...item.fields, ...item.key }) : undefined,
  );
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** True if one of `names` sets the same place: a relation and its foreign key stand in for each other. */
export function isCovered(write: Write, { at }: WriteField, names: string[]): boolean {
  return write.fields.some((other) => names.includes(other.name) && isSameValue(other.at, at));
}

/** Sets the flag that keeps a draft a draft, unless the values themselves give it another status. */
export function withDraftFlag({ draft }: Write, variables: Variables, record: Variables): Variables {
  if (!draft) return variables;
  // A status that could not be read is taken for a draft: publishing is the harm that cannot be undone.
  const status = own(record, draft.statusField);
  return status === undefined || status === draft.draftValue
    ? withValue(variables, draft.flagAt, true)
    : variables;
}

export function planOf(
  kind: Plan['kind'],
  resource: Resource,
  write: Write,
  { variables, values, address }: { variables: Variables; values: Variables; address: Address },
): Plan {
  const shapes = shapesOf(write);
  const given = only(
    variables,
    (name) => Object.hasOwn(write.call.arguments, name) && variables[name] !== undefined,
  );
  const id = `${resource.id} ${Object.keys(given)} ${Object.keys(values)}`;
  const shape = shapes.get(id) ?? shapeOf(resource, write, given, Object.keys(values));
  shapes.set(id, shape);
  const { document, operationName, reading } = shape;
  return {
    ok: true,
    kind,
    operation: { document, variables: given, operationName },
    address,
    values,
    reading,
  };
}

/** What the plans of a write share when they set the same fields, as most rows of a job do. */
type Shape = Omit<BuiltOperation, 'variables'> & Pick<Plan, 'reading'>;

const shapesOf = memoised((_write: Write) => new Map<string, Shape>());

function shapeOf(
  resource: Resource,
  { call, result, fields }: Write,
  variables: Variables,
  written: string[],
): Shape {
  // Every field selected is one more that can fail, and the record is read back by a query of its own.
  const names = [...identifyingFields(resource), resource.labelField, ...written];
  const available = result.row ? fieldsAt(resource, result.row.only) : [];
  const rowFields = available.filter(
    ({ name, selection, paged }) => names.includes(name) && !selection && !paged && !isSecret(resource, name),
  );
  const selection = [...result.selection, ...(result.row ? nest(result.row.at, selectRow(rowFields)) : [])];
  const { document, operationName } = buildOperation(
    'mutation',
    call.path.join(' '),
    [{ call, values: variables }],
    selection,
  );
  const inputs = fields.map(({ name, at }) => ({ name, at }));
  return {
    document,
    operationName,
    reading: { path: call.path, result, rowFields, keyFields: resource.key, inputs },
  };
}

function isSecret(resource: Resource, name: string): boolean {
  return findField(resource, name)?.secret === true && !resource.key.includes(name);
}

function entryFor(field: WriteField, value: Value): Entry | undefined {
  const { at, type, referenceKey, clear } = field;
  if (value === null && clear) return clear;
  if (!referenceKey) return { at, value: 'scalar' in type ? asScalar(value, type.scalar) : value };
  if (type.kind === 'list') {
    const items = spellReferences(Array.isArray(value) ? value : [value].filter(Boolean), referenceKey);
    return items && { at, value: items };
  }
  const [item] = spellReferences([value], referenceKey) ?? [];
  return item === undefined ? undefined : { at, value: item };
}
