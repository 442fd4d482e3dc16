import { invalidInput } from './failure';
import { isObject, memberOf, type Value } from './json';
import { MAX_DEPTH, TOO_DEEP } from './nesting';

/** A copy of `root` with `value` at `path`. Missing objects and lists on the way are made. */
export function withValueAt(root: Value | undefined, path: string[], value: Value, depth = 0): Value {
  if (path.length > MAX_DEPTH) throw invalidInput(`A place in ${path[0]} is ${TOO_DEEP}.`);
  const step = path[depth];
  if (step === undefined) return value;

  const isIndex = /^\d+$/.test(step);
  const container = root ?? (isIndex ? [] : {});
  const place = path.slice(0, depth).join('.');

  if (Array.isArray(container) && isIndex) {
    const index = Number(step);
    if (index > container.length)
      throw invalidInput(`${place} has no item ${container.length} before item ${index}.`);
    return container.toSpliced(index, 1, withValueAt(container[index], path, value, depth + 1));
  }
  if (!isObject(container)) throw invalidInput(`${place} holds a value that has no place named ${step}.`);
  return { ...container, [step]: withValueAt(memberOf(container, step), path, value, depth + 1) };
}
