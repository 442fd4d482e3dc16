import { impossibilityOf, isMomentKind, readMoment } from '@/lib/values/moment';
import type { ValueType } from '@/lib/values/valueType';

export type DateOrder = 'dmy' | 'mdy';
type Readings = Partial<Record<DateOrder, string>>;

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const SHORT_YEAR = /^\s*\d{1,2}[-/. ](?:\d{1,2}|[a-z]{3,9})[-/. ]\d\d(?!\d)/i;
const DAY_COUNT = /^\d{5}(?:[.,]\d+)?$/;
const CLOCK =
  /(?:^|,? (?:at )?|T)(\d{1,2}):(\d\d)(?::(\d\d)([.,]\d+)?)?(?:\s?([ap])\.?m\.?)?(?: ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?))?$/i;

/** A date, a time or both in ISO 8601, under each order of day and month with which it exists. */
export function momentReadings(written: string): Readings {
  const text = written.trim().replace(WEEKDAY, '');
  if (readMoment(text)) return { dmy: text, mdy: text };

  const match = CLOCK.exec(text);
  const clock = match ? clockFrom(match) : '';
  if (match?.index === 0) return { dmy: clock, mdy: clock };

  const joined = (day: string | undefined): string | undefined => day && (clock ? `${day}T${clock}` : day);
  const { dmy, mdy } = dayReadings(text.slice(0, match?.index));
  return { dmy: joined(dmy), mdy: joined(mdy) };
}

/** Why a date that has no reading has none, where that is a spreadsheet's doing. */
export function dateProblemIn(text: string, { kind }: ValueType): string | undefined {
  if (!isMomentKind(kind)) return undefined;
  if (SHORT_YEAR.test(text)) return `${text} does not say its century. Write the year in full.`;
  return DAY_COUNT.test(text)
    ? `${text} looks like a spreadsheet’s count of days. Format the column as dates.`
    : undefined;
}

function clockFrom([, hours, minutes, seconds = '00', fraction = '', half, zone = '']: string[]): string {
  const isOnTwelveHourClock = half !== undefined && Number(hours) <= 12;
  const hour = isOnTwelveHourClock ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return `${padded(hour)}:${minutes}:${seconds}${fraction.replace(',', '.')}${zone.replace(/^[a-z]+$/i, 'Z')}`;
}

function dayReadings(text: string): Readings {
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/i, '')
    .split(/[-/.,\s]+/)
    .filter(Boolean);
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return {};

  const isMonthFirst = monthNamed(first) !== undefined;
  const sure = (day: string | undefined): Readings => ({ dmy: day, mdy: day });
  if (/^\d{4}$/.test(first)) return sure(dayOf(first, second, third));
  if (isMonthFirst) return sure(dayOf(third, first, second));
  if (monthNamed(second) !== undefined) return sure(dayOf(third, second, first));
  return { dmy: dayOf(third, second, first), mdy: dayOf(third, first, second) };
}

function dayOf(year: string, month: string, date: string): string | undefined {
  const moment = readMoment(`${year}-${padded(monthNamed(month) ?? month)}-${padded(date)}`);
  return moment && !impossibilityOf(moment) ? moment.day : undefined;
}

export function monthNamed(word: string): number | undefined {
  const index = word.length < 3 ? -1 : MONTHS.findIndex((name) => name.startsWith(word.toLowerCase()));
  return index === -1 ? undefined : index + 1;
}

function padded(number: number | string): string {
  return String(number).padStart(2, '0');
}
