import { findCollection } from '@/lib/model/lookup';
import { isTypeCondition, nest, readPath, withValue } from '@/lib/model/places';
import type { BulkWrite, Model, Write } from '@/lib/model/types';
import type { Json, Value } from '@/lib/values/json';
import { isEmpty, isObject } from '@/lib/values/json';
import { buildOperation } from '../document';
import type { GraphQLResult } from '../execute';
import type { Plan } from '../plan';
import { readOutcome } from '../readOutcome';
import { selectRow } from '../rows';

/** How a planned write can share a request with others. */
export type Batching = { by: 'bulk'; bulk: BulkWrite } | { by: 'alias' } | { by: 'none' };

/** A write goes with others only if its own outcome can be told whatever becomes of them. */
export function batchingOf(model: Model, plan: Plan, isUsable: (bulk: BulkWrite) => boolean): Batching {
  const write = writeOf(model, plan);
  if (!write || plan.later || holdsFile(plan.operation.variables)) return { by: 'none' };
  const { bulk } = write;
  const isKeyless = plan.kind === 'create' && isEmpty(plan.address?.key);
  if (!isKeyless && !showsInRecord(write, plan)) return { by: 'none' };

  const isTaken = (name: string): boolean => [bulk?.item].flat().includes(name);
  const names = Object.keys(plan.operation.variables);
  if (bulk && isUsable(bulk) && names.length > 0 && names.every(isTaken) && (bulk.isAtomic || !isKeyless))
    return { by: 'bulk', bulk };
  return { by: isKeyless && write.spoilsOthers ? 'none' : 'alias' };
}

/** One plan for all of these. It asks for nothing but the new keys, as each record is read back anyway. */
export function planBulk({ call, argument, item, result }: BulkWrite, plans: Plan[]): Plan {
  const { rowFields, keyFields } = (plans[0] as Plan).reading;
  const items = plans.map(({ operation: { variables } }) =>
    typeof item === 'string' ? (variables[item] ?? null) : variables,
  );
  const keys = rowFields.filter(({ name }) => keyFields.includes(name));
  const needsKeys = plans.some(({ address }) => isEmpty(address?.key));
  const selection = [
    ...result.selection,
    ...(result.row ? nest(result.row.at, selectRow(needsKeys ? keys : [])) : []),
  ];
  const steps = [{ call, values: { [argument]: items } }];
  return {
    ok: true,
    kind: 'action',
    operation: buildOperation('mutation', call.path.join(' '), steps, selection),
    address: null,
    values: {},
    reading: { path: call.path, result, rowFields: [], keyFields: [], inputs: [] },
  };
}

/** What each plan would have been answered by itself. Undefined unless the bulk write reports plain success. */
export function separateBulk(
  { isAtomic }: BulkWrite,
  bulkPlan: Plan,
  plans: Plan[],
  answer: GraphQLResult,
): GraphQLResult[] | undefined {
  const items = readPath(answer.data, bulkPlan.reading.path);
  const isItemSound = (item: Json): boolean =>
    readOutcome(bulkPlan, answerWith(bulkPlan.reading.path, item)).ok;
  if (answer.errors?.length || ![items ?? null].flat().every(isItemSound)) return undefined;
  const rows = isAtomic && Array.isArray(items) ? items : undefined;
  if (rows && rows.length !== plans.length) return undefined;
  return plans.map(({ reading: { path, result } }, index) =>
    answerWith([...path, ...(result.row?.at ?? [])], rows?.[index] ?? {}),
  );
}

function answerWith(path: string[], value: Json): GraphQLResult {
  const place = path.filter((step) => !isTypeCondition(step));
  return { data: withValue({}, place, value) };
}

function writeOf(model: Model, { kind, address, reading }: Plan): Write | undefined {
  const collection = address && findCollection(model, address.collection);
  const write = kind === 'create' || kind === 'update' || kind === 'delete' ? collection?.[kind] : undefined;
  // A variant is added by the update, and reading could not tell that from a record that was there.
  return write?.call.path.join() === reading.path.join() ? write : undefined;
}

/** Whether reading the record shows if the write was carried out. */
function showsInRecord({ fields }: Write, { kind, values }: Plan): boolean {
  const isShown = (name: string): boolean =>
    fields.some((field) => field.name === name && field.readable && !field.isIncremental);
  return kind !== 'update' || Object.keys(values).every(isShown);
}

function holdsFile(value: Value): boolean {
  if (value instanceof Blob) return true;
  return (Array.isArray(value) || isObject(value)) && Object.values(value).some(holdsFile);
}
