import { holdsWords } from '@/lib/features/workbench/holdsWords';
import type { PaletteEntry } from './entries';

const MAX_SHOWN = 50;

/** The entries that hold every word: recent ones first, then the closest names, then in the order given. */
export function ranked(entries: PaletteEntry[], search: string, recentIds: string[]): PaletteEntry[] {
  const text = search.trim().toLowerCase();
  const age = ({ id }: PaletteEntry): number =>
    recentIds.includes(id) ? recentIds.indexOf(id) : recentIds.length;
  const closeness = ({ name }: PaletteEntry): number => {
    const lower = name.toLowerCase();
    return Number(lower === text) + Number(lower.startsWith(text)) + Number(lower.includes(text));
  };
  return entries
    .filter(({ name, kind }) => holdsWords([name, kind], text))
    .sort((a, b) => age(a) - age(b) || closeness(b) - closeness(a))
    .slice(0, MAX_SHOWN);
}
