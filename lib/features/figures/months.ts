import { plainTextOf } from '@/lib/operations/rows';
import type { Json } from '@/lib/values/json';
import { formatDay, impossibilityOf, readMoment } from '@/lib/values/moment';

/** Counted from January of the year 0. A date is in the month that it is written in, whatever its zone. */
export function monthOf(value: Json | undefined): number | null {
  const moment = readMoment(plainTextOf(value) ?? '');
  if (!moment?.day || impossibilityOf(moment)) return null;
  return Number(moment.day.slice(0, 4)) * 12 + Number(moment.day.slice(5, 7)) - 1;
}

export function nameOfMonth(month: number): string {
  return formatDay(`${Math.floor(month / 12)}-${(month % 12) + 1}-1`).replace('1 ', '');
}
