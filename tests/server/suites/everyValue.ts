import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringifyExact } from '@/lib/values/exactJson';
import { HIDDEN_FORMS, VALUE_TYPES, VALUES } from '../support/pgValues';
import { type Backend, servedSchema } from '../support/served';

const TYPES = Object.keys(VALUES);
const COLUMNS = TYPES.map((_type, index) => `c${index}`);
const FILE = COLUMNS[TYPES.indexOf('bytea')];
const SELECTION = COLUMNS.map((name) => (name === FILE ? `${name} { url }` : name)).join(' ');
const DEFINITION = `id integer primary key, ${TYPES.map((type, index) => `c${index} ${type}`)}`;
const ROWS = 60;

export function describeEveryValue(backend: () => Backend) {
  describe('every value that PostgreSQL can store', () => {
    const api = servedSchema(
      backend,
      'v',
      `${VALUE_TYPES};
      create table sources (${DEFINITION});
      create table copies (${DEFINITION});
      create table floats (id serial primary key, single real, double float8);
      create table narrows (id integer primary key, short varchar(3), name name, months interval month, clock timetz(0),
        span interval, pair pair, nested nested, pairs pair[], during tsrange, spot point, grid numeric(5, 2)[][])`,
    );
    const write = (field: string, input: string, rows: unknown) =>
      api().get(`mutation($rows: [${input}!]!) { ${field}(rows: $rows) { id } }`, stringifyExact({ rows }));

    /** PostgreSQL's own text of each cell, by its type. */
    const dump = (table: string) =>
      api().sql(`set datestyle = iso; set intervalstyle = postgres; set extra_float_digits = 3;
        select ${TYPES.map((type, index) => `case when num_nulls(c${index}) = 0 then '=' || format('%s', c${index}) end as "${type.replaceAll('"', "'")}"`)}
        from v.${table} order by id`);

    async function fill(values: object) {
      const literal = (value) => (value === null ? 'null' : `'${value.replaceAll("'", "''")}'`);
      const row = fc.tuple(
        ...TYPES.map((type) => fc.option(values[type] ?? fc.constant(null), { freq: 12 })),
      );
      const rows = fc.sample(row, { seed: 1, numRuns: ROWS, unbiased: true });
      await api().sql(`set datestyle = iso; truncate v.sources, v.copies;
        insert into v.sources values ${rows.map((cells, id) => `(${id}, ${cells.map(literal)})`)}`);
      const { nodes } = await api().get(`{ vSources(first: ${ROWS}) { nodes { id ${SELECTION} } } }`);
      return nodes.map((node) => ({ ...node, [FILE]: node[FILE]?.url ?? null }));
    }

    test('is copied unchanged, many rows at once and one by one', async () => {
      const rows = await fill(VALUES);
      await write('createManyVCopies', 'VCopyCreateInput', rows);
      expect(await dump('copies')).toEqual(await dump('sources'));

      await api().sql('truncate v.copies');
      for (const row of rows) await write('createManyVCopies', 'VCopyCreateInput', [row]);
      expect(await dump('copies')).toEqual(await dump('sources'));
    });

    test.each([
      ['in its usual form', VALUES],
      ['in a form that the API does not show', HIDDEN_FORMS],
    ])('is written back unchanged %s', async (_name, values) => {
      const rows = (await fill(values)).map(({ id, ...patch }) => ({ id, patch }));
      const before = await dump('sources');
      await write('updateManyVSources', 'VSourceUpdateInput', rows);
      for (const row of rows.slice(0, 20)) await write('updateManyVSources', 'VSourceUpdateInput', [row]);
      expect(await dump('sources')).toEqual(before);
    });

    test('can be sorted by, and paged past', async () => {
      await fill(VALUES);
      const { inputFields } = await api().get('{ __type(name: "VSourceOrderBy") { inputFields { name } } }');
      for (const { name } of inputFields) {
        const page = (after) =>
          api().get(
            `query($after: String) { vSources(orderBy: { ${name}: ASC }, first: 30, after: $after) { nodes { id } pageInfo { endCursor } } }`,
            { after },
          );
        const first = await page(null);
        const ids = [...first.nodes, ...(await page(first.pageInfo.endCursor)).nodes].map(({ id }) => id);
        expect([name, new Set(ids).size]).toEqual([name, ROWS]);
      }
    });

    test('includes every power of two, whose shortest digits are the hardest to tell', async () => {
      await api().sql(`insert into v.floats (single, double)
        select case when n between -149 and 127 then 2::float8 ^ n end, 2::float8 ^ n from generate_series(-1074, 1023, 1) n`);
      for (const from of [0, 1000, 2000]) {
        const filter = `{ id: { gt: ${from}, lte: 2098 } }`;
        const { nodes } = await api().get(
          `{ vFloats(first: 1000, filter: ${filter}) { nodes { single double } } }`,
        );
        await write('createManyVFloats', 'VFloatCreateInput', nodes);
      }
      expect(await api().sql('select distinct count(*)::int from v.floats group by single, double')).toEqual([
        { count: 2 },
      ]);
    });

    test.each([
      ['short', 'ab   ', 'too long'],
      ['name', 'x'.repeat(64), 'too long'],
      ['months', '1 mon 2 days', 'rounded'],
      ['clock', '10:00:00.5+01', 'rounded'],
      ['span', '00:00:00.0000001', 'rounded'],
      ['span', '0.0000001 seconds', 'rounded'],
      ['pair', '(1.005,"a,b",)', 'rounded'],
      ['nested', '("(1.005,,)",)', 'rounded'],
      ['pairs', '{NULL,"(1.005,,)"}', 'rounded'],
      ['during', '["2031-01-01 00:00:00.0000001",)', 'rounded'],
      ['spot', '(9007199254740993,0)', 'rounded'],
      ['grid', '{{1},{1.005}}', 'rounded'],
    ])('%s refuses %j rather than change it', async (field, value, message) => {
      const create = 'mutation($input: VNarrowCreateInput!) { createVNarrow(input: $input) { id } }';
      expect(await api().failure(create, { input: { id: 1, [field]: value } })).toMatchObject({
        field,
        message: expect.stringContaining(message),
      });
      expect(await api().sql('select from v.narrows')).toEqual([]);
    });
  });
}
