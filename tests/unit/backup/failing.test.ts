import 'fake-indexeddb/auto';
import { beforeEach, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { backupHandlers } from '@/lib/extension/handlers/backup';
import { removeRecordsOf } from '@/lib/extension/storage/database';
import { HostStore } from '@/lib/extension/storage/hostStore';
import { storedItem } from '@/lib/extension/storage/item';
import { listSetAside } from '@/lib/extension/storage/setAside';
import { readRecordsOf } from '@/lib/extension/storage/userData';
import { settleUnfinishedWrite } from '@/lib/extension/storage/writeTogether';
import { serializeBackup } from '@/lib/features/backup/text';
import { itemsOf } from '@/lib/features/backup/userData';
import { z } from '@/lib/session/store/zod';
import { recordsAt, userDataAt } from './fixtures';

vi.mock('wxt/browser', async () => ({ browser: (await import('wxt/testing/fake-browser')).fakeBrowser }));
// Node 20 has no Web Locks, and nothing here runs side by side.
vi.stubGlobal('navigator', { locks: { request: async (_name, work) => work() } });

const { local } = fakeBrowser.storage;
const before = itemsOf(userDataAt('https://shop.example/graphql'));
const BLOG = 'https://blog.example/graphql';
const incoming = await serializeBackup({
  ...userDataAt(BLOG, { id: 'blog' }),
  records: recordsAt(BLOG, 'blog'),
});
const restore = (text) =>
  backupHandlers({ hosts: new HostStore(), sessionOf: () => ({ connector: { drop() {} } }) })[
    'backup.restore'
  ]({
    file: new Blob([text]),
  });

beforeEach(async () => {
  vi.restoreAllMocks();
  fakeBrowser.reset();
  await local.set(before);
  await removeRecordsOf('blog');
});

it('changes nothing when the file’s last item is damaged', async () => {
  const file = JSON.parse(incoming);
  file.items[Object.keys(file.items).at(-1)].value = 7;
  await expect(restore(JSON.stringify(file))).rejects.toThrow('cannot be read');
  expect(await local.get()).toEqual(before);
});

it('changes nothing when a schema in the file is damaged', async () => {
  const file = JSON.parse(incoming);
  file.records[0].files[0].base64 = btoa('type Query {');
  await expect(restore(JSON.stringify(file))).rejects.toThrow('not a schema');
  expect(await local.get()).toEqual(before);
});

it('changes nothing when storage has no room for one of the items', async () => {
  const set = local.set.bind(local);
  vi.spyOn(local, 'set').mockImplementation(async (items) => {
    if ('savedOperations:blog' in items) throw new Error('Quota exceeded');
    await set(items);
  });
  await expect(restore(incoming)).rejects.toThrow('Nothing was changed. Quota exceeded');
  expect(await local.get()).toEqual(before);
  expect(await readRecordsOf('blog')).toEqual([]);
});

it('changes nothing when IndexedDB has no room for the last record', async () => {
  const { add } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (value, key) {
    const request = add.call(this, value, key);
    if (key.includes('changes')) this.transaction.abort();
    return request;
  });
  await expect(restore(incoming)).rejects.toThrow('Nothing was changed.');
  expect(await local.get()).toEqual(before);
  expect(await readRecordsOf('blog')).toEqual([]);
});

it.each([
  ['before', 0],
  ['after', 5],
])('is settled at the next start when the worker stops %s the items are written', async (when, kept) => {
  const set = local.set.bind(local);
  const stopping = vi.spyOn(local, 'set').mockImplementation(async (items) => {
    if (when === 'after') await set(items);
    await new Promise(() => {});
  });
  restore(incoming);
  await vi.waitUntil(() => stopping.mock.calls.length > 0, { timeout: 30_000 });
  expect(await readRecordsOf('blog')).toHaveLength(5);

  await settleUnfinishedWrite();
  expect(await readRecordsOf('blog')).toHaveLength(kept);
  expect('savedOperations:blog' in (await local.get())).toBe(kept > 0);
});

it('keeps what was stored when a migration fails halfway', async () => {
  const stored = { version: 1, value: { names: ['a'] } };
  await local.set({ sample: stored });
  const format = {
    schema: z.array(z.string()),
    migrations: [({ names }) => names, (names) => names.missing()],
  };
  await storedItem('local', 'sample', format, []).update(() => ['new']);
  expect(await listSetAside()).toMatchObject([{ key: 'sample', stored }]);
  expect(await local.get()).toMatchObject(before);
});
