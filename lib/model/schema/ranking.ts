/** Reasons to prefer one candidate, the weightiest first. Lower is better, and false is lower than true. */
export type Rank = (number | boolean)[];

export function compareRanks(a: Rank, b: Rank): number {
  const index = a.findIndex((value, position) => value !== b[position]);
  return index === -1 ? 0 : Number(a[index]) - Number(b[index]);
}

/** Best first. Equals keep their order. */
export function ranked<T>(items: readonly T[], rankOf: (item: T) => Rank): T[] {
  if (items.length < 2) return [...items];
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => compareRanks(a.rank, b.rank))
    .map(({ item }) => item);
}
