import type { Collection } from '@/lib/model/types';
import { fieldsOfWrite } from '@/lib/operations/form';
import type { Refusal } from '@/lib/operations/plan';
import { refuse } from '@/lib/operations/plan';
import type { Key } from '@/lib/operations/rows';
import type { Json } from '@/lib/values/json';
import type { Task } from './job';

/** A task with the keys that earlier tasks have made in their places, or a refusal if one was not made. */
export function withAwaitedKeys(
  task: Task,
  collection: Collection,
  keyMadeBy: (index: number) => Key | undefined,
): Task | Refusal {
  if (!task.awaits) return task;
  const whole = { ...task, after: { ...task.after } };
  const inputs = fieldsOfWrite(collection, task.kind === 'create' ? 'create' : 'update');
  for (const { task: index, field, position } of task.awaits) {
    const key = keyMadeBy(index);
    if (!key) {
      const subject = field ? `The record in its ${field}` : 'The record';
      return refuse('unknownReference', `${subject} is not known to have been made: see row ${index + 1}.`);
    }
    const reference = { key, label: null };
    const isBareKey = inputs.some(({ name, type }) => name === field && 'scalar' in type);
    if (!field) whole.key = key;
    else if (position !== undefined)
      whole.after[field] = (whole.after[field] as Json[]).with(position, reference);
    else whole.after[field] = isBareKey ? (Object.values(key)[0] ?? null) : reference;
  }
  return whole;
}
