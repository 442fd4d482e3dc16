import { isSame } from '@/lib/features/workbench/query';
import { counted } from '@/lib/values/counted';
import { standsInFor } from '@/lib/values/standIn';

/** A result, and a line for each kind of thing that differs in it. */
export interface Merged<T> {
  value: T;
  changes: string[];
}

/**
 * Adds the incoming items, each in place of one with its id. Nothing is removed, and no item is replaced by
 * its own copy with the secrets left out.
 */
export function mergeList<T>(
  noun: string,
  present: T[],
  incoming: T[],
  idOf: (item: T) => string,
): Merged<T[]> {
  const before = new Map(present.map((item) => [idOf(item), item]));
  const differing = incoming.filter((item) => !isScrubbedCopy(item, before.get(idOf(item))));
  const after = new Map([...present, ...differing].map((item) => [idOf(item), item]));
  const added = after.size - before.size;
  const replaced = [...before].filter(([id, item]) => !isSame(item, after.get(id))).length;
  const count = (verb: string, number: number): string[] =>
    number > 0 ? [`${verb} ${counted(number, noun, `${noun.replace(/y$/, 'ie')}s`)}`] : [];
  return { value: [...after.values()], changes: [...count('Adds', added), ...count('Replaces', replaced)] };
}

function isScrubbedCopy(copy: unknown, item: unknown): boolean {
  if (typeof copy === 'string' && typeof item === 'string') return standsInFor(copy, item);
  if (!copy || !item || typeof copy !== 'object' || typeof item !== 'object') return copy === item;
  const names = Object.keys({ ...copy, ...item });
  return names.every((name) => isScrubbedCopy(Reflect.get(copy, name), Reflect.get(item, name)));
}

export function byId({ id }: { id: string }): string {
  return id;
}

export function mergeByKey<T>(
  noun: string,
  present: Record<string, T>,
  incoming: Record<string, T>,
): Merged<Record<string, T>> {
  const { value, changes } = mergeList(
    noun,
    Object.entries(present),
    Object.entries(incoming),
    ([key]) => key,
  );
  return { value: Object.fromEntries(value), changes };
}

/** Joins the merged members of one object. */
export function mergeMembers<T>(members: { [Name in keyof T]: Merged<T[Name]> }): Merged<T> {
  const entries = Object.entries<Merged<unknown>>(members);
  return {
    value: Object.fromEntries(entries.map(([name, { value }]) => [name, value])) as T,
    changes: entries.flatMap(([, { changes }]) => changes),
  };
}
