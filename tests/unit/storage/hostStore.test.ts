import { describe, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { HostSaver } from '@/components/hosts/HostSaver';
import { backupHandlers } from '@/lib/extension/handlers/backup';
import { database, STORE } from '@/lib/extension/storage/database';
import { HostStore } from '@/lib/extension/storage/hostStore';
import { storedReadings } from '@/lib/extension/storage/pins';
import { schemas } from '@/lib/extension/storage/schemas';
import { planRestore } from '@/lib/features/backup/plan';
import { parseBackup } from '@/lib/features/backup/text';
import { newHost } from '@/lib/session/host/host';
import { requestUrlOf } from '@/lib/transport/address';
import { readFixture } from '@/tests/releases/fixtures';
import { storedText, withFakeStorage } from '@/tests/support/fakeStorage';
import { EMPTY, userDataAt } from '../backup/fixtures';

vi.mock('wxt/browser', async () => ({ browser: (await import('wxt/testing/fake-browser')).fakeBrowser }));
withFakeStorage();

const hosts = new HostStore();
const ENDPOINT = 'https://shop.example/graphql';
const add = (settings = {}) => hosts.save({ ...newHost('shop'), endpoint: ENDPOINT, ...settings });
const read = async (id = 'shop') => (await hosts.read(id)).host;
const backups = backupHandlers({ hosts, sessionOf: () => ({ connector: { drop() {} } }) });
const backUp = async (options) => (await backups['backup.create'](options)).text();

describe('a credential in a host’s address', () => {
  it('is in no list, backup or shared file, unless secrets are asked for', async () => {
    await add({ endpoint: 'https://ada:hush@shop.example/graphql?api_key=hush' });
    expect(requestUrlOf(await read())).toBe(`${ENDPOINT}?api_key=hush`);
    const shown = [JSON.stringify(await hosts.list()), await backUp({}), await backUp({ hostId: 'shop' })];
    expect(shown.join()).not.toMatch(new RegExp(`hush|${btoa('ada:hush')}`));

    const whole = await backUp({ withSecrets: true });
    await hosts.remove('shop');
    await backups['backup.restore']({ file: new Blob([shown[1]]) });
    expect((await hosts.read('shop')).lacksSecrets).toBe(true);
    await backups['backup.restore']({ file: new Blob([whole]) });
    expect(requestUrlOf(await read())).toBe(`${ENDPOINT}?api_key=hush`);
  });

  it('stays off the disk if the host forgets its secrets', async () => {
    await add({ endpoint: `${ENDPOINT}?api_key=hush`, keepSecrets: 'until the browser closes' });
    expect(await storedText(['local'])).not.toContain('hush');
    await fakeBrowser.storage.session.clear();
    const { host, lacksSecrets } = await hosts.read('shop');
    expect(lacksSecrets).toBe(true);
    await expect(hosts.save(host)).rejects.toThrow('Enter the address’s secret');
  });
});

describe('a credential that release 0.1.0 kept in an endpoint', () => {
  const withKey = (name) => {
    const text = JSON.stringify(readFixture('0.1.0', name));
    return text.replace(/("endpoint":"[^"]+)"/g, '$1?api_key=hush"');
  };
  async function load(text) {
    const { items, records } = JSON.parse(text, (_key, one) => (one?.$blob ? new Blob([one.$blob]) : one));
    await fakeBrowser.storage.local.set(items);
    for (const [key, value] of records)
      if (key[0] === 'notes') await (await database()).put(STORE, value, key);
  }

  it('moves to the secrets, and what was read from that endpoint is still the host’s', async () => {
    await load(withKey('storage.json'));
    const { host, lacksSecrets } = await hosts.read('notes');
    expect([lacksSecrets, host.headers[0].value]).toEqual([false, 'fixture-key']);
    expect(requestUrlOf(host)).toBe(`${host.endpoint}?api_key=hush`);
    const recorded = [await schemas.get('notes'), ...Object.values(await storedReadings().read())];
    expect(new Set(recorded.map(({ endpoint }) => endpoint))).toEqual(new Set([host.endpoint]));
    // As the worker does once it has been updated.
    await hosts.publish();
    await fakeBrowser.storage.local.remove('secrets');
    expect(await storedText()).not.toContain('hush');
  });

  it('is kept, and does not pass for the other secrets, if those went with the session', async () => {
    await load(withKey('storage.json').replaceAll('"always"', '"until the browser closes"'));
    const { host, lacksSecrets } = await hosts.read('bearer');
    expect([lacksSecrets, host.secretParameters]).toEqual([true, [{ name: 'api_key', value: 'hush' }]]);
    expect((await hosts.read('none')).lacksSecrets).toBe(false);
  });

  it('is restored from a backup as a secret', async () => {
    const text = withKey('backup.json');
    expect(JSON.stringify(planRestore(EMPTY, parseBackup(text)).effects)).not.toContain('hush');
    await backups['backup.restore']({ file: new Blob([text]) });
    expect((await read('notes')).secretParameters).toEqual([{ name: 'api_key', value: 'hush' }]);
    expect(await backUp({})).not.toContain('hush');
  });
});

it('has an automatic name follow the address, and leaves a chosen one', async () => {
  const moved = await hosts.save({ ...(await add()), endpoint: 'https://live.example:8443/graphql' });
  expect(moved.name).toBe('live.example:8443');
  const named = await hosts.save({ ...moved, name: 'Shop' });
  expect((await hosts.save({ ...named, endpoint: ENDPOINT })).name).toBe('Shop');
});

describe('a mark', () => {
  it('holds when ticked during a save, and through the next', async () => {
    const blank = { ...newHost('shop'), endpoint: ENDPOINT };
    const form = new HostSaver(blank, hosts);
    await Promise.all([
      form.save(blank),
      form.mark('readOnly', true, ENDPOINT),
      form.save({ colour: 'red' }),
    ]);
    expect(await read()).toMatchObject({ readOnly: true, colour: 'red' });
  });

  it('holds when ticked in an outdated form, and is not saved away by one', async () => {
    const opened = await add();
    const [first, second] = [new HostSaver(opened, hosts), new HostSaver(opened, hosts)];
    await first.mark('production', true, ENDPOINT);
    await second.mark('readOnly', true, ENDPOINT);
    await expect(second.save({ ...opened, readOnly: true })).rejects.toThrow('changed in another tab');
    expect(await read()).toMatchObject({ readOnly: true, production: true });
  });

  it('holds for a host whose secrets are forgotten, which stay so', async () => {
    await add({ signIn: { type: 'bearer', token: 't' }, keepSecrets: 'until the browser closes' });
    await fakeBrowser.storage.session.clear();
    await new HostSaver(await read(), hosts).mark('readOnly', true, undefined);
    expect(await hosts.read('shop')).toMatchObject({ host: { readOnly: true }, lacksSecrets: true });
  });

  it('comes off at once, unless the form shows another address', async () => {
    const form = new HostSaver(await add({ readOnly: true, production: true }), hosts);
    await form.mark('production', false, 'https://staging.example/graphql');
    await form.mark('readOnly', false, ENDPOINT);
    expect(await read()).toMatchObject({ readOnly: false, production: true });
  });

  it('comes back with a restore, and goes on a restored twin of a marked host', () => {
    const [marked, plain] = [userDataAt(ENDPOINT, { production: true }), userDataAt(ENDPOINT)];
    expect(planRestore(plain, marked)).toMatchObject({
      data: { hosts: [{ host: { production: true } }] },
      effects: [{ changes: ['Marks it as production'] }],
    });
    const twin = userDataAt(ENDPOINT, { id: 'theirs', name: 'Theirs' });
    expect(planRestore(marked, twin).data.hosts.map(({ host }) => host.production)).toEqual([true, true]);
  });
});
