import { expect, it } from 'vitest';
import { describeTally, TALLIED } from '@/lib/session/jobs/job';
import { startNotesApi } from '../../support/notesApi';
import { forThisTest } from '../../support/servers';
import { connectSession } from '../../support/session';

const CREATE =
  'mutation ($title: String!, $p: String) { createNote(input: { title: $title, password: $p }) { note { id } userErrors { message } } }';

async function jobOf(rows, { document = CREATE, headers = {}, host = {} } = {}) {
  const api = await forThisTest(startNotesApi([]));
  const { core, store } = await connectSession(api);
  Object.assign(store.host, host, { revision: 1 });
  const brief = {
    kind: 'run',
    title: 'Run',
    collectionId: '',
    isJson: false,
    secretVariables: ['p'],
    operation: { document, operationName: null, headers },
  };
  const tasks = rows.map((after, number) => ({
    number,
    kind: 'run',
    key: null,
    label: null,
    before: {},
    after,
  }));
  const id = await core.jobs.create(brief, tasks, { endpoint: api.endpoint, confirmed: false });
  async function run() {
    await core.jobs.run(id);
    const job = await core.jobs.get(id);
    const outcomes = (await core.jobs.rows(job, [...TALLIED])).map(({ outcome }) => outcome);
    return { summary: describeTally(job.tally), stop: job.failure?.message, outcomes };
  }
  return { api, run, store, titles: () => api.notes.map(({ title }) => title) };
}
const titled = (...titles) => titles.map((title) => ({ title }));

it('gives each row its own result, and goes on after one that fails inside its payload', async () => {
  const { run, titles } = await jobOf(titled('a', 'taken', 'c'));
  expect(await run()).toMatchObject({
    summary: '2 succeeded, 1 failed',
    outcomes: [
      { after: { createNote: { note: { id: 100 } } } },
      { message: 'That title is in use' },
      { status: 'done' },
    ],
  });
  expect(titles()).toEqual(['a', 'c']);
});

it('stops at a lost answer and never sends that row again, but waits out a rate limit', async () => {
  const { api, run, titles } = await jobOf(titled('a', 'lost', 'limited'));
  let refusals = 0;
  api.intercept = ({ variables: { title } }, response) => {
    if (title === 'lost') return response.destroy();
    return title === 'limited' && refusals++ === 0 && response.writeHead(429, { 'retry-after': '0' }).end();
  };
  expect((await run()).summary).toBe('1 succeeded, 1 outcome unknown, 1 not sent');
  expect((await run()).summary).toBe('2 succeeded, 1 outcome unknown');
  expect([titles(), api.mutations().length]).toEqual([['a', 'limited'], 4]);
});

it('stops, with its rows still to send, when the host no longer knows the user', async () => {
  const { api, run } = await jobOf(titled('a', 'b'));
  api.answerWith(200, '{"errors":[{"message":"jwt expired"}]}');
  expect(await run()).toMatchObject({ summary: '2 not sent', stop: expect.stringContaining('jwt expired') });
});

it.each([[{ readOnly: true }], [{ production: true }]])(
  'sends queries, and no mutation, to a host that is %j',
  async (host) => {
    const writing = await jobOf(titled('a'), { host });
    expect([(await writing.run()).summary, writing.titles()]).toEqual(['1 not sent', []]);
    const reading = await jobOf([{ id: 1 }], {
      host,
      document: 'query ($id: BigInt!) { note(id: $id) { id } }',
    });
    expect((await reading.run()).outcomes).toMatchObject([{ status: 'done', after: { note: null } }]);
  },
);

it('sends secrets, and stores none', async () => {
  const { api, run, store } = await jobOf([{ title: 'a', p: 'hunter2' }], {
    headers: { 'x-api-key': 'key-of-the-team' },
  });
  await run();
  expect([api.notes[0].password, api.mutations()[0].headers['x-api-key']]).toEqual([
    'hunter2',
    'key-of-the-team',
  ]);
  expect(JSON.stringify([...store.tables.values()].map((table) => [...table.values()]))).not.toMatch(
    /hunter2|key-of/,
  );
});
