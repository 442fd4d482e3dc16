import { findField } from '@/lib/model/lookup';
import type { Collection, Twin, Write } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { holdsValue } from '@/lib/operations/holdsValue';
import { currentValues, fileIn, withoutForeignIds } from '@/lib/operations/inputValues';
import { loadForCopy, loadForWrite } from '@/lib/operations/loadForWrite';
import { loadRecord } from '@/lib/operations/loadRecord';
import type { Assurances, Refusal } from '@/lib/operations/plan';
import { refuse } from '@/lib/operations/plan';
import type { PreparedWrite } from '@/lib/operations/prepareLinks';
import { prepared } from '@/lib/operations/prepareLinks';
import {
  prepareCreate,
  prepareDelete,
  prepareNewVariant,
  prepareUpdate,
} from '@/lib/operations/prepareWrite';
import type { Row } from '@/lib/operations/rows';
import { hasSameMeaning } from '@/lib/operations/sameMeaning';
import type { Json, Variables } from '@/lib/values/json';
import { only, own } from '@/lib/values/json';
import type { Task } from './job';

export interface CollectionContext extends Reader {
  collection: Collection;
  /** Of the view that the work began in. A row can add to it. */
  variant: Variant;
}

/** A task's write, and what an undo leaves out of it. */
export type PreparedTask = (PreparedWrite & { skipped?: string }) | Refusal;

/** Plans a task's write on the record as it is now, and refuses if that is not as the user saw it. */
export async function prepareTask(
  context: CollectionContext,
  task: Task,
  assurances: Assurances = {},
): Promise<PreparedTask> {
  const { model, collection } = context;
  const withheld = task.withheld ?? [];
  const isOfAddress = (name: string): boolean => Object.hasOwn({ ...task.key, ...task.variant }, name);
  const notStored = `The value of ${withheld.join(', ')} was not stored, as it is secret or very long.`;
  if (task.isUndo ? withheld.some(isOfAddress) : withheld.length > 0)
    return refuse('missingValues', `${notStored} Give it again.`);
  if (!task.key && task.kind !== 'create') return refuse('noKey', 'It has no complete key.');

  const variant = { ...context.variant, ...task.variant };
  const address = task.key && { collection: collection.id, key: task.key, variant };
  if (task.kind === 'create') {
    // A create that is also an update would overwrite a record that the list hides, so then the getter is asked.
    const expectsNone = collection.create?.call.path.join() !== collection.update?.call.path.join();
    if (address && (await loadRecord(context, address, { fields: [], expectsNone })).row)
      return refuse('invalidValues', 'A record with this key has appeared since the dry run.');
    const plan =
      address && task.addsVariant
        ? await prepareNewVariant(context, address, withFiles(collection.update, task.after), assurances)
        : await prepareCreate(
            context,
            collection,
            variant,
            withFiles(collection.create, task.after),
            assurances,
          );
    return prepared(plan, null);
  }
  const current = address && (await (task.kind === 'delete' ? loadForCopy : loadForWrite)(context, address));
  if (!current) return refuse(task.kind === 'delete' ? 'unchanged' : 'noKey', 'The record no longer exists.');

  const write = collection.update ?? { fields: [] };
  const asInputs = (row: Row): Row => ({ ...row, ...currentValues(model, write, row) });
  const now = asInputs(current.row);
  const holds = (name: string, value: Json): boolean => {
    const field = write.fields.find((input) => input.name === name && input.twin);
    return field
      ? holdsValue(own(now, name) ?? null, value, field, model.types, true) &&
          holdsValue(value, own(now, name) ?? null, field, model.types, true)
      : hasSameMeaning(value, own(now, name), findField(collection, name)?.type);
  };
  const differing = (values: Row): string[] =>
    Object.keys(values).filter((name) => !holds(name, values[name] ?? null));

  const toWrite = differing(only(task.after, (name) => !withheld.includes(name)));
  const isAsWanted = (name: string): boolean => Object.hasOwn(task.after, name) && !toWrite.includes(name);
  const changed = differing(asInputs(task.before)).filter(
    (name) => Object.hasOwn(now, name) && !isAsWanted(name) && !withheld.includes(name),
  );
  const skipped = [
    changed.length > 0 &&
      `It has changed since${task.isUndo ? '' : ' the preview'}, in ${changed.join(', ')}.`,
    withheld.length > 0 && notStored,
  ]
    .filter(Boolean)
    .join(' ');
  const names = toWrite.filter((name) => !changed.includes(name));

  if (task.kind === 'update' && toWrite.length + withheld.length === 0)
    return refuse('unchanged', 'It already has these values.');
  if (skipped && (!task.isUndo || names.length === 0)) return refuse('invalidValues', skipped, changed);
  if (task.kind === 'delete') return prepared(await prepareDelete(context, current), current.row);

  const twinOf = (name: string): Twin | undefined => write.fields.find((field) => field.name === name)?.twin;
  const values = withFiles(collection.update, task.after);
  const changes = Object.fromEntries(
    names.map((name) => [name, withoutForeignIds(values[name] ?? null, twinOf(name), own(now, name))]),
  );
  const planned = prepared(await prepareUpdate(context, current, changes, assurances), current.row);
  return planned.ok && skipped ? { ...planned, skipped: `Not all of it was restored. ${skipped}` } : planned;
}

/** A task is JSON, so it holds a file as a `data:` URL. */
function withFiles(write: Write | undefined, values: Row): Variables {
  const inputs =
    write?.fields.filter(({ name, type }) => type.kind === 'file' && Object.hasOwn(values, name)) ?? [];
  const files = inputs.map(({ name }) => [name, fileIn(values[name], name) ?? values[name]]);
  return files.length > 0 ? { ...values, ...Object.fromEntries(files) } : values;
}
