import { memoisedByText } from './memo';

const DAY_MS = 86_400_000;

/** The day so many after `2031-05-29`. */
export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** The user's own time zone, such as `Europe/Paris`. */
export function localZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function isZone(name: string): boolean {
  try {
    wallClockIn(name, 0);
    return true;
  } catch {
    return false;
  }
}

/** What the clocks of a zone show at an instant, as `2031-05-29T14:30:00`. */
export function wallClockIn(timeZone: string, instant: number): string {
  return clockOf(timeZone).format(instant).replace(' ', 'T');
}

// Swedish writes dates as ISO 8601 does.
const clockOf = memoisedByText(
  (timeZone) => new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' }),
);

/** When the clocks of a zone first show a time. One that daylight saving skips is read by the offset before. */
export function instantIn(zone: string, wallClock: string): number {
  const asUtc = Date.parse(`${wallClock}Z`);
  const byOffsetAt = (near: number): number => asUtc - (Date.parse(`${wallClockIn(zone, near)}Z`) - near);
  const [before, after] = [byOffsetAt(asUtc - DAY_MS), byOffsetAt(asUtc + DAY_MS)];
  const fits = (instant: number): boolean => Date.parse(`${wallClockIn(zone, instant)}Z`) === asUtc;
  return !fits(before) && fits(after) ? after : before;
}
