import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { violationsOn } from '../support/browser/axe';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { openSite, watchedOperations, watchSite } from '../support/browser/watching';
import { EDITOR, RESULT } from '../support/browser/workbench';
import { startMockHost } from '../support/mockHost';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';
import { answerCors, startWatchedApp } from '../support/watchedApp';

const PATIENCE = { timeout: 20_000 };

/** An app, and an API that takes only the newest of its tokens. */
async function startBoth({ showsSchema = true } = {}) {
  const api = await forThisTest(startNotesApi());
  const app = await forThisTest(startWatchedApp(api.endpoint));
  api.intercept = (request, response) => {
    if (answerCors(request, response)) return true;
    if (request.headers.authorization !== `Bearer ${app.tokens.at(-1)}`) return response.writeHead(401).end();
    const isHidden = !showsSchema && request.query.includes('__schema');
    return isHidden && response.end('{"errors":[{"message":"Introspection is disabled"}]}');
  };
  return { api, app };
}

/** Runs in a page: says what the extension's own script would, of requests that were never made. */
function forge(url, token, query) {
  const request = {
    transport: 'fetch',
    method: 'POST',
    url,
    withCookies: true,
    body: JSON.stringify({ query }),
  };
  const id = String(Math.random());
  for (const report of [
    {
      ...request,
      type: 'request',
      id,
      headers: [
        ['authorization', token],
        ['cookie', 'admin=1'],
      ],
      origin: url,
    },
    {
      type: 'message',
      id,
      text: '{"data":{"x":"<img src=x onerror=alert(1)>"}}',
      bytes: 1,
      status: 200,
      elapsedMs: 1,
    },
    { type: 'end', id, isCut: false },
    { type: 'call', name: 'hosts.remove' },
    { ...request, type: 'request', id: 'script', headers: [], url: 'javascript:alert(1)' },
    null,
  ])
    document.dispatchEvent(new CustomEvent('graphdeck:report', { detail: JSON.stringify(report) }));
}

inEachBrowser('watching a tab', (extension) => {
  async function connectTo({ app }) {
    const site = await openSite(extension, app.url);
    await site.sees('First, Second');
    const screen = await watchSite(extension, app.url);
    await site.page.evaluate(() => window.app.renew());
    await screen.click('Connect to this API');
    await screen.sees('authorization: •••• x-tenant: acme');
    return { site, screen };
  }
  const storedToken = ({ id }) =>
    extension.evaluate(
      async (key) => (await chrome.storage.local.get(key))[key].value.token.value,
      `token:${id}`,
    );

  it('connects, and edits a record after the token has changed twice, which then is nowhere else', async () => {
    const { api, app } = await startBoth();
    const other = await forThisTest(startMockHost());
    const otherHost = await extension.addHost(other.endpoint);
    const { site, screen } = await connectTo({ app });
    expect(await violationsOn(screen)).toEqual([]);
    await screen.click('Connect');
    await screen.sees('follows the sign-in at');
    await screen.seesNo('Connect to this API');
    const host = (await extension.call('hosts.list')).hosts.find(({ id }) => id !== otherHost.id);

    await screen.click('Notes', '[aria-label="Operations"]');
    await screen.find('Second');
    expect(await violationsOn(screen)).toEqual([]);
    await screen.click('Save');
    await screen.click('Open in Query');
    await screen.sees('query Notes', EDITOR);
    await screen.click('Run');
    await screen.sees('"title": "Third"', RESULT);

    await screen.go(routes.watch());
    await screen.click('Notes', '[aria-label="Operations"]');
    await screen.click('Copy as curl');
    await screen.sees("-H 'authorization: <secret>'");
    await screen.press('Escape');
    await screen.click('Second');
    await screen.fill('Title', 'Edited');
    const seen = app.tokens.length;
    await extension.stopWorker();
    const timer = await site.page.evaluate(() => window.app.keepRenewing());
    await expect.poll(() => app.tokens.length, PATIENCE).toBe(seen + 2);
    await screen.click(/^Save/, 'aside');
    await expect.poll(() => api.notes[1].title, PATIENCE).toBe('Edited');
    await site.page.evaluate((id) => clearInterval(id), timer);
    expect(api.mutations()).toMatchObject([{ headers: { 'x-tenant': 'acme' } }]);

    await extension.call('hosts.check', { hostId: otherHost.id });
    const backup = await extension.evaluate(
      () =>
        new Promise((answer) => {
          const port = chrome.runtime.connect();
          port.onMessage.addListener(({ value }) => answer(value.text()));
          port.postMessage({ type: 'call', name: 'backup.create', input: { withSecrets: true } });
        }),
    );
    const history = await extension.call('queryHistory.list', { hostId: host.id });
    const changes = await extension.call('changes.list', { hostId: host.id });
    expect([backup.includes('query Notes'), history.length, changes.length]).toEqual([true, 1, 1]);
    expect(JSON.stringify([backup, history, changes, other.requests])).not.toContain('session-');
    expect(JSON.stringify(await watchedOperations(extension))).not.toContain('session-');
    expect([screen.errors, site.errors]).toEqual([[], []]);
  });

  it('changes nothing for a page that forges reports, and hears nothing from one that is not watched', async () => {
    const { api, app } = await startBoth();
    const { site, screen } = await connectTo({ app });
    await screen.click('Connect');
    await screen.sees('Found 1 collection');
    const [host] = (await extension.call('hosts.list')).hosts;
    const trap = await forThisTest(startMockHost());
    const hostile = await forThisTest(startWatchedApp(trap.endpoint));
    const page = (await openSite(extension, `${hostile.origin}/?api=/none`)).page;
    await page.evaluate(forge, api.endpoint, 'Bearer unwatched', 'query Unwatched { notes { id } }');

    const [{ id: tabId }] = await extension.evaluate(
      async (origin) => (await chrome.tabs.query({})).filter(({ url }) => url?.startsWith(origin)),
      hostile.origin,
    );
    await extension.call('watch.start', { tabId, origin: hostile.origin });
    const stateNow = async () => [
      await extension.call('hosts.read', { hostId: host.id }),
      await storedToken(host),
    ];
    const [before, sent] = [await stateNow(), api.requests.length];
    await page.evaluate(forge, api.endpoint, 'Bearer forged', 'mutation Wipe { deleteNote(id: 1) { id } }');
    // The followed site itself cannot send its token, or the host, to another address.
    await site.page.evaluate(forge, trap.endpoint, 'Bearer moved', 'query Moved { hello }');
    await screen.page.bringToFront();
    await screen.click('Wipe');
    await screen.sees('<img src=x onerror=alert(1)>');
    await screen.find('Moved');

    expect((await watchedOperations(extension)).map(({ name, origin }) => [name, origin])).toEqual([
      ['Notes', app.origin],
      ['Wipe', hostile.origin],
      ['Moved', app.origin],
    ]);
    expect(await stateNow()).toEqual(before);
    expect([(await extension.call('hosts.list')).hosts.length, api.requests.length, trap.requests]).toEqual([
      1,
      sent,
      [],
    ]);
    expect(
      await extension.call('watch.offer', { origin: hostile.origin, endpoint: api.endpoint }),
    ).toMatchObject({
      headers: [{ name: 'authorization', value: null }],
    });
  });

  it('runs an operation where introspection is off, and says what to do once the tab is not watched', async () => {
    const { app } = await startBoth({ showsSchema: false });
    const { site, screen } = await connectTo({ app });
    await screen.click('Connect');
    await screen.sees('does not give its schema');
    await screen.click('Notes', '[aria-label="Operations"]');
    await screen.click('Open in Query');
    await screen.sees('query Notes', EDITOR);
    await screen.click('Run');
    await screen.sees('"title": "Third"', RESULT);

    await extension.call('watch.stop', (await extension.call('watch.tabs'))[0]);
    await site.page.evaluate(() => window.app.renew());
    await screen.click('Run');
    await screen.sees('no tab of that site is watched', RESULT);
    expect(await watchedOperations(extension)).toHaveLength(1);
    expect(await extension.evaluate(() => chrome.scripting.getRegisteredContentScripts())).toEqual([]);
  });
});
