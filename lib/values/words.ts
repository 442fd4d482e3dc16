import { memoisedByText } from './memo';

const WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g;

/** The lower-case words of a name in any casing. */
export const wordsOf = memoisedByText((name): readonly string[] =>
  (name.match(WORD) ?? []).map((word) => word.toLowerCase()),
);

/** A name without its casing or separators, so that `created_at` and `createdAt` compare equal. */
export const folded = memoisedByText((name) => name.replaceAll('_', '').toLowerCase());
