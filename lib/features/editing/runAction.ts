import { valueAt } from '@/lib/model/places';
import type { Action, Model, Slot, Write } from '@/lib/model/types';
import type { Address } from '@/lib/operations/address';
import { addressOf } from '@/lib/operations/address';
import { loadForCopy, loadForWrite } from '@/lib/operations/loadForWrite';
import type { Refusal } from '@/lib/operations/plan';
import { refuse } from '@/lib/operations/plan';
import { planAction } from '@/lib/operations/planWrite';
import type { PreparedWrite } from '@/lib/operations/prepareLinks';
import { GONE, prepared } from '@/lib/operations/prepareLinks';
import { checkAim } from '@/lib/operations/prepareWrite';
import type { Row } from '@/lib/operations/rows';
import type { Value, Variables } from '@/lib/values/json';
import { isObject, isSameValue, own } from '@/lib/values/json';
import type { Reference } from '@/lib/values/valueType';
import { wordsOf } from '@/lib/values/words';
import { askingToDelete } from './deleteRecord';
import type { DraftAddress } from './draftAddress';
import { prepareAndSend } from './prepareAndSend';
import type { WriteResult, Writer } from './writer';

const DESTROYING_WORD = /^(delete|destroy|remove|purge|erase|wipe|drop|truncate|clear|reset)$/;

/**
 * Runs any mutation. One that is a collection's own update or delete is checked and journalled as that, so that it
 * can be undone, and one that sounds as if it destroys something is always confirmed.
 */
export function runAction(
  writer: Writer,
  action: Action,
  values: Variables,
  draft?: DraftAddress,
): Promise<WriteResult> {
  const plan = planAction(action, values);
  const secrets = action.arguments.filter(({ type }) => type.kind === 'secret').map(({ name }) => name);
  const own = ownWriteOf(writer.model, action, values);
  const title = `${action.name}?`;
  if (!plan.ok || !own) {
    const alwaysAsks = action.id
      .split('.')
      .flatMap(wordsOf)
      .some((word) => DESTROYING_WORD.test(word));
    return prepareAndSend(writer, async () => prepared(plan, null), {
      title,
      alwaysAsks,
      subject: { resourceId: action.id, secrets, draft },
    });
  }

  const { kind, write, address } = own;
  async function prepare(): Promise<PreparedWrite | Refusal> {
    const current = await (kind === 'delete' ? loadForCopy : loadForWrite)(writer, address);
    if (!current || !plan.ok) return GONE;
    const aimed = await checkAim(writer, write, kind, current);
    if (!aimed.ok) return aimed;
    if (write.guard && aimed.matches !== 1)
      return refuse('notOneMatch', 'This mutation’s filter must match exactly one record.');
    const written = kind === 'delete' ? {} : formValuesIn(write, values);
    return prepared({ ...plan, kind, address: current.address, values: written }, current.row);
  }
  return prepareAndSend(writer, prepare, {
    ...(kind === 'delete' ? askingToDelete(writer.model, address) : { title }),
    subject: { draft },
  });
}

/** The collection whose update or delete an action is, and the record that its arguments name. */
function ownWriteOf(
  model: Model,
  action: Action,
  values: Variables,
): { kind: 'update' | 'delete'; write: Write; address: Address } | undefined {
  const collections = model.collections.toSorted(
    (a, b) => a.list.requiredArguments.length - b.list.requiredArguments.length,
  );
  for (const collection of collections) {
    for (const kind of ['delete', 'update'] as const) {
      const write = collection[kind];
      if (write?.call.path.join('.') !== action.id || collection.getters.length === 0) continue;
      const address = addressOf(
        collection,
        slotValues(write.key, values),
        slotValues(write.call.variant ?? [], values),
      );
      // A record's other stage, such as the published one, is not the one that can be read back.
      const isAsInferred = Object.entries(write.call.constants).every(
        ([name, value]) => isObject(value) || isSameValue(own(values, name), value),
      );
      if (address && (kind === 'delete' || isAsInferred)) return { kind, write, address };
    }
  }
  return undefined;
}

function slotValues(slots: Slot[], root: Value): Row {
  const entries = slots.map(({ field, at }) => [field, valueAt(root, at) ?? null] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== null)) as Row;
}

/** The inverse of `spellValues`. */
function formValuesIn({ fields }: Write, variables: Variables): Variables {
  const entries = fields.flatMap(({ name, at, referenceKey, hidden, type, clear }) => {
    const isCleared = clear && isSameValue(valueAt(variables, clear.at), clear.value);
    const value = isCleared ? null : valueAt(variables, at);
    if (value === undefined || (hidden && type.kind !== 'list')) return [];
    if (!referenceKey || value === null) return [[name, value]];
    const referenceOf = (item: Value): Reference => ({ key: slotValues(referenceKey, item), label: null });
    return [[name, Array.isArray(value) ? value.map(referenceOf) : referenceOf(value)]];
  });
  return Object.fromEntries(entries);
}
