import { expect, it } from 'vitest';
import { plainKindOf } from '@/lib/model/schema/scalarKind';
import { traitsOf } from '@/lib/values/kinds';
import { leafProblem } from '@/lib/values/leafProblem';
import { SCALAR_KINDS } from '@/lib/values/valueType';

it('gives no two kinds the same rank, which would leave a scalar’s kind to the order of the rows', () => {
  const ranks = SCALAR_KINDS.flatMap((kind) => traitsOf(kind).scalarName?.rank ?? []);
  expect(new Set(ranks).size).toBe(ranks.length);
});

it.each([
  ['DateTime', 'timestamp'],
  ['BigInt', 'bigInt'],
  ['BigFloat', 'decimal'],
  ['FileUpload', 'file'],
  ['Mystery', 'text'],
])('takes the scalar %s for a %s', (scalar, kind) => {
  expect(plainKindOf(scalar)).toBe(kind);
});

it.each(SCALAR_KINDS.filter((kind) => traitsOf(kind).example !== undefined))(
  'has an example of %s that passes its own check',
  (kind) => {
    const type = { kind, scalar: 'Custom', nullable: false };
    expect(leafProblem(traitsOf(kind).example, type, { enums: {}, inputs: {} })).toBeUndefined();
  },
);
