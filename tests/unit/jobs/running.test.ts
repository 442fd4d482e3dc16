import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { previewBulk } from '@/lib/features/transfer/bulk/bulkTasks';
import { describeTally, tallyOf } from '@/lib/session/jobs/job';
import { planUndo } from '@/lib/session/jobs/planUndo';
import { storableTask } from '@/lib/session/jobs/storableTask';
import { Failed } from '@/lib/values/failure';
import { thingsApi } from '../transfer/things';

const SET_COUNT = { kind: 'update', values: { count: 9 } };
const EVERYTHING = { view: { columns: ['name'] } };

async function jobOf(size, write = SET_COUNT, extent = EVERYTHING) {
  const api = thingsApi(
    Array.from({ length: size }, (_, index) => ({ id: `${index + 1}`, name: 'a', count: index })),
  );
  const { tasks } = await previewBulk(api.site, extent, write);
  return { api, tasks, summary: (outcomes) => describeTally(tallyOf(rowsOf(tasks, outcomes))) };
}

/** Sends as usual, but the first request for `id` ends in `failure`. */
function failingOnce(api, id, failure) {
  let hasFailed = false;
  return async (plan, onSending) => {
    if (hasFailed || plan.address.key.id !== id) return api.send(plan, onSending);
    hasFailed = true;
    await onSending();
    throw new Failed({ message: 'It went wrong.', ...failure });
  };
}

describe('a bulk write', () => {
  test('names each matching record, and leaves out those that are right already', async () => {
    const view = { columns: ['name'], filters: [{ field: 'count', operator: 'atLeast', value: 8 }] };
    const { api, tasks } = await jobOf(11, SET_COUNT, { view });
    await api.run(tasks);
    expect(api.mutations).toEqual([
      { id: '9', patch: { count: 9 } },
      { id: '11', patch: { count: 9 } },
    ]);
  });

  test('searches only the columns that the table showed', async () => {
    const api = thingsApi([
      { id: '1', name: 'oak', note: 'x' },
      { id: '2', name: 'ash', note: 'oak' },
    ]);
    const { tasks } = await previewBulk(
      api.site,
      { view: { columns: ['name'], search: 'oak' } },
      { kind: 'update', values: { note: 'y' } },
    );
    expect(tasks.map(({ key }) => key)).toEqual([{ id: '1' }]);
  });

  test('writes nothing if the rows could not all be read', async () => {
    const extent = { ...EVERYTHING, selected: [{ id: '1' }, { id: '404' }] };
    await expect(jobOf(2, SET_COUNT, extent)).rejects.toMatchObject({
      failure: { hints: ['1 selected row can no longer be found.'] },
    });
  });

  test.each([SET_COUNT, { kind: 'delete' }])(
    'leaves a record that has changed since the preview: $kind',
    async (write) => {
      const { api, tasks } = await jobOf(2, write);
      Object.assign(api.rows[0], { name: 'b', count: 5 });
      const outcomes = await api.run(tasks);
      expect(outcomes.get(0)).toMatchObject({
        status: 'failed',
        message: expect.stringContaining('changed since'),
      });
      expect(api.mutations.map(({ id }) => id)).toEqual(['2']);
    },
  );

  test('is undone together, but for a record that has changed again', async () => {
    const { api, tasks } = await jobOf(3);
    const outcomes = await api.run(tasks);
    api.rows[1].count = 77;
    await api.run(undoTasks(api, tasks, outcomes));
    expect(api.rows.map(({ count }) => count)).toEqual([0, 77, 2]);
  });
});

test('a create does not go ahead if its key has appeared since the dry run', async () => {
  const api = thingsApi();
  const { tasks } = await api.dryRun('id,name\n1,mine');
  api.rows.push({ id: '1', name: 'theirs' });
  expect((await api.run(tasks)).get(0).status).toBe('failed');
  expect(api.mutations).toEqual([]);
});

describe('when a request goes wrong', () => {
  test('a lost answer stops the job, and going on does not send that row again', async () => {
    const { api, tasks, summary } = await jobOf(9);
    const outcomes = new Map();
    await expect(
      api.run(tasks, { send: failingOnce(api, '1', { kind: 'network error' }) }, outcomes),
    ).rejects.toThrow('It went wrong.');
    expect(summary(outcomes)).toMatch(/1 outcome unknown, \d not sent/);
    expect(summary(await api.run(tasks, {}, outcomes))).toBe('8 updated, 1 outcome unknown');
    expect(api.mutations.map(({ id }) => id).sort()).toEqual([...'23456789']);
  });

  test('an expired token stops the job with the row still to do, and a bad value fails only its row', async () => {
    const { api, tasks, summary } = await jobOf(1);
    const outcomes = new Map();
    await expect(
      api.run(tasks, { send: failingOnce(api, '1', { kind: 'server error', status: 401 }) }, outcomes),
    ).rejects.toThrow();
    expect(summary(outcomes)).toBe('1 not sent');
    expect(
      summary(await api.run(tasks, { send: failingOnce(api, '1', { kind: 'server error', status: 400 }) })),
    ).toBe('1 failed');
  });

  test('nothing is sent if its progress cannot be stored', async () => {
    const { api, tasks } = await jobOf(3);
    await expect(api.run(tasks, { store: () => Promise.reject(new Error('Full')) })).rejects.toThrow('Full');
    expect(api.mutations).toEqual([]);
  });

  test.each(['30', new Date(30_000).toUTCString()])(
    'a 429 is sent again only after Retry-After: %s',
    async (retryAfter) => {
      const { api, tasks, summary } = await jobOf(1);
      vi.useFakeTimers({ now: 0 });
      onTestFinished(() => vi.useRealTimers());
      const send = failingOnce(api, '1', {
        kind: 'server error',
        status: 429,
        headers: [['retry-after', retryAfter]],
      });
      const outcomes = new Map();
      const running = api.run(tasks, { send }, outcomes);
      await vi.advanceTimersByTimeAsync(29_999);
      expect(summary(outcomes)).toBe('1 not sent');
      await vi.advanceTimersByTimeAsync(1);
      expect(summary(await running)).toBe('1 updated');
    },
  );
});

test('the first row goes alone, then a few writes are on their way at once, and a pause sees those to their end', async () => {
  const { api, tasks, summary } = await jobOf(9);
  const stop = new AbortController();
  const held = [];
  const send = (plan, onSending) =>
    new Promise((release) => held.push(release)).then(() => api.send(plan, onSending));
  const running = api.run(tasks, { send, signal: stop.signal });
  await vi.waitUntil(() => held.length === 1);
  expect(api.mutations).toEqual([]);
  held.pop()();
  await vi.waitUntil(() => held.length === 4);
  expect(api.mutations).toHaveLength(1);
  stop.abort();
  for (const release of held) release();
  expect(summary(await running)).toBe('5 updated, 4 not sent');
});

test('a stored task holds no secret, and is not run without one that it has lost', async () => {
  const api = thingsApi([{ id: '1', data: { token: 'inner-secret' } }]);
  const file = 'id,password,note,data\n1,hunter22,the host-credential,"{""token"":""inner-secret""}"';
  const stored = storableTask((await api.dryRun(file)).tasks[0], {
    fields: [],
    credentials: ['host-credential'],
  });
  expect(JSON.stringify(stored)).not.toMatch(/hunter22|host-credential|inner-secret/);
  expect((await api.run([stored])).get(0).message).toContain('password, note was not stored');
  expect(api.mutations).toEqual([]);
});

test.each([
  ['id', { key: { id: 'host-credential-7' }, before: { title: 'Old' }, after: { title: 'New' } }],
  ['config', { key: { id: 7 }, before: { config: { password: 'hunter22' } }, after: { config: {} } }],
])('never runs the stored copy of a task that has lost its %s', (lost, parts) => {
  const task = { number: 1, kind: 'update', label: null, ...parts };
  const stored = storableTask(task, { fields: [], credentials: ['host-credential'] });
  expect(JSON.stringify(stored)).not.toMatch(/hunter22|host-credential/);
  expect(stored.withheld).toEqual([lost]);
});

test('an undo says that a key was not stored, and not that its record is gone', async () => {
  const api = thingsApi([{ id: '4815162342', count: 0 }]);
  const { tasks } = await previewBulk(api.site, EVERYTHING, SET_COUNT);
  const outcomes = await api.run(tasks);
  const stored = storableTask(tasks[0], { fields: [], credentials: ['4815162342'] });
  expect((await api.run(undoTasks(api, [stored], outcomes))).get(0).message).toContain('id was not stored');
  expect(api.mutations).toHaveLength(1);
});

function undoTasks({ site }, tasks, outcomes) {
  return planUndo({ collectionId: 'things' }, rowsOf(tasks, outcomes), site.model, false).tasks;
}

function rowsOf(tasks, outcomes) {
  return tasks.map((task, index) => ({ index, task, outcome: outcomes.get(index) }));
}
