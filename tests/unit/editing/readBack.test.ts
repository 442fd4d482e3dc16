import { describe, expect, it } from 'vitest';
import { createRecord } from '@/lib/features/editing/createRecord';
import { followUp } from '@/lib/features/editing/mendWrite';
import { canUndo } from '@/lib/features/editing/undoChange';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { describeReview } from '@/lib/session/writes/review';
import { Failed } from '@/lib/values/failure';
import { fetchFrom } from '../../support/memoryStore';
import { ADDRESS_BOOK, addressBook, addressNumber } from '../../support/schemas/addressBook';
import { apiOf } from '../../support/schemas/api';
import { addressIn, openSession, sessionOf } from '../../support/session';

const FIRST = addressIn('addresses', '1');

async function setUp(count?, options?) {
  const { addresses, rootValue } = addressBook(count);
  return { addresses, session: await sessionOf(ADDRESS_BOOK, rootValue, options) };
}

describe('an update that erases what it is not sent', () => {
  it('is noticed and put back, and later updates send everything', async () => {
    const { addresses, session } = await setUp(2, { user: { showReview: async () => true } });
    const result = await session.edit(FIRST, { street: 'High Street' });
    expect(describeReview(result.review)).toEqual(['The server erased city, phone.']);

    await followUp(session.writer, result);
    expect(addresses[0]).toEqual({ ...addressNumber(1), street: 'High Street' });
    expect(isWrittenAsMeant(await session.edit(addressIn('addresses', '2'), { city: 'Oban' }))).toBe(true);
    expect(addresses[1]).toEqual({ ...addressNumber(2), city: 'Oban' });
  });

  it('is undone with what it erased', async () => {
    const { addresses, session } = await setUp();
    await session.edit(FIRST, { street: 'High Street' });
    await session.undo();
    expect(addresses).toEqual([addressNumber(1)]);
  });

  it('stops a job at its first row, which can be put back, and the rest go on safely', async () => {
    const { addresses, session } = await setUp(9);
    const job = await session.import(
      'addresses',
      `id,city\n${addresses.map(({ id }) => `${id},Oban`).join('\n')}`,
    );
    expect(job.stop.message).toMatch(/stopped at row 2\. The server erased street, phone/);
    expect(addresses.filter(({ street }) => street === null)).toHaveLength(1);

    await session.undoJob(job, true);
    await session.resume(job.id);
    expect(addresses).toEqual(addresses.map((_, index) => ({ ...addressNumber(index + 1), city: 'Oban' })));
  });

  it('stops a job whose first row had nothing to lose', async () => {
    const { addresses, session } = await setUp(9);
    Object.assign(addresses[0], { street: null, phone: null });
    const job = await session.import(
      'addresses',
      `id,city\n${addresses.map(({ id }) => `${id},Oban`).join('\n')}`,
    );
    expect(job.stop.message).toMatch(/stopped at row 3/);
    expect(addresses.slice(2)).toEqual([3, 4, 5, 6, 7, 8, 9].map(addressNumber));
  });
});

it('says which value the server ignored, and takes no timestamp for a change', async () => {
  const { session } = await setUp(1, { corrections: { addresses: { replaces: true } } });
  const { review } = await session.edit(FIRST, ({ metadata }) => ({
    metadata: metadata.slice(1),
    city: 'Oban',
  }));
  expect(describeReview(review)).toEqual(['The server does not hold what was sent for metadata.']);
});

describe('a write whose answer was lost', () => {
  /** Its mutations arrive, and the answers to those numbered in `lost` do not. */
  async function lossy(count, lost: number[]) {
    const { addresses, rootValue } = addressBook(count);
    const { schema, execute } = apiOf(ADDRESS_BOOK, rootValue);
    let sent = 0;
    const losing = async (operation) => {
      const answer = await execute(operation);
      if (operation.document.startsWith('mutation') && lost.includes(++sent))
        throw new Failed({ kind: 'network error', message: 'The connection was lost.', outcome: 'unknown' });
      return answer;
    };
    return {
      addresses,
      session: await openSession(schema, fetchFrom(losing), {
        corrections: { addresses: { replaces: true } },
      }),
    };
  }

  it('is undone like any other', async () => {
    const { addresses, session } = await lossy(1, [1]);
    await expect(session.edit(FIRST, { city: 'Oban' })).rejects.toThrow('lost');
    expect(await session.changes()).toMatchObject([{ outcome: 'unknown' }]);
    await session.undo();
    expect(addresses).toEqual([addressNumber(1)]);
  });

  it('is undone with the rest of its job', async () => {
    const { addresses, session } = await lossy(3, [2]);
    const job = await session.import('addresses', 'id,city\n1,Oban\n2,Oban\n3,Oban');
    expect(job.summary).toBe('2 updated, 1 outcome unknown');
    await session.undoJob(job);
    expect(addresses).toEqual([1, 2, 3].map(addressNumber));
  });
});

it('doubts a refusal that the record belies, also in a job that is being paused', async () => {
  const { addresses, rootValue } = addressBook(2);
  const pause = new AbortController();
  const addressUpdate = (args) => {
    rootValue.addressUpdate(args);
    pause.abort();
    throw new Error('It has been changed already.');
  };
  const session = await sessionOf(
    ADDRESS_BOOK,
    { ...rootValue, addressUpdate },
    { corrections: { addresses: { replaces: true } } },
  );
  const { tasks } = await session.dryRun('addresses', 'id,city\n1,Oban\n2,Oban');
  const job = await session.run('addresses', tasks, { signal: pause.signal });
  expect(job.summary).toBe('1 outcome unknown, 1 not sent');
  expect(addresses.map(({ city }) => city)).toEqual(['Oban', 'Ayr']);
});

it.each([
  ['its values', { name: 'Ada', createdAt: null }],
  ['its age', { name: 'A.', createdAt: '2001-02-03T04:05:06Z' }],
])('tells by %s that a create gave back a record which was there, and offers no undo', async (_, values) => {
  const customer = { id: '1', email: 'ada@example.com', ...values };
  const session = await sessionOf(
    `type Customer { id: ID!, email: String, name: String, createdAt: String }
     type Query { customers: [Customer], customer(id: ID!): Customer }
     type Mutation { createCustomer(email: String, name: String): Customer, deleteCustomer(id: ID!): Customer }`,
    { customers: [customer], customer, createCustomer: (given) => Object.assign(customer, given) },
  );
  const creation = { collection: session.collection('customers'), variant: {} };
  const { review } = await createRecord(session.writer, {
    ...creation,
    values: { email: customer.email, name: 'Ada' },
  });
  expect(review.faults).toEqual([expect.stringContaining('No record was made')]);
  expect(canUndo(session.writer.model, (await session.changes())[0])).toBe(false);
});
