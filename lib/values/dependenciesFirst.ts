/** The items in rounds, each after all that it needs. Those in a cycle, and those that need them, are left `stuck`. */
export function dependenciesFirst<T>(items: T[], needsOf: (item: T) => T[]): { rounds: T[][]; stuck: T[] } {
  const waiting = new Map(items.map((item) => [item, 0]));
  const dependents = new Map<T, T[]>();
  for (const item of items) {
    const needs = new Set(needsOf(item).filter((need) => waiting.has(need)));
    waiting.set(item, needs.size);
    for (const need of needs) dependents.get(need)?.push(item) ?? dependents.set(need, [item]);
  }

  const places = new Map(items.map((item, place) => [item, place]));
  const isFreed = (item: T): boolean => waiting.set(item, (waiting.get(item) ?? 0) - 1).get(item) === 0;
  const rounds: T[][] = [];
  for (let round = items.filter((item) => waiting.get(item) === 0); round.length > 0; ) {
    rounds.push(round);
    round = round.flatMap((item) => dependents.get(item)?.filter(isFreed) ?? []);
    round.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
  }
  return { rounds, stuck: items.filter((item) => waiting.get(item) !== 0) };
}
