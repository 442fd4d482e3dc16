import { folded } from '@/lib/values/words';

/**
 * Reads an input's name as a stem and a folded ending, trying the longest stem first, until `read` makes something
 * of the two. Words will not do, as capitals run together in `ownerIDNEQ`.
 */
export function firstCut<T>(
  name: string,
  read: (stem: string, ending: string) => T | undefined,
): T | undefined {
  for (let at = name.length - 1; at > 0; at--) {
    const letter = name.charAt(at);
    const isStart = letter === '_' || (letter >= 'A' && letter <= 'Z');
    if (!isStart || name[at - 1] === '_') continue;
    const found = read(name.slice(0, at), folded(name.slice(at)));
    if (found) return found;
  }
  return undefined;
}
