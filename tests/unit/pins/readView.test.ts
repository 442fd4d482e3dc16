import { buildSchema, graphql } from 'graphql';
import { describe, expect, it } from 'vitest';
import { readView } from '@/lib/features/pins/readView';
import { pinnableFieldsOf } from '@/lib/features/pins/shapes';
import { parametersOf } from '@/lib/features/table/viewState';
import { inferModel } from '@/lib/model/infer';

const SCHEMA = buildSchema(`
  type Sale { id: ID!, amount: Int, password: String }
  type Query { sales(limit: Int, offset: Int): [Sale!]! }
`);
const model = inferModel(SCHEMA);
const SUM = { kind: 'number', measure: { kind: 'sum', field: 'amount' } };

function read(amounts, shape, view = {}, shouldStop = undefined) {
  const sales = amounts.map((amount, id) => ({ id, amount }));
  return readFrom(
    SCHEMA,
    ({ limit, offset = 0 }) => sales.slice(offset, offset + limit),
    shape,
    view,
    shouldStop,
  );
}

async function readFrom(schema, sales, shape, view = {}, shouldStop = undefined) {
  const rootValue = { sales };
  const execute = async ({ document, variables }) =>
    JSON.parse(
      JSON.stringify(await graphql({ schema, rootValue, source: document, variableValues: variables })),
    );
  const source = { kind: 'view', collectionId: 'sales', parameters: parametersOf(view) };
  return readView({ execute, model: inferModel(schema) }, source, shape, shouldStop);
}

function afterPages(count) {
  let pages = 0;
  return () => ++pages === count;
}

describe('a pinned view', () => {
  it('names an enum’s values as the table does, after filtering by their own names', async () => {
    const schema = buildSchema(
      'enum State { ON_HOLD, SENT } type Sale { id: ID!, state: State } type Query { sales: [Sale!]! }',
    );
    const sales = ['ON_HOLD', 'SENT', 'ON_HOLD'].map((state, id) => ({ id, state }));
    const shape = { kind: 'bar', measure: { kind: 'count' }, grouping: { field: 'state', byMonth: false } };
    const filters = [{ field: 'state', operator: 'equals', value: 'ON_HOLD' }];
    expect((await readFrom(schema, sales, shape, { filters })).points).toEqual([
      { label: 'On hold', digits: '2' },
    ]);
  });

  it('applies over every page the filter and order that the API cannot', async () => {
    const amounts = Array.from({ length: 600 }, (_, index) => index);
    const view = {
      filters: [{ field: 'amount', operator: 'atLeast', value: 598 }],
      sort: [{ field: 'amount', direction: 'descending' }],
    };
    expect(await read(amounts, SUM, view)).toMatchObject({ digits: '1197', caveat: null });
    const { items } = await read(amounts, { kind: 'list', label: 'amount', detail: null }, view);
    expect(items.map(({ label }) => label)).toEqual(['599', '598']);
  });

  it('adds up every row, however many there are', async () => {
    expect(await read(Array(11_000).fill(3), SUM)).toEqual({ kind: 'number', digits: '33000', caveat: null });
  });

  it('is partial when its time is up', async () => {
    expect(await read(Array(11_000).fill(1), SUM, {}, afterPages(5))).toMatchObject({
      digits: '5000',
      isPartial: true,
      caveat: 'Partial. Only 5,000 rows were read.',
    });
  });

  it.each([
    [730, '100', true],
    [73, '73', undefined],
  ])(
    'counts %i rows of a list that is capped at 100 and has no paging',
    async (length, digits, isPartial) => {
      const capped = buildSchema('type Sale { id: ID! } type Query { sales(first: Int): [Sale!]! }');
      const sales = ({ first }) => Array.from({ length: Math.min(first, length, 100) }, (_, id) => ({ id }));
      const value = await readFrom(capped, sales, { kind: 'number', measure: { kind: 'count' } });
      expect([value.digits, value.isPartial]).toEqual([digits, isPartial]);
    },
  );

  it('reads the latest months first, and leaves out the one that it stopped in', async () => {
    const dated = buildSchema(`
      scalar Date
      enum SaleOrder { ID_ASC, ID_DESC, DAY_ASC, DAY_DESC }
      type Sale { id: ID!, day: Date! }
      type Query { sales(limit: Int, offset: Int, orderBy: [SaleOrder!]): [Sale!]! }
    `);
    const all = Array.from({ length: 8000 }, (_, id) => ({
      id,
      day: `2031-0${1 + Math.floor(id / 2000)}-01`,
    }));
    const sales = ({ limit, offset = 0, orderBy }) =>
      (orderBy?.[0] === 'DAY_DESC' ? all.toReversed() : all).slice(offset, offset + limit);
    const shape = { kind: 'bar', measure: { kind: 'count' }, grouping: { field: 'day', byMonth: true } };
    expect(await readFrom(dated, sales, shape, {}, afterPages(5))).toMatchObject({
      points: [
        { label: 'Mar 2031', digits: '2000' },
        { label: 'Apr 2031', digits: '2000' },
      ],
      caveat: 'Partial. Only 5,000 rows were read.',
    });
  });

  it('fails rather than sum a column with holes, or drop a filter', async () => {
    await expect(read([1, new Error('Forbidden')], SUM)).rejects.toThrow('amount could not be read');
    const filters = [{ field: 'gone', operator: 'isNull' }];
    await expect(read([1], SUM, { filters })).rejects.toThrow('no longer has the field gone');
  });

  it('offers no secret field', () => {
    expect(
      pinnableFieldsOf(model.collections[0])
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['amount', 'id']);
  });
});
