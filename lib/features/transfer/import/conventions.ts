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

/** Most cells are written in a way that every convention reads alike, and as they stand. */
const PLAIN = {
  decimal: /^-?(?:0|[1-9]\d*)$/,
  dates: /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?)?$/,
};
const CONVENTIONS: Record<ConventionTopic, Convention[]> = {
  decimal: ['point', 'comma'],
  dates: ['dmy', 'mdy'],
};

export function readingsOf(text: string, topic: ConventionTopic): Interpretation[] {
  if (text.length > MAX_LENGTH) return [];
  if (PLAIN[topic].test(text)) return CONVENTIONS[topic].map((convention) => ({ convention, meaning: text }));
  const readings: Partial<Record<Convention, string>> =
    topic === 'decimal' ? numberReadings(text) : momentReadings(text);
  return CONVENTIONS[topic]
    .map((convention) => ({ convention, meaning: readings[convention] }))
    .filter((reading): reading is Interpretation => reading.meaning !== undefined);
}

/** The convention that a column's plain cases show, unless they show both, and whether any cell depends on it. */
export function conventionShownBy(
  texts: string[],
  topic: ConventionTopic,
): { shown: Convention | undefined; isAmbiguous: boolean } {
  const shown = new Set<Convention>();
  let isAmbiguous = false;
  for (const text of new Set(texts.filter((one) => !PLAIN[topic].test(one)))) {
    const [first, second] = readingsOf(text, topic);
    if (first && !second) shown.add(first.convention);
    isAmbiguous ||= second !== undefined && first?.meaning !== second.meaning;
  }
  return { shown: shown.size === 1 ? [...shown][0] : undefined, isAmbiguous };
}
