import { expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { HostStore } from '@/lib/extension/storage/hostStore';
import { updateHostVariables } from '@/lib/extension/storage/hostVariables';
import { storePin, storeReading } from '@/lib/extension/storage/pins';
import { noteRecent, recents } from '@/lib/extension/storage/recent';
import { noteRemoval } from '@/lib/extension/storage/removeHostData';
import { listSetAside, setAside } from '@/lib/extension/storage/setAside';
import { offerToken, peekSignInState, writeSignInState } from '@/lib/extension/storage/tokens';
import { stamp } from '@/lib/extension/storage/watch';
import { libraryOf } from '@/lib/extension/storage/workbench';
import { workspaceOf } from '@/lib/extension/storage/workspace';
import { newHost } from '@/lib/session/host/host';
import { storedText, withFakeStorage } from '@/tests/support/fakeStorage';

vi.mock('wxt/browser', async () => ({ browser: (await import('wxt/testing/fake-browser')).fakeBrowser }));
withFakeStorage();

const hosts = new HostStore();
const endpoint = 'https://shop.example/graphql';
const TOKEN = { value: 'token', obtainedAt: 1, expiresAt: null, refreshToken: null };
const add = (id, settings = {}) =>
  hosts.save({ ...newHost(id), name: id, endpoint, signIn: { type: 'bearer', token: id }, ...settings });

/** A write of every kind that a host has. */
function storeEverything(host) {
  const { id } = host;
  const source = { kind: 'query', savedId: 'q', operationName: null };
  const pin = { id: `pin-${id}`, hostId: id, title: '', source, shape: { kind: 'note', text: '' } };
  return Promise.all([
    noteRecent(id, { id: 'route' }),
    workspaceOf(id).update((workspace) => ({ ...workspace })),
    libraryOf(id).update((library) => ({ ...library })),
    updateHostVariables(host, () => [{ name: 'key', value: 'value', secret: true }]),
    writeSignInState(host, { token: TOKEN, halt: null }),
    offerToken(host, TOKEN),
    storePin(pin),
    storeReading(pin, { last: null, problem: null, triedAt: 1, endpoint }),
    hosts.noteState(id, { at: 1, reached: true, latencyMs: 1 }, true),
    stamp('data', id),
  ]);
}

it.each(['always', 'until the browser closes'])(
  'leaves nothing of a host that keeps its secrets %s, and all of another',
  async (keepSecrets) => {
    await storeEverything(await add('kept'));
    const before = await storedText();
    await storeEverything(await add('doomed', { keepSecrets }));
    await hosts.remove('doomed');
    expect(await storedText()).toBe(before);
  },
);

it('stores nothing of writes that end during the removal, after it, or in a later worker', async () => {
  const host = await add('doomed');
  await Promise.all([storeEverything(host), hosts.remove('doomed'), storeEverything(host)]);
  expect(await storedText()).not.toContain('doomed');
  await storeEverything(host);
  await new HostStore().noteState('doomed', { at: 1, reached: false, kind: 'refused' });
  expect(await storedText()).not.toContain('doomed');
});

it('takes what was set aside of the host with it', async () => {
  await add('doomed');
  for (const key of ['doomed/drafts/1', 'workspace:doomed', 'kept/drafts/a:doomed', 'settings'])
    await setAside({ key, stored: 1, problem: 'corrupt' });
  await hosts.remove('doomed');
  expect((await listSetAside()).map(({ key }) => key)).toEqual(['kept/drafts/a:doomed', 'settings']);
});

it('finishes a removal that was cut short, and spares a host whose removal never began', async () => {
  await storeEverything(await add('doomed'));
  await storeEverything(await add('kept'));
  vi.spyOn(fakeBrowser.storage.session, 'get').mockRejectedValueOnce(new Error('Stopped'));
  await expect(hosts.remove('doomed')).rejects.toThrow('Stopped');
  await noteRemoval('kept');

  await new HostStore().finishRemovals();
  expect(await storedText()).not.toMatch(/doomed|unfinishedRemoval/);
  expect(await recents.get('kept')).toEqual([{ id: 'route' }]);
});

it('is not undone by a form that is still open, though the id can be added anew', async () => {
  const opened = await add('doomed');
  await hosts.remove('doomed');
  await expect(hosts.save(opened)).rejects.toThrow('has been removed');
  expect(await storedText()).not.toContain('doomed');

  await storeEverything(await add('doomed'));
  expect(await recents.get('doomed')).toEqual([{ id: 'route' }]);
});

it('keeps the token of a form whose host is yet to be saved', async () => {
  await add('kept');
  const unsaved = { ...newHost(), endpoint };
  await offerToken(unsaved, TOKEN);
  expect((await peekSignInState(unsaved)).token).toEqual(TOKEN);
});

it('does not make production the active host while there is another', async () => {
  await add('doomed');
  await add('live', { production: true });
  await add('staging');
  await hosts.remove('doomed');
  expect((await hosts.list()).activeId).toBe('staging');
});
