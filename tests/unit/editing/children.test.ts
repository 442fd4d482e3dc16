import { describe, expect, it, vi } from 'vitest';
import { createRecord } from '@/lib/features/editing/createRecord';
import { recordFormFields, valuesFromParent } from '@/lib/features/editing/recordForm';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { joinTablesOf } from '@/lib/model/joinTables';
import { actionFields } from '@/lib/operations/documentType';
import { ORDERS, orderBook } from '../../support/schemas/orders';
import { addressIn, sessionOf } from '../../support/session';

const reference = (id, label = null) => ({ key: { id }, label });
const line = (product, quantity) => ({ product: reference(product), quantity });

async function setUp(user = {}) {
  const book = orderBook();
  const session = await sessionOf(ORDERS, book.rootValue, { user });
  const create = (values) =>
    createRecord(session.writer, { collection: session.collection('orders'), variant: {}, values });
  return { ...book, session, create };
}

describe('a record that is created with its children', () => {
  it('asks for each child’s own values, and for the far side of a join', async () => {
    const { session } = await setUp();
    const [, lines, labels] = recordFormFields(session.writer.model, session.collection('orders'), 'create');
    expect(lines.type.item.shape.fields.map(({ name }) => name)).toEqual(['product', 'quantity']);
    expect(labels.type.item).toMatchObject({ kind: 'relation', collection: 'labels' });
    expect([...joinTablesOf(session.writer.model)]).toEqual(['orderLabels']);
  });

  it('is one change, which undoes as one after one question', async () => {
    const { session, create, written } = await setUp();
    const result = await create({
      note: 'Quick',
      lines: [line('2', 3), line('1', 1)],
      labels: [reference('1', 'Gift')],
    });
    expect(isWrittenAsMeant(result)).toBe(true);
    expect(written()).toEqual([
      { id: '11', note: 'Quick' },
      { id: '12', orderId: '11', productId: '2', quantity: 3, position: 1 },
      { id: '13', orderId: '11', productId: '1', quantity: 1, position: 2 },
      { id: '14', orderId: '11', labelId: '1' },
    ]);
    expect(await session.changes()).toHaveLength(1);

    await session.undo();
    expect(written()).toEqual([]);
    expect(session.writer.confirm).toHaveBeenCalledOnce();
  });

  it('sends nothing if a child refers to a record that does not exist', async () => {
    const { session, create } = await setUp();
    expect(await create({ lines: [line('1', 1), line('9', 1)] })).toMatchObject({
      status: 'failed',
      failures: [{ field: 'lines', message: expect.stringContaining('no product 9') }],
    });
    expect(session.mutations).toEqual([]);
  });

  const HALFWAY = { note: 'Quick', lines: [line('1', 1), line('2', 0)], labels: [reference('1', 'Gift')] };

  it('stops at a child that is refused, keeps what was not sent, and can be undone later', async () => {
    const { session, create, written } = await setUp();
    expect(isWrittenAsMeant(await create(HALFWAY))).toBe(false);
    expect(written().map(({ id }) => id)).toEqual(['11', '12']);
    expect(await session.changes()).toMatchObject([
      {
        faults: ['The record was made, but it stopped at lines 2. The quantity must be positive.'],
        notSaved: { lines: [line('2', 0)], labels: HALFWAY.labels },
      },
    ]);
    await session.undo();
    expect(written()).toEqual([]);
  });

  it('is taken back at once if the user says so, and then counts as not saved', async () => {
    const { create, written } = await setUp({ showReview: vi.fn(async () => true) });
    expect(await create(HALFWAY)).toMatchObject({ status: 'failed' });
    expect(written()).toEqual([]);
  });

  it('has each child in the journal before the next is sent', async () => {
    const { session, create, rootValue } = await setUp();
    const { createLine } = rootValue;
    const journalled = [];
    rootValue.createLine = async (args) => {
      const [{ made = [], faults }] = await session.changes();
      journalled.push([made.length, faults.length]);
      return createLine(args);
    };
    await create({ lines: [line('1', 1), line('2', 1)] });
    expect(journalled).toEqual([
      [0, 1],
      [1, 1],
    ]);
    expect(await session.changes()).toMatchObject([{ faults: [], notSaved: {} }]);
  });
});

it('a child that is made from its parent’s list starts with that parent, and its action has pickers', async () => {
  const { model } = (await setUp()).session.writer;
  expect(valuesFromParent(model, { ...addressIn('orders', '7'), relation: 'lines' })).toEqual({
    order: reference('7'),
  });
  const [input] = actionFields(
    model.actions.find(({ id }) => id === 'createLine'),
    model.types,
  );
  expect(input.type.shape.fields.map(({ type }) => type.keyOf?.collection)).toEqual([
    'orders',
    'products',
    undefined,
    undefined,
  ]);
});
