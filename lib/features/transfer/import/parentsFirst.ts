import type { Collection } from '@/lib/model/types';
import { referredBy } from '@/lib/operations/checkReferences';
import { keyText } from '@/lib/operations/rows';
import type { Task } from '@/lib/session/jobs/job';
import { parentsOf } from '@/lib/session/jobs/TaskQueue';
import { dependenciesFirst } from '@/lib/values/dependenciesFirst';
import { only, own } from '@/lib/values/json';

/**
 * A file's tasks with each after those that create the rows it refers to. Rows that refer to each other are created
 * without those references, and given them by updates at the end.
 */
export function parentsFirst(collection: Collection, tasks: Task[]): Task[] {
  if (!tasks.some((task) => parentsOf(collection, task).length > 0)) return tasks;
  const created = new Map(
    tasks.flatMap((task) => (task.kind === 'create' && task.key ? [[keyText(task.key), task]] : [])),
  );
  const { rounds, stuck } = dependenciesFirst(tasks, (task) =>
    parentsOf(collection, task).flatMap((key) => created.get(key) ?? []),
  );

  const split = stuck.map((task): [Task | undefined, Task | undefined] => {
    const isLater = (name: string): boolean =>
      [collection.create, collection.update].every((write) => {
        const input = write?.fields.find((field) => field.name === name && !field.alwaysSent);
        return (
          input && referredBy(collection, input, own(task.after, name) ?? null)?.collection === collection.id
        );
      });
    const later = only(task.after, isLater);
    if (task.kind !== 'create') return [undefined, task];
    if (!task.key || Object.keys(later).length === 0) return [task, undefined];
    return [
      { ...task, after: only(task.after, (name) => !isLater(name)) },
      { ...task, kind: 'update', after: later },
    ];
  });
  return [
    ...rounds.flat(),
    ...split.flatMap(([first]) => first ?? []),
    ...split.flatMap(([, last]) => last ?? []),
  ];
}
