import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { Tabs } from '@/components/workbench/state/Tabs';
import { workbenchHandlers } from '@/lib/extension/handlers/workbench';
import { HostStore } from '@/lib/extension/storage/hostStore';
import { MAX_HISTORY, queryTabs } from '@/lib/extension/storage/workbench';
import { remember } from '@/lib/extension/worker/remember';
import { newQuery } from '@/lib/features/workbench/query';
import { newHost } from '@/lib/session/host/host';

vi.mock('wxt/browser', async () => ({ browser: (await import('wxt/testing/fake-browser')).fakeBrowser }));

const turns = new Map();
vi.stubGlobal('navigator', {
  locks: {
    request(name, work) {
      const done = Promise.resolve(turns.get(name)).then(work, work);
      turns.set(name, done);
      return done;
    },
  },
});

/** The real handlers and storage of a new host, and a way to open pages on it. */
async function setUp(settings = {}) {
  const hosts = new HostStore();
  const host = await hosts.save({ ...newHost(), endpoint: 'https://a.test/graphql', ...settings });
  const handlers = workbenchHandlers({ hosts });
  const call = (name, input) => handlers[name](structuredClone({ hostId: host.id, ...input }));
  async function openPage() {
    const tabs = new Tabs(host.id, call);
    await tabs.refresh();
    return tabs;
  }
  return { hosts, host, call, openPage };
}

const type = (page, document) => page.editQuery(page.read().activeId, { document });
const stored = (...pages) =>
  expect.poll(() => pages.some((page) => page.hasUnstoredEdits), { timeout: 20_000 }).toBe(false);
const texts = async (page) =>
  page.refresh().then(() =>
    page
      .read()
      .tabs.map(({ query }) => query.document)
      .sort(),
  );

test('two pages that edit one tab at once both keep their text, and otherwise follow each other', async () => {
  const { openPage } = await setUp();
  const one = await openPage();
  type(one, '{ first }');
  await stored(one);
  const two = await openPage();
  type(two, '{ second }');
  await stored(two);
  expect(await texts(one)).toEqual(['{ second }']);

  type(one, '{ one }');
  type(two, '{ two }');
  await stored(one, two);
  expect([await texts(one), await texts(two)]).toEqual(Array(2).fill(['{ one }', '{ two }']));
});

test('closing a tab spares what another page wrote in it, and leaves its own text in the history', async () => {
  const { openPage, call } = await setUp();
  const one = await openPage();
  type(one, '{ old }');
  await stored(one);
  const two = await openPage();
  type(two, '{ new }');
  await stored(two);
  one.close(one.read().activeId);
  expect(await texts(one)).toEqual(['{ new }']);
  expect(await call('queryHistory.list')).toMatchObject([{ document: '{ old }', event: 'closed' }]);
  one.reopen();
  expect(await texts(one)).toEqual(['{ new }', '{ old }']);
});

test('secrets that go with the browser never reach the disk', async () => {
  const { openPage, call, host } = await setUp({ keepSecrets: 'until the browser closes' });
  const page = await openPage();
  const headers = [{ name: 'Authorization', value: 'Bearer planted' }];
  page.editQuery(page.read().activeId, { document: '{ a }', headers });
  await call('queryVariables.set', { variable: { name: 'key', value: 'planted', secret: true } });
  await stored(page);
  await page.refresh();
  expect(page.read().tabs[0].query.headers).toEqual(headers);
  expect(await call('queryVariables.list')).toEqual([
    { name: 'key', value: null, secret: true, isStored: true },
  ]);
  expect(
    JSON.stringify([await queryTabs.list(host.id), await fakeBrowser.storage.local.get(null)]),
  ).not.toContain('planted');
});

test('a secret variable does not follow its host to another origin', async () => {
  const { hosts, host, call } = await setUp();
  await call('queryVariables.set', { variable: { name: 'key', value: 'bound', secret: true } });
  await hosts.save({ ...host, endpoint: 'https://b.test/graphql' });
  expect(await call('queryVariables.list')).toMatchObject([{ isStored: false }]);
});

test('history is bounded, lists a repeat once, and holds no credential wherever it was typed', async () => {
  const { host, call } = await setUp({ signIn: { type: 'bearer', token: 'planted-token' } });
  const run = (query) => remember(host, newQuery(query), { event: 'ran', operationName: null });
  for (let count = 0; count <= MAX_HISTORY; count++) await run({ document: `{ a${count} }` });
  await run({ document: '{ a7 }' });
  await run({
    document: '{ a(x: "planted-token") }',
    variables: '{"note": "is planted-token", "password": "planted"}',
  });

  const history = await call('queryHistory.list');
  expect(history).toHaveLength(MAX_HISTORY);
  expect(history.flatMap(({ document }, index) => (document === '{ a7 }' ? index : []))).toEqual([1]);
  expect(JSON.stringify(history)).not.toContain('planted');
});
