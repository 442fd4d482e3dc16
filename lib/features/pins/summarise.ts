import type { Group } from '@/lib/features/figures/figures';
import { shown } from '@/lib/features/figures/labels';
import { Tally } from '@/lib/features/figures/Tally';
import type { Row } from '@/lib/operations/rows';
import { sum } from '@/lib/values/arithmetic';
import { invalidInput } from '@/lib/values/failure';
import { own } from '@/lib/values/json';
import { digitsIn } from '@/lib/values/numbers';
import type { Dataset } from './dataset';
import type { Measure, PinValue, Shape } from './pin';
import { measured, seriesOf } from './series';
import { fieldsUsedBy, LIST_LENGTH, questionOf } from './shapes';

export type ReadShape = Exclude<Shape, { kind: 'note' }>;

export function summarise({ rows, figures, caveat }: Dataset, shape: ReadShape): PinValue {
  if (shape.kind === 'number' && shape.measure.kind === 'figure') {
    const digits = digitsIn(own(figures, shape.measure.field));
    if (digits === undefined) throw invalidInput(`The answer has no number at ${shape.measure.field}.`);
    return { kind: 'number', digits, caveat: null };
  }

  // A saved query can be edited after it was pinned. Under a null, its inner fields are rightly absent.
  const lost = fieldsUsedBy(shape).find(
    (field) =>
      rows.length > 0 && !rows.flatMap(Object.keys).some((name) => `${field}.`.startsWith(`${name}.`)),
  );
  if (lost) throw invalidInput(`The rows no longer have ${lost}.`);

  return shape.kind === 'list'
    ? listOf(rows, shape, caveat)
    : valueOfGroups(new Tally(questionOf(shape)).add(rows).groups, shape, caveat);
}

export function listOf(
  rows: Row[],
  shape: Extract<Shape, { kind: 'list' }>,
  caveat: string | null,
): PinValue {
  const items = rows.slice(0, LIST_LENGTH).map((row) => ({
    label: shown(own(row, shape.label)),
    detail: shape.detail === null ? '' : shown(own(row, shape.detail)),
  }));
  return { kind: 'list', items, caveat };
}

export function valueOfGroups(
  groups: Group[],
  shape: Extract<Shape, { measure: Measure }>,
  caveat: string | null,
): PinValue {
  if (shape.kind === 'number') return { kind: 'number', digits: measured(groups[0], shape.measure), caveat };
  const { points, caveats } = seriesOf(groups, shape);
  return { kind: 'series', points, caveat: [caveat, ...caveats].filter(Boolean).join(' · ') || null };
}

/** The exact, signed difference between two numbers, or null if there is none. */
export function changeBetween(before: PinValue | undefined, after: PinValue): string | null {
  if (before?.kind !== 'number' || after.kind !== 'number' || before.isPartial || after.isPartial)
    return null;
  const change = sum([after.digits, `-${before.digits}`.replace('--', '')]);
  if (change === null || !/[1-9]/.test(change)) return null;
  return change.startsWith('-') ? change : `+${change}`;
}
