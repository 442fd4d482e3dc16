import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { dumpStorage } from '../support/browser/storage';
import { isMutation } from '../support/faults';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';

inEachBrowser('a host’s form', (extension) => {
  const list = () => extension.call('hosts.list');

  it('has a mark hold from the moment that it is ticked', async () => {
    const api = await forThisTest(startNotesApi());
    const screen = await extension.open(routes.hosts());
    await screen.fill('Host', api.endpoint);
    await screen.click('Connect');
    await screen.sees('Connected');
    await screen.click('Read-only');
    await screen.click('Connect');
    await screen.sees('Connected');
    await screen.click('Production');
    await screen.click('Browse data');
    await screen.sees('First');

    await expect.poll(list).toMatchObject({ hosts: [{ readOnly: true, production: true }] });
    const [{ id: hostId, endpoint }] = (await list()).hosts;
    const query = { document: 'mutation { deleteNote(id: 1) { id } }', variables: '', headers: [], path: '' };
    const run = extension.call('query.run', {
      hostId,
      query,
      held: {},
      consent: { endpoint, confirmed: true },
    });
    await expect(run).rejects.toThrow('read-only');
    expect(api.mutations()).toEqual([]);
  });

  it('sends a key in the address with every request, and shows it nowhere', async () => {
    const api = await forThisTest(startNotesApi());
    api.intercept = ({ url }, response) => url.pathname !== '/api/graphql' && response.writeHead(404).end();
    const screen = await extension.open(routes.hosts());
    await screen.fill('Host', `ada:hush@127.0.0.1:${api.port}?api_key=hush`);
    await screen.sees('/graphql?api_key=••••');
    await screen.click('Connect');
    await screen.sees('Connected');
    for (const { url, headers } of api.requests)
      expect([url.search, headers.authorization]).toEqual(['?api_key=hush', `Basic ${btoa('ada:hush')}`]);

    const shown = () =>
      screen.page.evaluate(() => {
        const inputs = [...document.querySelectorAll('input:not([type="password"])')];
        return [document.body.innerText, location.href, ...inputs.map(({ value }) => value)].join();
      });
    expect(await shown()).not.toContain('hush');
    await screen.reload();
    expect(await screen.valueOf('api_key in the address')).toBe('hush');
    expect(await shown()).not.toContain('hush');
    for (const route of [routes.hosts(), routes.settings()]) {
      await screen.go(route);
      await screen.sees('/api/graphql');
      expect(await shown()).not.toContain('hush');
    }
  });

  it('makes only a new host active, and has an automatic name follow the address', async () => {
    const [staging, live, moved] = await Promise.all([1, 2, 3].map(() => forThisTest(startNotesApi())));
    const active = await extension.addHost(staging.endpoint);
    const { id } = await extension.addHost(live.endpoint, { name: '', production: true });
    const screen = await extension.open(routes.host(id));
    await screen.fill('Host', moved.endpoint);
    await (await screen.input('red')).click();
    await screen.click('Connect');
    await screen.sees('Connected');
    await screen.sees(`127.0.0.1:${moved.port}`, 'h1');
    expect(await list()).toMatchObject({ activeId: active.id, hosts: [{}, { colour: 'red' }] });

    await screen.go(routes.newHost(live.endpoint));
    await screen.sees('Connect a host', 'h1');
    await screen.click('Connect');
    await screen.sees('Connected');
    const { activeId, hosts } = await list();
    expect(activeId).toBe(hosts[2].id);
  });

  it('cannot revive a removed host, of which a late write and the popup leave nothing', async () => {
    const api = await forThisTest(startNotesApi());
    const { id } = await extension.addHost(api.endpoint, { name: 'Doomed' });
    await extension.addHost(api.endpoint, { name: 'Kept' });
    const popup = await extension.openPage('/popup.html');
    await popup.click(/First/);
    const form = await extension.open(routes.host(id));
    await form.input('Host');

    let release: () => void;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    api.intercept = async (request) => void (isMutation(request) && (await held));
    const screen = await extension.open(routes.data(id, 'notes', { record: '{"id":1}' }));
    await screen.fill('Title', 'Late');
    await screen.click(/^Save/);
    await expect.poll(api.mutations).toHaveLength(1);
    await screen.go(routes.hosts());
    await screen.click('Remove Doomed');
    await screen.sees(/pins, saved queries.*drafts, changes and jobs/, '[role="dialog"]');
    await screen.click('Remove');
    await screen.seesNo('Doomed', 'main');
    release();
    await screen.sees(/[Yy]our write to Doomed/);

    await form.page.bringToFront();
    await form.click('Connect');
    await form.sees('This host has been removed');
    const elsewhere = await form.page.evaluate(async () => [
      { ...localStorage },
      await chrome.storage.session.get(),
    ]);
    expect(JSON.stringify([await dumpStorage(extension), elsewhere])).not.toMatch(new RegExp(`${id}|Late`));
  });
});
