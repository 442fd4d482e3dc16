import { isInFamily, KINDS, type KindIn } from './kinds';
import { memoisedByText } from './memo';
import type { Kind } from './valueType';

export type MomentKind = KindIn<'moment'>;

/**
 * A date, a time or both, cut into the pieces it was written in. A missing piece is `''`.
 * It never passes through a `Date`, which would impose a time zone and drop microseconds.
 */
export interface Moment {
  /** `2031-06-01` */
  day: string;
  /** `T` or a space. */
  separator: string;
  /** `10:00` or `10:00:00` */
  clock: string;
  /** `.123456` */
  fraction: string;
  /** `Z`, `+02`, ` +0200`, `+02:00[Europe/Paris]`… */
  zone: string;
}

const DAY = String.raw`(?<day>\d{4}-\d\d-\d\d)`;
const ZONE = String.raw`(?<zone> ?(?:Z|UTC|[+-]\d\d(?::?\d\d){0,2})(?:\[[\w/+-]+\])?)?`;
const TIME = String.raw`(?<clock>\d\d:\d\d(?::\d\d)?)(?<fraction>(?<=:\d\d:\d\d)\.\d+)?`;
const DATED = new RegExp(`^${DAY}(?:(?<separator>[T ])${TIME})?${ZONE}$`, 'i');
const UNDATED = new RegExp(`^${TIME}${ZONE}$`, 'i');
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function isMomentKind(kind: Kind): kind is MomentKind {
  return isInFamily(kind, 'moment');
}

/** Reads the shape alone: 30 February passes here, and fails in `impossibilityOf`. */
export function readMoment(text: string): Moment | undefined {
  const groups = (DATED.exec(text) ?? UNDATED.exec(text))?.groups;
  if (!groups) return undefined;
  const { day = '', separator = '', clock = '', fraction = '', zone = '' } = groups;
  return { day, separator, clock, fraction, zone };
}

/** PostgreSQL's own: no end of time, a day before Christ, or a year of more than four digits. */
export function isBeyondCalendar(text: string): boolean {
  return /^(-?infinity|\d{4,}-\d\d-\d\d\S*( \d\S*)? BC|([+-]\d{4}|\+?\d{5})\d*-\d\d-\d\d([T ]\S+)?)$/.test(
    text,
  );
}

export function writeMoment({ day, separator, clock, fraction, zone }: Moment): string {
  return day + separator + clock + fraction + zone;
}

/** Dates and timestamps stand in for each other, as some servers keep one in a scalar named for the other. */
export function momentProblem(text: string, kind: MomentKind): string | undefined {
  const moment = readMoment(text);
  const { hasDay, hint } = KINDS[kind];
  if (!moment || !(hasDay ? moment.day : moment.clock)) return `Enter ${hint}.`;
  return impossibilityOf(moment);
}

export function impossibilityOf({ day, clock, zone }: Moment): string | undefined {
  if (day && !isRealDay(day)) return `The calendar has no ${day}.`;
  // The end of the day and a leap second are both real.
  if (clock && !/^(?:(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d|:60)?|24:00(?::00)?)$/.test(clock)) {
    return `The clock has no ${clock}.`;
  }
  return Math.abs(offsetMinutesOf(zone)) < 24 * 60 ? undefined : `No time zone is at ${zone.trim()}.`;
}

/** Remembered, as a file's days repeat, and making a `Date` of each would take most of its reading. */
const isRealDay = memoisedByText(
  // `toJSON` gives null for month 13, and 2 March for 30 February.
  (day) => new Date(`${day}T00:00:00Z`).toJSON()?.startsWith(day) ?? false,
);

export function offsetMinutesOf(zone: string): number {
  if (zone === '' || zone === 'Z') return 0;
  const [, sign, hours = '0', minutes = '0'] = /^ ?([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** Whole seconds since 1970, for ordering. No offset counts as UTC, and no day as the first. */
export function epochSecondsOf({ day, clock, zone }: Moment): number {
  const [hours = 0, minutes = 0, seconds = 0] = clock.split(':').map(Number);
  const midnight = day ? Date.parse(`${day}T00:00:00Z`) / 1000 : 0;
  return midnight + (hours * 60 + minutes - offsetMinutesOf(zone)) * 60 + seconds;
}

/** `2026-11-03` gives "3 Nov 2026". */
export function formatDay(day: string): string {
  const [year, month, date] = day.split('-');
  return `${Number(date)} ${MONTHS[Number(month) - 1]} ${year}`;
}
