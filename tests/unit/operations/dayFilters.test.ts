import { afterEach, expect, test, vi } from 'vitest';
import { filtersFromJson } from '@/lib/features/table/filterJson';
import { listOperation } from '@/lib/operations/loadPage';
import { refineRows } from '@/lib/operations/localRows';
import { PERIODS } from '@/lib/values/periods';
import { apiOf } from '@/tests/support/schemas/api';

const { model, collection } = apiOf(`
  scalar DateTime scalar LocalDateTime
  type Order { id: ID! placedAt: DateTime openedAt: LocalDateTime }
  input Moments { gte: DateTime lt: DateTime }
  input LocalMoments { gte: LocalDateTime lt: LocalDateTime }
  input OrderFilter { placedAt: Moments openedAt: LocalMoments }
  type Query { orders(where: OrderFilter): [Order] }`);

function boundsOf(filter) {
  const { variables } = listOperation(model, collection(), { filters: filtersFromJson([filter]) });
  return Object.values(variables.where[filter[0]]);
}

afterEach(() => vi.useRealTimers());

test.each([
  ['UTC', '2031-05-29', ['2031-05-29T00:00:00Z', '2031-05-30T00:00:00Z']],
  ['Asia/Kathmandu', '2031-05-29', ['2031-05-28T18:15:00Z', '2031-05-29T18:15:00Z']],
  ['Europe/Paris', '2024-03-31', ['2024-03-30T23:00:00Z', '2024-03-31T22:00:00Z']],
  ['Europe/Paris', '2024-10-27', ['2024-10-26T22:00:00Z', '2024-10-27T23:00:00Z']],
  // Its clocks went from 23:59 to 01:00.
  ['America/Santiago', '2024-09-08', ['2024-09-08T04:00:00Z', '2024-09-09T03:00:00Z']],
])('in %s, %s is its whole day', (zone, day, bounds) => {
  expect(boundsOf(['placedAt', 'equals', day, { zone }])).toEqual(bounds);
});

test('“at most” a day keeps that day, on the server and on loaded rows', () => {
  const filter = ['placedAt', 'atMost', '2031-05-29', { zone: 'America/New_York' }];
  expect(boundsOf(filter)).toEqual(['2031-05-30T04:00:00Z']);
  const rows = [{ placedAt: '2031-05-30T05:59:59.999999+02:00' }, { placedAt: '2031-05-30T04:00:00Z' }];
  expect(refineRows(collection(), rows, { filters: filtersFromJson([filter]) })).toEqual([rows[0]]);
});

test('a time that names no zone is in the filter’s, and one that does is sent as it is', () => {
  const zone = { zone: 'Asia/Tokyo' };
  expect(boundsOf(['placedAt', 'atLeast', '2031-05-06 07:08', zone])).toEqual(['2031-05-05T22:08:00Z']);
  expect(boundsOf(['placedAt', 'atLeast', '2031-05-06T07:08:00+01:00', zone])).toEqual([
    '2031-05-06T07:08:00+01:00',
  ]);
});

test('a field that holds no offset is compared by the clock, in its own spelling', () => {
  const zone = 'Asia/Tokyo';
  expect(boundsOf(['openedAt', 'atMost', '2031-05-29', { zone }])).toEqual(['2031-05-30T00:00:00']);
  const like = '2000-01-01 00:00:00';
  expect(boundsOf(['placedAt', 'atMost', '2031-05-29', { zone, like }])).toEqual(['2031-05-30 00:00:00']);
});

test('a period is worked out when it is used, from the day that it is in its zone', () => {
  const today = ['placedAt', 'within', 'today', { zone: 'Asia/Tokyo' }];
  vi.setSystemTime('2031-05-29T14:59:00Z');
  expect(boundsOf(today)).toEqual(['2031-05-28T15:00:00Z', '2031-05-29T15:00:00Z']);
  vi.setSystemTime('2031-05-29T15:00:00Z');
  expect(boundsOf(today)).toEqual(['2031-05-29T15:00:00Z', '2031-05-30T15:00:00Z']);
});

test.each([
  ['last7Days', '2024-03-25', '2024-03-31'],
  ['thisWeek', '2024-03-25', '2024-03-31'],
  ['lastWeek', '2024-03-18', '2024-03-24'],
  ['lastMonth', '2024-02-01', '2024-02-29'],
  ['lastQuarter', '2023-10-01', '2023-12-31'],
  ['thisYear', '2024-01-01', '2024-12-31'],
])('on Sunday 31 March 2024, %s is from %s to %s', (period, first, last) => {
  expect(PERIODS[period]('2024-03-31')).toEqual([first, last]);
});

test.each([
  [['placedAt', 'within', 'someday']],
  [['placedAt', 'equals', '2031-05-29', { zone: 'Moon/Base' }]],
  [['placedAt', 'between', ['2031-05-29']]],
  [['lines', 'some', ['sku', 'resembles', 'a']]],
  [{ anyOf: [] }],
])('%j is damaged, and not read as a wider filter', (filter) => {
  expect(filtersFromJson([filter])).toBeUndefined();
});
