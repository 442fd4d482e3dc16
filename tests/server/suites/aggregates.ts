import { describe, expect, test } from 'vitest';
import { type Backend, serve, servedSchema } from '../support/served';

export function describeAggregates(backend: () => Backend) {
  describe('aggregates', () => {
    const api = servedSchema(
      backend,
      'a',
      `create type state as enum ('new', 'paid');
      create table shops (id integer primary key);
      create table sales (id serial primary key, shop_id integer references shops, state state, total numeric, units bigint,
        weight float8, tip money, day date, at timestamptz);
      insert into shops values (1), (2), (3);
      insert into sales (shop_id, state, total, units, weight, tip, day, at) values
        (1, 'paid', 100000000000000000001, 9223372036854775807, 0.1, 0.10, '2031-01-31', '2031-01-31 16:00Z'),
        (1, 'new', 100000000000000000002, 9223372036854775807, 0.2, 0.25, '2031-02-02', '2031-01-31 14:00Z'),
        (2, 'paid', null, null, null, null, '2031-02-03', null)`,
    );
    const groups = async (args: string, fields: string) =>
      (await api().get(`{ aSales { groups(${args}) { ${fields} } } }`)).groups;

    test('are exact, and cover every page', async () => {
      const fields =
        'count sum { total units weight tip } avg { total weight } min { total day } max { units at }';
      expect((await api().get(`{ aSales(first: 1) { aggregate { ${fields} } } }`)).aggregate).toEqual({
        count: 3,
        sum: { total: '200000000000000000003', units: '18446744073709551614', weight: '0.3', tip: '0.35' },
        avg: { total: '100000000000000000001.5', weight: '0.15' },
        min: { total: '100000000000000000001', day: '2031-01-31' },
        max: { units: '9223372036854775807', at: '2031-01-31T16:00:00+00:00' },
      });
    });

    test('of no rows are null', async () => {
      const query =
        '{ aSales(filter: { shop: { id: { eq: 3 } } }) { aggregate { count sum { total } avg { total } } } }';
      expect(await api().get(query)).toEqual({
        aggregate: { count: 0, sum: { total: null }, avg: { total: null } },
      });
    });

    test('are grouped by columns', async () => {
      expect(await groups('by: [{ state: VALUE }, { shopId: VALUE }]', 'key { state shopId } count')).toEqual(
        [
          { key: { state: 'NEW', shopId: 1 }, count: 1 },
          { key: { state: 'PAID', shopId: 1 }, count: 1 },
          { key: { state: 'PAID', shopId: 2 }, count: 1 },
        ],
      );
    });

    test.each([
      ['day: DAY', { '2031-01-31': 1, '2031-02-02': 1, '2031-02-03': 1 }],
      ['day: WEEK', { '2031-01-27': 2, '2031-02-03': 1 }],
      ['day: MONTH', { '2031-01-01': 1, '2031-02-01': 2 }],
      ['day: YEAR', { '2031-01-01': 3 }],
    ])('are grouped by %s', async (by, counts) => {
      const found = await groups(`by: { ${by} }`, 'key { day } count');
      expect(found.map(({ key, count }) => [key.day, count])).toEqual(Object.entries(counts));
    });

    test('begin a month in the zone that is asked for', async () => {
      const months = async (zone) =>
        (await groups(`by: { at: MONTH }, timeZone: ${zone}`, 'key { at }')).map(({ key }) => key.at);
      expect(await months(null)).toEqual(['2031-01-01T00:00:00+00:00', null]);
      expect(await months('"Asia/Tokyo"')).toEqual([
        '2030-12-31T15:00:00+00:00',
        '2031-01-31T15:00:00+00:00',
        null,
      ]);
    });

    test('of related rows take one statement for all of their parents', async () => {
      const before = api().reads();
      const { nodes } = await api().get(
        '{ aShops { nodes { aSales { aggregate { count } groups(by: { state: VALUE }) { count } } } } }',
      );
      expect(nodes.map(({ aSales }) => [aSales.aggregate.count, aSales.groups.length])).toEqual([
        [2, 2],
        [1, 1],
        [0, 0],
      ]);
      expect(api().reads() - before).toBe(3);
    });

    test.each([
      ['by: { state: VALUE }) { key { day }', 'day is not part of'],
      ['by: [{ day: DAY }, { day: YEAR }]) { count', 'only once'],
      ['by: { at: DAY }, timeZone: "Nowhere") { count', 'not recognized'],
    ])('refuse groups(%s }', async (call, message) => {
      expect(await api().failure(`{ aSales { groups(${call} } } }`)).toMatchObject({
        code: 'BAD_USER_INPUT',
        message: expect.stringContaining(message),
      });
    });

    test('are refused rather than cut short', async () => {
      const limited = await serve(backend(), { schemas: ['a'], limits: { requestRows: 2 } });
      const { code } = await limited
        .failure('{ aSales { groups(by: { id: VALUE }) { count } } }')
        .finally(limited.close);
      expect(code).toBe('LIMIT_EXCEEDED');
    });
  });
}
