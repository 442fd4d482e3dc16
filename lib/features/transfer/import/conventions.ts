import { isMomentKind } from '@/lib/values/moment';
import { isNumberKind } from '@/lib/values/numbers';
import type { ValueType } from '@/lib/values/valueType';
import { type DateOrder, momentReadings } from './dateSpellings';
import { type DecimalMark, numberReadings } from './numberSpellings';

/** A way of writing that the text alone may not show. */
export type Convention = DecimalMark | DateOrder;
export type ConventionTopic = 'decimal' | 'dates';

/** The user's answers, for whichever columns do not settle their own. */
export interface ChosenConventions {
  decimal?: DecimalMark;
  dates?: DateOrder;
  /** Of the times that name none. */
  zone?: string;
}

export interface Interpretation {
  convention: Convention;
  meaning: string;
}

export const CONVENTION_NAMES: Record<Convention, string> = {
  point: 'a decimal point',
  comma: 'a decimal comma',
  dmy: 'the day first',
  mdy: 'the month first',
};

/** No number or date is longer, and the patterns need not be tried on what is. */
const MAX_LENGTH = 2000;

export function topicOf({ kind }: ValueType): ConventionTopic | undefined {
  if (isNumberKind(kind)) return 'decimal';
  return isMomentKind(kind) ? 'dates' : undefined;
}

export function readingsOf(text: string, topic: ConventionTopic): Interpretation[] {
  if (text.length > MAX_LENGTH) return [];
  const readings = topic === 'decimal' ? numberReadings(text) : momentReadings(text);
  return Object.entries(readings).flatMap(([convention, meaning]) =>
    meaning === undefined ? [] : [{ convention: convention as Convention, meaning }],
  );
}

/** The convention that a column's plain cases show, unless they show both, and whether any cell depends on it. */
export function conventionShownBy(
  texts: string[],
  topic: ConventionTopic,
): { shown: Convention | undefined; isAmbiguous: boolean } {
  const shown = new Set<Convention>();
  let isAmbiguous = false;
  for (const text of texts) {
    const [first, second] = readingsOf(text, topic);
    if (first && !second) shown.add(first.convention);
    isAmbiguous ||= second !== undefined && first?.meaning !== second.meaning;
  }
  return { shown: shown.size === 1 ? [...shown][0] : undefined, isAmbiguous };
}
