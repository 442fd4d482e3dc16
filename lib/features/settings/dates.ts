import { formatDay } from '@/lib/values/moment';
import type { DateStyle } from './settings';

/** A day such as `2026-11-03` in a style. Only its spelling changes, so no time zone can shift it. */
export function dayIn(style: DateStyle, day: string): string {
  if (style === 'day first') return formatDay(day);
  if (style === 'month first') return formatDay(day).replace(/^(\d+) (\w+)/, '$2 $1,');
  return day;
}

/** A date or a timestamp in a style, to the minute. Any other text stays as it is. */
export function withDayIn(style: DateStyle, text: string): string {
  const [, day, clock] =
    /^(\d{4}-(?:0[1-9]|1[0-2])-[0-3]\d)(?:[T ](\d\d:\d\d)[\d:.]*(?:Z|[+-][\d:]+)?)?$/.exec(text) ?? [];
  return day && style !== 'as sent' ? [dayIn(style, day), clock].join(' ').trim() : text;
}
