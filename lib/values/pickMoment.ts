import type { Value } from './json';
import { KINDS } from './kinds';
import {
  impossibilityOf,
  type Moment,
  type MomentKind,
  offsetMinutesOf,
  readMoment,
  writeMoment,
} from './moment';

const ZONELESS_SCALARS = /^timestamp$|Naive|Local|Plain/;

/** The spelling for a value picked from nothing: midnight, written as the server wrote `like`. */
export function blankMoment(kind: MomentKind, scalar: string, like: Value | undefined): Moment {
  const sample = typeof like === 'string' ? readMoment(like) : undefined;
  if (sample) return { ...sample, clock: zeroed(sample.clock), fraction: zeroed(sample.fraction) };

  const { hasDay, hasClock } = KINDS[kind];
  const clock = hasClock ? '00:00:00' : '';
  if (!hasDay || !hasClock) return { day: '', separator: '', clock, fraction: '', zone: '' };
  return { day: '', separator: 'T', clock, fraction: '', zone: ZONELESS_SCALARS.test(scalar) ? '' : 'Z' };
}

/** Sets the hour and minute (`14:30`), and keeps the seconds, the fraction and the zone. */
export function withTime(moment: Moment, time: string): Moment {
  const seconds = moment.clock ? moment.clock.slice(5) : ':00';
  return { ...moment, separator: moment.day ? moment.separator || 'T' : '', clock: time + seconds };
}

export function withDay(moment: Moment, day: string): Moment {
  return { ...moment, day, separator: moment.clock ? moment.separator || 'T' : '' };
}

/** `now` in the moment's own spelling and offset; by the local clock where it has no offset. */
export function withNow(moment: Moment, kind: MomentKind, now: Date): Moment {
  const offset = moment.zone ? offsetMinutesOf(moment.zone) : -now.getTimezoneOffset();
  const written = new Date(now.getTime() + offset * 60_000).toISOString();
  const clock = written.slice(11, 11 + moment.clock.length);
  const timed = { ...moment, clock, fraction: zeroed(moment.fraction) };
  return !KINDS[kind].hasDay && !moment.day ? timed : withDay(timed, written.slice(0, 10));
}

function zeroed(text: string): string {
  return text.replace(/\d/g, '0');
}

/** Typed text with what it leaves out taken from `blank`: the time, its seconds, and the zone. */
export function completed(text: string, blank: Moment): string {
  const typed = readMoment(text);
  if (!typed?.day || !blank.clock || impossibilityOf(typed)) return text;
  const clock = typed.clock + blank.clock.slice(typed.clock.length);
  const zone = typed.zone || blank.zone;
  if (clock === typed.clock && zone === typed.zone) return text;
  return writeMoment({ ...typed, separator: blank.separator, clock, zone });
}

/** `Z` gives "UTC", and `+02:00` "UTC+02:00". */
export function zoneLabel(zone: string): string {
  return offsetMinutesOf(zone) === 0 ? 'UTC' : `UTC${zone.trim()}`;
}
