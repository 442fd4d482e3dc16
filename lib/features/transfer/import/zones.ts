import { instantIn, isZone } from '@/lib/values/days';
import type { Json } from '@/lib/values/json';
import { readMoment, writeMoment } from '@/lib/values/moment';
import { blankMoment } from '@/lib/values/pickMoment';
import type { ValueType } from '@/lib/values/valueType';

const OFFSET = /^[+-](?:[01]\d|2[0-3]):[0-5]\d$/;

/** A zone's name, such as `Europe/Paris`, or a fixed offset. */
export function isZoneOrOffset(zone: string): boolean {
  return OFFSET.test(zone) || isZone(zone);
}

/** True for a time that names no zone, in a field whose values have one. `like` is one of those. */
export function lacksZone(value: Json, type: ValueType, like: Json | undefined): value is string {
  if (type.kind !== 'timestamp' || typeof value !== 'string') return false;
  const moment = readMoment(value);
  return Boolean(moment?.day) && !moment?.zone && blankMoment(type.kind, type.scalar, like).zone !== '';
}

/** The instant at which a zone's clocks show this time. A day alone stands for its start. */
export function inZone(text: string, zone: string): string {
  const { day = '', clock = '', fraction = '' } = readMoment(text) ?? {};
  const whole = { day, separator: 'T', clock: (clock || '00:00').padEnd(8, ':00'), fraction };
  if (OFFSET.test(zone)) return writeMoment({ ...whole, zone });
  return `${new Date(instantIn(zone, `${day}T${whole.clock}`)).toISOString().slice(0, 19)}${fraction}Z`;
}
