/** Whether every word of `search` is somewhere in `texts`, in any case. */
export function holdsWords(texts: string[], search: string): boolean {
  const all = texts.join('\n').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}
