import { isLabelledReference } from '@/lib/operations/form';
import { dataUrlIn } from '@/lib/operations/inputValues';
import type { Task } from '@/lib/session/jobs/job';
import { grouped } from '@/lib/values/counted';
import { stringifyExact } from '@/lib/values/exactJson';
import { isEmpty, type Json, own } from '@/lib/values/json';
import { describeKey, isReference, keyTextOf } from '@/lib/values/reference';
import type { DryRun, Reason } from './findings';

export interface Difference {
  field: string;
  /** Undefined in a new record, and where the API does not give the value. */
  before: Json | undefined;
  after: Json;
}

export function countsOf({
  tasks,
  unchanged,
  refused,
}: DryRun): Record<'create' | 'update' | 'unchanged' | 'refused', number> {
  const create = tasks.filter(({ kind }) => kind === 'create').length;
  return { create, update: tasks.length - create, unchanged, refused: refused.length };
}

export function describeCounts(run: DryRun): string {
  const { create, update, unchanged, refused } = countsOf(run);
  return `${grouped(create)} to create, ${grouped(update)} to update, ${grouped(unchanged)} unchanged, ${grouped(refused)} refused`;
}

export function differencesIn({ before, after }: Pick<Task, 'before' | 'after'>): Difference[] {
  return Object.entries(after).map(([field, value]) => ({ field, before: own(before, field), after: value }));
}

export function describeReasons(reasons: Reason[]): string {
  return reasons.map(({ column, message }) => (column ? `${column}: ${message}` : message)).join(' ');
}

export function nameOf({ key, label }: Pick<Task, 'key' | 'label'>): string {
  return label || (key ? describeKey({ key, label }) : '');
}

/** On one line, with text in quotes so that it cannot pass for null or a number. */
export function describeValue(value: Json): string {
  if (typeof value !== 'object' && !dataUrlIn(value)) return JSON.stringify(value);
  const isRelation = isReference(value) && Object.hasOwn(value, 'label');
  if (Array.isArray(value) && value.some(isLabelledReference))
    return `[${value.map(describeValue).join(', ')}]`;
  if (typeof value === 'string') return '(a file)';
  if (!isRelation) return stringifyExact(value);
  return isEmpty(value.key) ? `${value.label ?? 'a record'} (new)` : keyTextOf(value);
}
