import { expect, it } from 'vitest';
import { todosOf } from '../../support/schemas/todos';
import { addressIn } from '../../support/session';
import { todoSession } from './setUp';

const FIRST = addressIn('todos', '1');

it.each([
  [{ readOnly: true }, 'is read-only'],
  [{ production: true }, 'must be confirmed'],
  [{ endpoint: 'http://127.0.0.1/elsewhere' }, 'has changed since'],
])('refuses a write that was prepared before its host became %o', async (change, reason) => {
  const { api, session } = await todoSession();
  const { send } = session.writer;
  session.writer.send = (...write) => {
    Object.assign(session.store.host, change, { revision: 1 });
    return send(...write);
  };
  await expect(session.edit(FIRST, { done: true })).rejects.toThrow(reason);
  expect([api.todos, await session.changes()]).toEqual([todosOf(3), []]);
});

it('sends no mutation as a read', async () => {
  const { api, session } = await todoSession();
  await expect(session.core.read({ document: 'mutation { deleteTodo(id: 1) { id } }' })).rejects.toThrow(
    'as a query',
  );
  expect(api.todos).toHaveLength(3);
});

it('stops a job when its host is marked read-only, and resumes it later', async () => {
  const { api, session } = await todoSession();
  api.intercept = async ({ isWrite }) => {
    if (isWrite) Object.assign(session.store.host, { readOnly: true, revision: 1 });
  };
  const job = await session.import('todos', 'id,done\n1,true\n2,true\n3,true');
  expect([job.summary, job.stop.message]).toEqual([
    '1 updated, 2 not sent',
    expect.stringContaining('read-only'),
  ]);

  api.intercept = async () => {};
  Object.assign(session.store.host, { readOnly: false, revision: 2 });
  expect((await session.resume(job.id)).summary).toBe('3 updated');
});
