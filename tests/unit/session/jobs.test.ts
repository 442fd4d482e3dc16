import { expect, it } from 'vitest';
import { historyOf } from '@/lib/features/editing/history';
import { JOBS } from '@/lib/session/jobs/jobTables';
import { unseal } from '@/lib/session/store/format';
import { todosOf } from '../../support/schemas/todos';
import { todoSession } from './setUp';

it('undoes an import as one: it restores what was updated, and deletes what was created', async () => {
  const { api, session } = await todoSession();
  const job = await session.import('todos', 'id,title\n1,Renamed\n,New\n,Newer');
  expect((await session.undoJob(job)).summary).toBe('1 updated, 2 deleted');
  expect(api.todos).toEqual(todosOf(3));
  expect((await historyOf(session.core)).map(({ undone }) => undone)).toEqual([undefined, 'wholly']);
});

it('leaves a created record that has been changed since', async () => {
  const { api, session } = await todoSession({ count: 0 });
  const job = await session.import('todos', 'title\nNew\nNewer');
  api.todos[0].title = 'Theirs';
  expect((await session.undoJob(job)).summary).toBe('1 deleted, 1 failed');
  expect(api.todos).toMatchObject([{ title: 'Theirs' }]);
  expect((await historyOf(session.core))[1].undone).toBe('partly');
});

it('runs a job once, however many ask, and cancels the rest of one that is undone', async () => {
  const { api, session } = await todoSession({ count: 0 });
  const { jobs } = session.core;
  const { tasks } = await session.dryRun('todos', 'title\nOne\nTwo\nThree');
  const id = await jobs.create({ kind: 'import', title: '', collectionId: 'todos', isJson: false }, tasks, {
    ...session.store.host,
    confirmed: false,
  });
  api.intercept = async ({ isWrite }) => void (isWrite && jobs.pause(id));

  expect(await Promise.all([jobs.run(id), jobs.run(id)])).toEqual([true, false]);
  expect(api.todos).toHaveLength(1);
  await session.undoJob({ id });
  await jobs.run(id);
  expect([api.todos, (await jobs.list())[1].state]).toEqual([[], 'cancelled']);
});

it('opens a job of format 1, which counted no rows with differences', () => {
  const tally = { created: 0, updated: 2, deleted: 0, unchanged: 0, failed: 0, unknown: 0, pending: 0 };
  const job = {
    id: '1',
    at: 1,
    kind: 'update',
    title: '',
    collectionId: 'todos',
    isJson: false,
    endpoint: '',
    confirmed: false,
    state: 'finished',
    tally,
  };
  expect(unseal(JOBS, { version: 1, value: job })).toEqual({
    value: { ...job, tally: { ...tally, differing: 0, succeeded: 0 } },
  });
});
