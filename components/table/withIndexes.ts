/** Sorted indexes, with some more that may be among them already. */
export function withIndexes(indexes: number[], more: (number | undefined)[]): number[] {
  const added = more.filter((index) => index !== undefined).filter((index) => !indexes.includes(index));
  return added.length === 0 ? indexes : [...new Set([...indexes, ...added])].sort((a, b) => a - b);
}
