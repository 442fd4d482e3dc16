import type { Grouping, Question } from '@/lib/features/figures/figures';
import type { Collection } from '@/lib/model/types';
import { humanise } from '@/lib/values/humanise';
import { isInFamily, KINDS, traitsOf } from '@/lib/values/kinds';
import { isNumberKind } from '@/lib/values/numbers';
import type { Measure, PinField, Shape } from './pin';

export const LIST_LENGTH = 5;

export function fieldsUsedBy(shape: Shape): string[] {
  if (shape.kind === 'note') return [];
  if (shape.kind === 'list') return shape.detail === null ? [shape.label] : [shape.label, shape.detail];
  const measured = shape.measure.kind === 'count' ? [] : [shape.measure.field];
  return shape.kind === 'number' ? measured : [shape.grouping.field, ...measured];
}

export function questionOf(shape: Extract<Shape, { measure: Measure }>): Question {
  return {
    sumOf: shape.measure.kind === 'sum' ? shape.measure.field : undefined,
    by: shape.kind === 'number' ? undefined : shape.grouping,
  };
}

/** The label comes first. Secrets are left out, as a pin's values are stored and shown. */
export function pinnableFieldsOf({ fields, labelField }: Collection): PinField[] {
  return fields
    .filter(({ secret, recordOnly, type }) => !secret && !recordOnly && !traitsOf(type.kind).isRich)
    .sort((a, b) => Number(b.name === labelField) - Number(a.name === labelField))
    .map(({ name, type: { kind } }) => {
      const isDay = isInFamily(kind, 'moment') && KINDS[kind].hasDay;
      return { name, label: humanise(name), holds: isDay ? 'day' : isNumberKind(kind) ? 'number' : 'other' };
    });
}

/** Figures come first, and only where one number is wanted. */
export function measuresOf(fields: PinField[], kind: Shape['kind']): Measure[] {
  const holding = (content: PinField['holds']): string[] =>
    fields.filter(({ holds }) => holds === content).map(({ name }) => name);
  return [
    ...(kind === 'number' ? holding('figure') : []).map((field): Measure => ({ kind: 'figure', field })),
    { kind: 'count' },
    ...holding('number').map((field): Measure => ({ kind: 'sum', field })),
  ];
}

/** Months come first. */
export function groupingsOf(fields: PinField[]): Grouping[] {
  return [
    ...fields.filter(({ holds }) => holds === 'day').map(({ name }) => ({ field: name, byMonth: true })),
    ...rowFieldsOf(fields).map((field) => ({ field, byMonth: false })),
  ];
}

export function rowFieldsOf(fields: PinField[]): string[] {
  return fields.filter(({ holds }) => holds !== 'figure').map(({ name }) => name);
}

/** One shape of each kind that these fields allow, with its likeliest choices. */
export function shapesFor(fields: PinField[]): Shape[] {
  const [measure = { kind: 'count' }] = measuresOf(fields, 'number');
  const [label] = rowFieldsOf(fields);
  const [grouping] = groupingsOf(fields);
  const ofRows: Shape[] =
    label && grouping
      ? [
          { kind: 'list', label, detail: null },
          { kind: 'bar', measure: { kind: 'count' }, grouping },
          { kind: 'line', measure: { kind: 'count' }, grouping },
        ]
      : [];
  return [{ kind: 'number', measure }, ...ofRows, { kind: 'note', text: '' }];
}
