import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { listen } from '../support/listen';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';

const HELLO = { document: '{ notes { id } }', variables: {} };

inEachBrowser('hosts', (extension) => {
  const read = (hostId, fresh = true) => extension.call('read', { hostId, operation: HELLO, fresh });

  it('sends what the form says with every request, Cookie and Origin too, and flags what cannot be sent', async () => {
    const api = await forThisTest(startNotesApi());
    const screen = await extension.open(routes.hosts());
    await screen.fill('Host', `127.0.0.1:${api.port}`);
    await screen.fill('Path', 'v2/api');
    await screen.choose('Method', 'Bearer token');
    await screen.fill('Token', 's3cret-token');
    await screen.click('Send queries as GET');
    await screen.fill('Client name', 'ops');
    for (const [index, [name, value]] of [
      ['Cookie', 'sid=1'],
      ['Origin', 'https://app.example'],
      ['Host', 'x'],
    ].entries()) {
      await screen.click('Add a header');
      await screen.fill(`Header ${index + 1} name`, name);
      await screen.fill(`Header ${index + 1} value`, value);
    }
    await screen.sees('Host is set for each request');
    await screen.click('Connect');
    expect(await (await screen.input('Header 1 value')).evaluate((input) => input.type)).toBe('password');
    expect(api.requests).toEqual([]);

    await screen.fill('Header 3 name', 'X-Tenant');
    await screen.click('Connect');
    await screen.click('Browse data');
    await screen.click('First');
    await screen.fill('Title', 'Mine');
    await screen.click(/^Save/);
    await screen.sees('Saved');

    expect(api.requests.some(({ query }) => query.includes('__schema'))).toBe(true);
    for (const { url, headers, method, query } of api.requests) {
      expect([url.pathname, method]).toEqual(['/v2/api', query.startsWith('mutation') ? 'POST' : 'GET']);
      expect(headers).toMatchObject({
        authorization: 'Bearer s3cret-token',
        cookie: 'sid=1',
        origin: 'https://app.example',
        'x-tenant': 'x',
        'apollographql-client-name': 'ops',
      });
    }
  });

  it('keeps the credentials and caches of hosts on one origin apart, and from web pages', async () => {
    const api = await forThisTest(startNotesApi());
    const withCookie = (who) =>
      extension.addHost(`${api.endpoint}?who=${who}`, {
        headers: who === 'nobody' ? [] : [{ name: 'Cookie', value: who }],
      });
    const hosts = [await withCookie('admin'), await withCookie('guest'), await withCookie('nobody')];
    await Promise.all([...hosts, ...hosts].map(({ id }) => read(id)));
    expect([(await read(hosts[0].id, false)).fromCache, (await read(hosts[0].id, false)).fromCache]).toEqual([
      false,
      true,
    ]);
    expect((await read(hosts[1].id, false)).fromCache).toBe(false);

    const page = await extension.browser.newPage();
    await page.goto(`${api.endpoint}?who=nobody&query={__typename}`);
    await page.evaluate(() => fetch(location.href).then(({ status }) => status));
    await page.close();
    for (const { url, headers } of api.requests)
      expect(headers.cookie ?? 'nobody').toBe(url.searchParams.get('who') ?? 'nobody');

    await extension.call('hosts.save', { ...hosts[0], headers: [{ name: 'Cookie', value: 'other' }] });
    expect((await read(hosts[0].id, false)).fromCache).toBe(false);
  });

  it('sends the browser’s cookies only when asked to', async () => {
    const api = await forThisTest(startNotesApi());
    const site = await forThisTest(
      listen((_request, response) =>
        response
          .writeHead(200, { 'set-cookie': 'session=mine; Max-Age=30', 'content-type': 'text/html' })
          .end(),
      ),
    );
    const page = await extension.browser.newPage();
    await page.goto(site.endpoint);

    for (const cookies of [false, true]) {
      await extension.addHost(api.endpoint, { cookies });
      expect(api.requests.at(-1).headers.cookie).toBe(cookies ? 'session=mine' : undefined);
    }
    await page.deleteCookie({ name: 'session' });
    await page.close();
  });

  it('binds a view to its host, whichever becomes active, and removes a host with all that it stored', async () => {
    const [staging, live] = [
      await forThisTest(startNotesApi()),
      await forThisTest(startNotesApi([{ title: 'Live note' }])),
    ];
    const { id } = await extension.addHost(staging.endpoint, {
      name: 'Staging',
      signIn: { type: 'bearer', token: 'staging-token' },
    });
    await extension.addHost(live.endpoint, { name: 'Live' });
    const form = await extension.open('/data/notes');
    await form.click('First');
    expect(await form.route()).toContain(`host=${id}`);
    await form.fill('Title', 'Mine');

    const other = await extension.open(routes.data(id, 'notes'));
    await other.click('Switch host: Staging');
    await other.click('Live');
    await other.sees('Live note');
    await form.page.bringToFront();
    await form.click(/^Save/);
    await form.sees('Saved');
    expect([staging.notes[0].title, live.mutations()]).toEqual(['Mine', []]);

    await form.click('Hosts');
    await form.click('Remove Staging');
    await form.click('Remove');
    await form.seesNo('Staging', 'main');
    await expect
      .poll(async () => JSON.stringify(await extension.evaluate(() => chrome.storage.local.get())))
      .not.toMatch(new RegExp(`${id}|staging-token`));
    expect(await extension.call('changes.list', { hostId: id })).toEqual([]);
  });

  it('refuses to overwrite a host that another tab has changed', async () => {
    const host = await extension.addHost((await forThisTest(startNotesApi())).endpoint);
    const screen = await extension.open(routes.host(host.id));
    await screen.fill('Name', 'Mine');
    await extension.call('hosts.save', { ...host, readOnly: true });
    await screen.click('Connect');
    await screen.sees('changed in another tab');
    expect([await screen.valueOf('Name'), (await extension.call('hosts.list')).hosts[0].readOnly]).toEqual([
      'Mine',
      true,
    ]);
  });

  it('guards writes in the worker, whatever a page asks', async () => {
    const api = await forThisTest(startNotesApi());
    const operation = {
      document: 'query A { __typename } mutation B { deleteNote(id: 1) { id } }',
      operationName: 'B',
      variables: {},
    };
    const refusalOf = async (settings, consent) => {
      const { id: hostId } = await extension.addHost(api.endpoint, settings);
      await expect(extension.call('read', { hostId, operation, fresh: true })).rejects.toThrow(
        'A mutation cannot be sent as a query',
      );
      const input = {
        hostId,
        plan: { operation },
        subject: {},
        consent: { endpoint: api.endpoint, confirmed: true, ...consent },
      };
      return extension.call('write', input).catch(({ failure }) => `${failure.kind}: ${failure.message}`);
    };
    expect(await refusalOf({ readOnly: true })).toMatch(/^refused: .*read-only/);
    expect(await refusalOf({ production: true }, { confirmed: false })).toMatch(
      /^refused: .*must be confirmed/,
    );
    expect(await refusalOf({}, { endpoint: 'http://127.0.0.1:1/graphql' })).toMatch(
      /^refused: .*has changed/,
    );
    expect(api.notes).toHaveLength(3);
  });

  it('keeps hosts across a restart, but not secrets that were to last for the session', async () => {
    const api = await forThisTest(startNotesApi());
    const kept = await extension.addHost(api.endpoint, {
      signIn: { type: 'bearer', token: 'lasting-token' },
    });
    const passing = await extension.addHost(api.endpoint, {
      signIn: { type: 'bearer', token: 'passing-token' },
      keepSecrets: 'until the browser closes',
    });
    const stored = JSON.stringify(
      await extension.evaluate(() =>
        Promise.all([chrome.storage.local.get(), chrome.storage.sync.get().catch(() => ({}))]),
      ),
    );
    expect([stored.includes('passing-token'), stored.endsWith(',{}]')]).toEqual([false, true]);

    await extension.restart();
    await read(kept.id);
    expect(api.requests.at(-1).headers.authorization).toBe('Bearer lasting-token');
    expect((await extension.call('schema.model', { hostId: kept.id })).collections).toHaveLength(1);
    await expect(read(passing.id)).rejects.toThrow('no longer stored');
  });
});
