import { expect, it } from 'vitest';
import { MAX_CHANGES } from '@/lib/session/journal/change';
import { Journal } from '@/lib/session/journal/Journal';
import { todosOf } from '../../support/schemas/todos';
import { addressIn } from '../../support/session';
import { todoSession } from './setUp';

const FIRST = addressIn('todos', '1');

it('holds a write as unknown while it is on its way, which stays true if the program dies', async () => {
  const { api, session } = await todoSession();
  const seen = [];
  api.intercept = async ({ isWrite }) => {
    if (isWrite) seen.push(...(await session.changes()), ...(await new Journal(session.store).list()));
  };
  await session.edit(FIRST, { done: true });
  expect([...seen, ...(await session.changes())].map(({ outcome }) => outcome)).toEqual([
    'sending',
    'unknown',
    'done',
  ]);
});

it('sends nothing that it cannot record', async () => {
  const { api, session } = await todoSession();
  session.store.tables.get('changes').set = () => {
    throw new Error('The disk is full.');
  };
  await expect(session.edit(FIRST, { done: true })).rejects.toThrow('so it was not sent. The disk is full.');
  expect(api.todos).toEqual(todosOf(3));
});

it('keeps the host’s credential out, wherever it was typed', async () => {
  const { session } = await todoSession({
    host: { signIn: { type: 'bearer', token: 'planted-credential' } },
  });
  await session.edit(FIRST, { title: 'Rotate planted-credential' });
  expect(JSON.stringify(await session.changes())).not.toContain('planted');
});

it('keeps only the newest changes', async () => {
  const { session } = await todoSession();
  const entry = { kind: 'operation', key: null, label: null, before: null, after: {}, secrets: [] };
  for (let number = 1; number <= MAX_CHANGES + 2; number++)
    await session.core.journal.begin(session.store.host, { ...entry, resourceId: `${number}` });
  const changes = await session.changes();
  expect([changes.length, changes[0].resourceId]).toEqual([MAX_CHANGES, '3']);
});

it('doubts a refusal of a write that was carried out all the same', async () => {
  const { api, session } = await todoSession();
  api.intercept = async ({ isWrite }) =>
    isWrite && api.todos.shift() ? Response.json({ errors: [{ message: 'No' }] }) : undefined;
  await expect(session.remove(FIRST)).rejects.toThrow('“No”, yet the record is gone now');
  expect(await session.changes()).toMatchObject([{ outcome: 'unknown' }]);
});
