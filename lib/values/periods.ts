import { addDays } from './days';

/** The first day and the last. */
export type Days = [first: string, last: string];

/** Spans of days around today. Weeks begin on Monday, and "the last 7 days" end with today. */
export const PERIODS = {
  today: (today) => [today, today],
  yesterday: (today) => [addDays(today, -1), addDays(today, -1)],
  last7Days: (today) => [addDays(today, -6), today],
  last30Days: (today) => [addDays(today, -29), today],
  last90Days: (today) => [addDays(today, -89), today],
  next7Days: (today) => [today, addDays(today, 6)],
  next30Days: (today) => [today, addDays(today, 29)],
  thisWeek: weekOf,
  lastWeek: (today) => weekOf(addDays(today, -7)),
  thisMonth: (today) => monthsAround(today, 1, 0),
  lastMonth: (today) => monthsAround(today, 1, -1),
  thisQuarter: (today) => monthsAround(today, 3, 0),
  lastQuarter: (today) => monthsAround(today, 3, -1),
  thisYear: (today) => monthsAround(today, 12, 0),
  lastYear: (today) => monthsAround(today, 12, -1),
} satisfies Record<string, (today: string) => Days>;

export type Period = keyof typeof PERIODS;

export function isPeriod(name: unknown): name is Period {
  return typeof name === 'string' && Object.hasOwn(PERIODS, name);
}

function weekOf(day: string): Days {
  const monday = addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
  return [monday, addDays(monday, 6)];
}

/** The month, quarter or year that holds a day, or the one that is `shift` of them away. */
function monthsAround(day: string, length: number, shift: number): Days {
  const date = new Date(day);
  const first = (Math.floor(date.getUTCMonth() / length) + shift) * length;
  const startOf = (month: number): string =>
    new Date(Date.UTC(date.getUTCFullYear(), month)).toISOString().slice(0, 10);
  return [startOf(first), addDays(startOf(first + length), -1)];
}
