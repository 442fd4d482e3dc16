import { withSignsSpelled } from '@/lib/values/signs';
import { constantCase, Namespace, wordsOf } from './names';

const SEPARATORS: Record<string, string> = {
  ' ': 'SPACE',
  '-': 'DASH',
  '.': 'DOT',
  '/': 'SLASH',
  ',': 'COMMA',
  ':': 'COLON',
};

/**
 * Each label by its GraphQL name. A name follows from the label alone, and never from its place. One that two labels
 * would share goes to neither, so that a client which knows it from before cannot store the other by it.
 */
export function nameLabels(labels: string[]): Map<string, string> {
  const plainNames = labels.map(plainNameOf);
  const names = new Namespace([...plainNames, 'true', 'false', 'null']);
  const exactNames = new Map<string, string>();
  const isShared = (name: string): boolean => plainNames.indexOf(name) !== plainNames.lastIndexOf(name);
  for (const label of labels.filter((one) => isShared(plainNameOf(one))).sort()) {
    const exact = exactNameOf(label);
    exactNames.set(label, names.claim(names.has(exact) ? `${exact}_EXACTLY` : exact));
  }
  return new Map(labels.map((label) => [exactNames.get(label) ?? plainNameOf(label), label]));
}

/** `so so` gives `SO_SO`, and `A-` gives `A_MINUS`. */
function plainNameOf(label: string): string {
  const spelled = withSignsSpelled(label);
  return /[\p{L}\p{N}]/u.test(spelled) ? constantCase(wordsOf(spelled)) : exactNameOf(label);
}

/** Keeps the letter case and every sign: `So-So` gives `So_DASH_So`. */
function exactNameOf(label: string): string {
  const parts = (label.match(/[A-Za-z\d]+(?:_[A-Za-z\d]+)*|./gsu) ?? ['EMPTY']).map((part) =>
    /^[A-Za-z\d]/.test(part)
      ? part
      : (SEPARATORS[part] ?? `U${part.codePointAt(0)?.toString(16).toUpperCase()}`),
  );
  return parts.join('_').replace(/^\d/, '_$&');
}
