/** Items under each of their keys. */
export function indexed<Key, T>(items: readonly T[], keysOf: (item: T) => Iterable<Key>): Map<Key, T[]> {
  const index = new Map<Key, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      const group = index.get(key);
      if (group) group.push(item);
      else index.set(key, [item]);
    }
  }
  return index;
}
