import { holdsWords } from '@/lib/features/workbench/holdsWords';
import { wordsOf } from '@/lib/values/words';
import type { PaletteEntry } from './entries';

const MAX_SHOWN = 50;
const KIND = /^(collection|view|query|command|action|type|host)$/;

/** The entries that hold every word: recent ones first, then the closest names, then in the order given. */
export function ranked(entries: PaletteEntry[], search: string, recentIds: string[]): PaletteEntry[] {
  const text = search.trim().toLowerCase();
  const age = ({ id }: PaletteEntry): number =>
    recentIds.includes(id) ? recentIds.indexOf(id) : recentIds.length;
  const closeness = ({ name }: PaletteEntry): number => {
    const lower = name.toLowerCase();
    return Number(lower === text) + Number(lower.startsWith(text)) + Number(lower.includes(text));
  };
  // A word that names a kind finds that kind, and names that have it as a word: "view" must not find "Review".
  const kinds = text.split(/\s+/).filter((word) => KIND.test(word));
  const fitsKinds = ({ name, kind }: PaletteEntry): boolean =>
    kinds.every((word) => wordsOf(`${kind} ${name}`).some((own) => own.toLowerCase().startsWith(word)));
  return entries
    .filter((entry) => holdsWords([entry.name, entry.kind, entry.keywords ?? ''], text) && fitsKinds(entry))
    .sort((a, b) => age(a) - age(b) || closeness(b) - closeness(a))
    .slice(0, MAX_SHOWN);
}
