import { describe, expect, test } from 'vitest';
import { loadPage } from '@/lib/operations/loadPage';
import { loadRecord } from '@/lib/operations/loadRecord';
import { apiOf } from '@/tests/support/schemas/api';
import { addressIn, sessionOf } from '@/tests/support/session';

function fail(): never {
  throw new Error('Broken');
}

const sdlWith = (extra: string, lines = 'lines: [Line!]!') => `
  type Line { id: ID! sku: String quantity: Int extra: ${extra} }
  type Order { id: ID! code: String ${lines} }
  input LineInput { id: ID sku: String quantity: Int extra: String }
  input OrderInput { code: String lines: [LineInput!] }
  type Query { orders: [Order!]! order(id: ID!): Order }
  type Mutation { updateOrder(id: ID!, input: OrderInput!): Order }`;

const line = (number: number) => ({ id: `${number}`, sku: `S${number}`, quantity: number });
const ORDER = {
  id: '1',
  code: 'X7',
  lines: [
    { ...line(1), extra: 'gift' },
    { ...line(2), extra: fail },
  ],
};
const ROOT = { orders: [ORDER], order: ORDER, updateOrder: ORDER };
const PARTIAL = [{ field: 'lines', message: 'extra: Broken', isPartial: true }];

/** A server that fails as a whole, and does not say why, whenever it is asked for `name`. */
const crashingOn = (name: string, execute) => async (operation) =>
  operation.document.includes(name) ? { errors: [{ message: 'Broken' }] } : execute(operation);

describe('a field that fails inside a list', () => {
  test('is absent just where it failed', async () => {
    const { execute, model, collection, sent } = apiOf(sdlWith('String'), ROOT);
    const page = await loadPage(execute, model, collection('orders'), { columns: ['lines'] });
    expect(page.rows).toStrictEqual([{ id: '1', lines: [{ ...line(1), extra: 'gift' }, line(2)] }]);
    expect(page.failedColumns).toEqual(PARTIAL);
    expect(sent).toHaveLength(1);
  });

  test.each([
    ['its null spreads', (execute) => execute],
    ['the error does not say which it is', (execute) => crashingOn('extra', execute)],
  ])('is all that is lost when %s', async (_how, serve) => {
    const { execute, model, collection } = apiOf(sdlWith('String!'), ROOT);
    const page = await loadPage(serve(execute), model, collection('orders'), { columns: ['code', 'lines'] });
    expect(page.rows).toStrictEqual([{ id: '1', code: 'X7', lines: [line(1), line(2)] }]);
    expect(page.failedColumns).toEqual(PARTIAL);
  });

  test.each(['String', 'String!'])('costs no later page of that list, as a %s', async (extra) => {
    const all = Array.from({ length: 30 }, (_, index) => ({
      ...line(index),
      extra: index === 25 ? fail : 'x',
    }));
    const lines = ({ skip = 0 }) => all.slice(skip, skip + 10);
    const { execute, model, collection } = apiOf(sdlWith(extra, 'lines(skip: Int, take: Int): [Line!]!'), {
      orders: [{ id: '1', lines }],
    });
    const page = await loadPage(execute, model, collection('orders'), { columns: ['lines'] });
    expect(page.rows[0].lines.map(({ sku }) => sku)).toEqual(all.map(({ sku }) => sku));
    expect(page.rows[0].lines[25]).toStrictEqual(line(25));
    expect(page.failedColumns).toEqual(PARTIAL);
  });

  test('leaves a value that is shown, but never written back', async () => {
    const session = await sessionOf(sdlWith('String'), ROOT);
    const { row, failedFields } = await loadRecord(session.writer, addressIn('orders', '1'));
    expect(row).toStrictEqual({ id: '1', code: 'X7' });
    expect(failedFields).toMatchObject([{ ...PARTIAL[0], part: [line(1), line(2)] }]);

    await session.edit(addressIn('orders', '1'), { code: 'X8' });
    expect(session.mutations).toEqual([{ id: '1', input: { code: 'X8' } }]);
    expect((await session.exported('orders')).gaps).toEqual([
      'The column lines could not be read whole: extra: Broken',
    ]);
  });

  test('is not looked for when the list itself is what fails', async () => {
    const { execute, model, collection } = apiOf(sdlWith('String'), ROOT);
    const page = await loadPage(crashingOn('lines', execute), model, collection('orders'), {
      columns: ['code', 'lines'],
    });
    expect(page.rows).toStrictEqual([{ id: '1', code: 'X7' }]);
    expect(page.failedColumns).toEqual([{ field: 'lines', message: 'Broken' }]);
  });
});

describe.each([
  ['is null', 'String', (execute) => execute],
  ['spreads its null', 'String!', (execute) => execute],
  ['fails the whole request', 'String', (execute) => crashingOn('email', execute)],
])('a related record’s field that %s', (_how, email, serve) => {
  const { execute, model, collection } = apiOf(
    `type Customer { id: ID! name: String email: ${email} city: String } type Order { id: ID! customer: Customer }
     type Query { orders: [Order] customers: [Customer] }`,
    { orders: [{ id: '1', customer: { id: '5', name: 'Ada', email: fail, city: 'Bonn' } }] },
  );
  const read = (...columns: string[]) => loadPage(serve(execute), model, collection('orders'), { columns });
  const customer = { key: { id: '5' }, label: 'Ada' };

  test('costs a reference only its second line', async () => {
    const page = await read('customer');
    expect([page.rows, page.failedColumns]).toStrictEqual([[{ id: '1', customer }], []]);
  });

  test('costs no other column of that record', async () => {
    const page = await read('customer', 'customer.email', 'customer.city');
    expect(page.rows).toStrictEqual([{ id: '1', customer, 'customer.city': 'Bonn' }]);
    expect(page.failedColumns).toEqual([{ field: 'customer.email', message: 'Broken' }]);
  });
});
