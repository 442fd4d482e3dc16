import type { Json } from './json';

/** What the rest of the code needs to know of a kind of value. `kinds.ts` has one for each. */
export type KindTraits = CommonTraits &
  ({ family: 'prose' | 'special' | 'composite' } | NumberTraits | MomentTraits | FormattedTraits);

interface CommonTraits {
  /**
   * - `prose`: any text is a value.
   * - `number`, `moment`, `formatted`: read and checked by the family's own traits.
   * - `special`: a scalar with a branch of its own in `parseText`, which the compiler asks for.
   * - `composite`: no scalar carries it.
   */
  family: string;
  /** Recognises a scalar by the words of its name, joined by spaces. Of several matches the lowest rank wins. */
  scalarName?: { rank: number; pattern: RegExp };
  /** Which of a server's filters make sense for it. */
  filters: 'null' | 'flag' | 'choice' | 'text' | 'order';
  /** Stands for a value in an example operation. */
  example?: Json;
  /** Too large for a table to show by default. */
  isHeavy?: boolean;
  /** Rows are not sorted by it. */
  isUnordered?: boolean;
  /** Cannot be told in a line of plain text, as a pin needs. */
  isRich?: boolean;
  /** A server stores it just as it was sent, so a test for equality finds it again. */
  isStoredExactly?: boolean;
  /** It says so little that the field which an input writes may know better. */
  isVague?: boolean;
}

interface NumberTraits {
  family: 'number';
  isWhole: boolean;
  /** Never travels in a string. */
  isAlwaysBare: boolean;
  /** Why the kind cannot hold a number. */
  rangeProblem?: (number: number) => string | undefined;
}

interface MomentTraits {
  family: 'moment';
  hasDay: boolean;
  hasClock: boolean;
  /** Ends the sentence "Enter …". */
  hint: string;
}

/** Text of a fixed form. */
interface FormattedTraits {
  family: 'formatted';
  /** It also recognises the kind in a plain string's value. */
  hasShape: (text: string) => boolean;
  /** What to say of text without that shape. */
  problem: string;
  ignoresCase: boolean;
}
