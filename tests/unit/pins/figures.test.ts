import { buildSchema } from 'graphql';
import { describe, expect, it } from 'vitest';
import { readFigures } from '@/lib/features/figures/readFigures';
import { isDue, REFRESH_INTERVAL_MS } from '@/lib/features/pins/pin';
import { inferModel } from '@/lib/model/infer';
import { average } from '@/lib/values/arithmetic';
import { connectSession, sessionOf } from '@/tests/support/session';
import { sqlApis } from '@/tests/support/sqlApi';

const ALL = { columns: [] };
const BY_STATE = { field: 'state', byMonth: false };

describe('on PostgreSQL', () => {
  const serve = sqlApis();

  it.each([
    ['aggregates', { sumOf: 'amount' }, 'null'],
    ['aggregates', { sumOf: 'amount', by: BY_STATE }, 'upper(state::text)'],
    ['aggregates', { sumOf: 'amount', by: { field: 'paid', byMonth: false } }, 'paid'],
    ['rows', { sumOf: 'amount', by: { field: 'town', byMonth: false } }, 'town'],
    [
      'rows',
      { sumOf: 'amount', by: { field: 'day', byMonth: true } },
      '(extract(year from day) * 12 + extract(month from day) - 1)::int',
    ],
  ])('figures from %s are those of SQL for %j', async (from, question, value) => {
    const api = await serve(`
      create type state as enum ('new', 'sent', 'lost');
      create table sales (id int primary key, amount numeric, state state, paid boolean not null, town text, day date);
      insert into sales select n, case when n % 7 > 0 then 9007199254740993.01 * (n % 5 - 1) end,
        (array['new', 'sent'])[n % 3]::state, n % 4 = 0, nullif('T' || n % 6, 'T0'), date '2031-01-01' + n % 90
      from generate_series(1, 2600) n`);
    const view = { ...ALL, filters: [{ field: 'id', operator: 'greaterThan', value: 100 }] };
    const figures = await readFigures((await connectSession(api)).site('sales'), view, question);
    const expected = await api.sql(`
      select ${value}${value === 'null' ? '::text' : ''} as value, count(*)::int, count(amount)::int as filled, sum(amount)::text
      from sales where id > 100 group by 1`);
    expect(figures).toMatchObject({ from, partial: null });
    expect(new Set(figures.groups)).toEqual(new Set(expected));
  });
});

describe('aggregates of other shapes', () => {
  const ROW = 'scalar numeric type Sale { id: ID!, units: Int!, price: numeric!, weight: Float! }';
  const HASURA = `${ROW}
    type Sums { units: Int, price: numeric, weight: Float } type Fields { count: Int!, sum: Sums }
    type Aggregate { aggregate: Fields }
    type Query { sales(limit: Int, offset: Int): [Sale!]!, sales_aggregate(limit: Int): Aggregate! }`;

  it.each([
    ['Hasura', HASURA, { units: ['aggregate', 'sum', 'units'], price: ['aggregate', 'sum', 'price'] }],
    [
      'Directus',
      `${ROW} type Counts { id: Int } type Sums { units: Float, price: Float }
       type Aggregated { count: Counts, sum: Sums } type Query { sales: [Sale!]!, sales_aggregated: [Aggregated!]! }`,
      { units: ['sum', 'units'] },
    ],
    [
      'Prisma',
      `${ROW} type Counts { _all: Int! } type Sums { price: numeric }
       type Aggregate { _count: Counts, _sum: Sums } type Query { sales: [Sale!]!, aggregateSale: Aggregate! }`,
      { price: ['_sum', 'price'] },
    ],
    [
      'Dgraph',
      `${ROW} type Result { count: Int, unitsSum: Int, weightSum: Float }
       type Query { querySale: [Sale], aggregateSale: Result }`,
      { units: ['unitsSum'] },
    ],
  ])('are found as %s has them, but for sums of fractions as floats', (_name, sdl, fields) => {
    expect(inferModel(buildSchema(sdl)).collections[0].sums.fields).toEqual(fields);
  });

  it.each([
    ['is used', { count: 2, sum: { units: 7 } }, 'aggregates'],
    ['is not used when it overflows', { count: 2, sum: { units: 2 ** 40 } }, 'rows'],
  ])('a server’s sum %s', async (_what, aggregate, from) => {
    const all = [3, 4].map((units, id) => ({ id, units }));
    const rootValue = { sales: ({ offset = 0 }) => all.slice(offset), sales_aggregate: { aggregate } };
    const figures = await readFigures((await sessionOf(HASURA, rootValue)).site('sales'), ALL, {
      sumOf: 'units',
    });
    expect(figures).toEqual({
      from,
      partial: null,
      groups: [{ value: null, count: 2, filled: 2, sum: '7' }],
    });
  });
});

it.each([
  ['10.00', 4, '2.50'],
  ['1', 8, '0.125'],
  ['-2', 3, '-0.666666…'],
  ['18014398509481986', 2, '9007199254740993'],
])('the average of %s over %i is %s', (total, count, mean) => {
  expect(average(total, count)).toBe(mean);
});

it('a pin that took many requests waits longer for its next reading', () => {
  const dueAfter = (requests, intervals) =>
    isDue(
      { shape: { kind: 'number' } },
      { triedAt: 0, last: { value: { requests } } },
      intervals * REFRESH_INTERVAL_MS,
    );
  expect([dueAfter(20, 1), dueAfter(200, 9), dueAfter(200, 10)]).toEqual([true, false, true]);
});
