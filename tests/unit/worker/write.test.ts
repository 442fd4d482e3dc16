import { expect, it, vi } from 'vitest';
import { deleteRecord } from '@/lib/editing/deleteRecord';
import { updateRecord } from '@/lib/editing/updateRecord';
import { operationHandlers } from '@/lib/worker/handlers/operations';
import { storedModelOf } from '@/lib/worker/storedModel';
import { apiOf } from '@/tests/support/schemas/api';

vi.mock('wxt/browser', () => ({ browser: {} }));
vi.mock('@/lib/worker/storedModel');

const HOST = { id: 'shop', endpoint: 'http://localhost/graphql' };
const ROW = { id: '1', title: 'Old' };
const listArguments = { shelf: 'top' };

/** A writer through the worker, on a host that carries out each write and then refuses its repeat. */
function writerOnRepeatingHost() {
  const books = [{ ...ROW }];
  const { model, execute, collection } = apiOf(
    `type Book { id: ID! title: String } type Query { books(shelf: String!): [Book] }
     type Mutation { updateBook(id: ID!, title: String): Book deleteBook(id: ID!): Book }`,
    { books, updateBook: (values) => Object.assign(books[0], values), deleteBook: () => books.pop() },
  );
  vi.mocked(storedModelOf).mockResolvedValue(model);

  function send(plan, subject) {
    const { write } = operationHandlers({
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
  return { writer: { model, execute, send, confirm: async () => true }, resource: collection() };
}

it.each([
  [
    'the record has the new values now',
    (writer, resource) =>
      updateRecord(writer, { resource, opened: ROW, changes: { title: 'New' }, listArguments }),
  ],
  ['the record is gone now', (writer, resource) => deleteRecord(writer, resource, ROW, listArguments)],
])('finds that %s through a list that needs arguments, and doubts the refusal', async (sign, write) => {
  const { writer, resource } = writerOnRepeatingHost();
  await expect(write(writer, resource)).rejects.toMatchObject({
    failure: { outcome: 'unknown', message: expect.stringContaining(`“No”, yet ${sign}`) },
  });
});
