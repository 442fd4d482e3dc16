import { describe, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { backupHandlers } from '@/lib/extension/handlers/backup';
import { workbenchHandlers } from '@/lib/extension/handlers/workbench';
import { schemas } from '@/lib/extension/storage/schemas';
import { libraryOf, queryHistory } from '@/lib/extension/storage/workbench';
import { createServices } from '@/lib/extension/worker/services';
import { newQuery } from '@/lib/features/workbench/query';
import { newHost } from '@/lib/session/host/host';
import { storedText, withFakeStorage } from '@/tests/support/fakeStorage';
import { startMockHost } from '@/tests/support/mockHost';
import { forThisTest } from '@/tests/support/servers';

vi.mock('wxt/browser', async () => ({ browser: (await import('wxt/testing/fake-browser')).fakeBrowser }));
vi.mock('@/lib/extension/network/hostFetch', () => ({ createHostFetch: () => fetch }));
vi.mock('@/lib/extension/network/requirePermission');
withFakeStorage();

async function setUp(settings = {}) {
  vi.spyOn(fakeBrowser.runtime, 'getManifest').mockReturnValue({ version: '1' });
  const services = createServices();
  const host = await services.hosts.save({ ...newHost(), endpoint: 'https://a.test/graphql', ...settings });
  const handlers = { ...workbenchHandlers(services), ...backupHandlers(services) };
  const call = (name, input) => handlers[name]({ hostId: host.id, ...input }, { emit() {} });
  return { ...services, host, call };
}

it('keeps a typed secret out of history, Changes, a copied command and the error that quotes it', async () => {
  const sdl = `scalar Password input In { word: Password, who: String } type Query { a: Int }
    type Mutation { login(password: String, again: String, pin: Int, in: In, phrase: Password): Int }`;
  const login = (given) => Promise.reject(new Error(`Wrong: ${JSON.stringify(given)}`));
  const api = await forThisTest(startMockHost(sdl, { login }));
  const { host, call, sessionOf } = await setUp({ endpoint: api.endpoint });
  const info = { source: 'file', loadedAt: 1, typeCount: 1, flaws: [], endpoint: host.endpoint };
  await schemas.put(host.id, '', { ...info, text: new Blob([sdl]) });
  const query = newQuery({
    document: `mutation ($a: String, $b: Int, $c: In) { ...F }
      fragment F on Mutation { login(password: $a, again: "hush1", pin: $b, in: $c, phrase: "hush3") }`,
    variables: '{"a": "hush1", "b": 47114711, "c": {"word": "hush2", "who": "ann"}}',
  });

  const answer = await call('query.run', { query, held: {}, consent: host });
  expect(api.requests[0].text).toMatch(/hush3/);
  await expect
    .poll(() => queryHistory.list(host.id))
    .toMatchObject([{ variables: expect.stringContaining('"ann"') }]);
  expect(await sessionOf(host.id).journal.list()).toMatchObject([
    { outcome: 'failed', after: { 'login.in': { who: 'ann' } } },
  ]);
  const command = await call('query.spell', { query, held: {}, withSecrets: false });
  expect([await storedText(), JSON.stringify(command), await answer.body.text()].join()).not.toMatch(
    /hush|47114711/,
  );
});

it('copies an address’s credential only when asked to', async () => {
  const { call } = await setUp({ endpoint: 'https://a.test/graphql?v=1&api_key=abc' });
  const spell = (withSecrets) =>
    call('query.spell', { query: newQuery({ document: '{ a }' }), held: {}, withSecrets });
  expect((await spell(false)).endpoint).toBe('https://a.test/graphql?v=1&api_key=<secret>');
  expect((await spell(true)).endpoint).toBe('https://a.test/graphql?v=1&api_key=abc');
});

describe.each([
  ['a token', 'zq7', { signIn: { type: 'bearer', token: 'zq7' } }],
  ['a password', 'hunter2', { signIn: { type: 'basic', username: 'ann', password: 'hunter2' } }],
  ['a header', '47114711', { headers: [{ name: 'X-Api-Key', value: '47114711' }] }],
  ['a cookie', 'zq7zq', { headers: [{ name: 'Cookie', value: 'theme=dark; n=1; sid=zq7zq' }] }],
  ['a key in the address', 'zq7', { endpoint: 'https://a.test/graphql?api_key=zq7' }],
])('%s that is short, pasted into saved work', (_kind, secret, settings) => {
  const query = newQuery({
    document: `# try ${secret}\n{ a(with: "Key ${secret}", bare: ${secret}, first: 1, theme: "dark") }`,
    variables: `{"x": ["${secret}"]}`,
    headers: [{ name: 'X-Other', value: secret }],
  });
  const item = { id: 'q', name: `With ${secret}`, notes: `Use \`${secret}\`.`, folderId: null, query };

  it('is in no backup, shared file, export or copy to another host', async () => {
    const { hosts, call, host } = await setUp(settings);
    await call('library.saveOperation', { item });
    await call('queryTabs.open', { name: '', query });
    await call('queryVariables.set', { variable: { name: 'plain', value: secret, secret: false } });
    const other = await hosts.save({ ...newHost(), endpoint: 'https://b.test/graphql' });
    await call('backup.restore', { fromId: host.id, toId: other.id });

    for (const text of [
      await (await call('backup.create', { hostId: undefined })).text(),
      await (await call('backup.create')).text(),
      JSON.stringify(await call('library.export')),
      JSON.stringify(await libraryOf(other.id).read()),
    ]) {
      expect(text).not.toContain(secret);
      expect(text).toContain(String.raw`first: 1, theme: \"dark\"`);
    }
  });

  it('is not lost by restoring the backup that lacks it', async () => {
    const { call } = await setUp(settings);
    await call('library.saveOperation', { item });
    await call('backup.restore', { file: await call('backup.create') });
    expect((await call('library.read')).operations).toEqual([item]);
  });
});

it('leaves a field, a key or a longer word that is spelled as a password', async () => {
  const { call } = await setUp({ signIn: { type: 'basic', username: 'ann', password: 'admin' } });
  const query = newQuery({
    document: '{ admin(role: "administrator") { admin: id, me: admin } }',
    variables: '{"admin": 1}',
  });
  const item = { id: 'admin', name: 'Users', notes: '', folderId: null, query };
  await call('library.saveOperation', { item });
  expect((await call('library.export')).operations).toEqual([item]);
});
