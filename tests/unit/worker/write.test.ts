import { expect, it, vi } from 'vitest';
import { writeHandlers } from '@/lib/extension/handlers/writes';
import { storedModelOf } from '@/lib/extension/worker/storedModel';
import { deleteRecord } from '@/lib/features/editing/deleteRecord';
import { updateRecord } from '@/lib/features/editing/updateRecord';
import { apiOf } from '@/tests/support/schemas/api';

vi.mock('wxt/browser', () => ({ browser: {} }));
vi.mock('@/lib/extension/worker/storedModel');

const HOST = { id: 'shop', endpoint: 'http://localhost/graphql' };
const ROW = { id: '1', title: 'Old' };
const ADDRESS = { collection: 'books', key: { id: '1' }, variant: { shelf: 'top' } };

/** A writer through the worker, on a host that carries out each write and then refuses its repeat. */
function writerOnRepeatingHost() {
  const books = [{ ...ROW }];
  const { model, execute } = apiOf(
    `type Book { id: ID! title: String } type Query { books(shelf: String!): [Book] }
     type Mutation { updateBook(id: ID!, title: String): Book deleteBook(id: ID!): Book }`,
    { books, updateBook: (values) => Object.assign(books[0], values), deleteBook: () => books.pop() },
  );
  vi.mocked(storedModelOf).mockResolvedValue(model);

  function send(plan, subject) {
    const { write } = writeHandlers({
      hosts: { read: async () => ({ host: HOST }) },
      journal: { begin: async () => async () => {} },
      connections: {
        to: async () => ({ host: HOST }),
        through: () => execute(plan.operation).then(() => ({ result: { errors: [{ message: 'No' }] } })),
        queryAt: async (_hostId, _endpoint, operation) => ({ result: await execute(operation) }),
        dataChanged: async () => {},
      },
    });
    return write({ hostId: HOST.id, plan, subject, consent: HOST }, {});
  }
  return { model, execute, send, confirm: async () => true };
}

it.each([
  [
    'the record has the new values now',
    (writer) => updateRecord(writer, { address: ADDRESS, opened: ROW, changes: { title: 'New' } }),
  ],
  ['the record is gone now', (writer) => deleteRecord(writer, ADDRESS)],
])('finds that %s through a list that needs arguments, and doubts the refusal', async (sign, write) => {
  await expect(write(writerOnRepeatingHost())).rejects.toMatchObject({
    failure: { outcome: 'unknown', message: expect.stringContaining(`“No”, yet ${sign}`) },
  });
});
