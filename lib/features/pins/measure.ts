import { plainTextOf, type Row } from '@/lib/operations/rows';
import { sum } from '@/lib/values/arithmetic';
import { excerpt } from '@/lib/values/excerpt';
import { invalidInput } from '@/lib/values/failure';
import { type Json, own } from '@/lib/values/json';
import { isReference, keyTextOf } from '@/lib/values/reference';
import type { Measure } from './pin';

/** The rows' count, or a field's exact sum over them. */
export function measured(rows: Row[], measure: Measure): string {
  if (measure.kind === 'count') return String(rows.length);
  const total = sum([0, ...rows.map((row) => own(row, measure.field))]);
  if (total === null) throw invalidInput(`${measure.field} holds something that cannot be added up.`);
  return total;
}

export function shown(value: Json | undefined): string {
  return excerpt((isReference(value) ? (value.label ?? keyTextOf(value)) : plainTextOf(value)) ?? 'None');
}
