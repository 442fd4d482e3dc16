import { formatDay } from '@/lib/values/moment';
import type { DateStyle } from './settings';

/** A day such as `2026-11-03` in a style. Only its spelling changes, so no time zone can shift it. */
export function dayIn(style: DateStyle, day: string): string {
  if (style === 'day first') return formatDay(day);
  if (style === 'month first') return formatDay(day).replace(/^(\d+) (\w+)/, '$2 $1,');
  return day;
}
