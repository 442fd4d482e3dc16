import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { newQuery } from '@/lib/features/workbench/query';
import { OTHER_HOSTNAME } from '../support/browser/extension';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { addBareHost, openQuery, RESULT } from '../support/browser/workbench';
import { listen } from '../support/listen';
import { startLiveHost } from '../support/liveHost';
import { forThisTest } from '../support/servers';

const document = 'subscription { said }';
const bearer = (token) => ({ signIn: { type: 'bearer', token } });

inEachBrowser('subscriptions', (extension) => {
  it('carry the token in an editable payload, and come back once with a changed token', async () => {
    const api = await forThisTest(startLiveHost());
    const host = await addBareHost(extension, api.endpoint, bearer(api.token));
    const screen = await openQuery(extension, host.id, { document });
    await screen.click('Run');
    await expect.poll(api.listeners).toBe(1);
    expect(api.payloads).toMatchObject([{ Authorization: 'Bearer first-token' }]);
    api.say('before');
    await screen.sees('"said": "before"', RESULT);

    api.token = 'second-token';
    await extension.call('hosts.save', { ...host, ...bearer(api.token) });
    api.drop();
    await screen.sees(/Reconnected after [\d.]+ s.*Connection lost.*before/, RESULT);
    await expect.poll(() => [api.subscriptions, api.listeners()]).toEqual([2, 1]);
    api.say('after');
    await screen.sees('2 events', RESULT);
    expect(api.payloads).toMatchObject([{}, { Authorization: 'Bearer second-token' }]);

    await screen.click('Stop');
    await expect.poll(api.listeners).toBe(0);
    await screen.click('Subscription');
    expect(await screen.valueOf('Connection payload')).toContain(
      '"Authorization": "{{header.authorization}}"',
    );
    await screen.fill('Connection payload', '{"Authorization": "wrong"}');
    await screen.click('Run');
    await screen.sees('The server refused the credentials', RESULT);
    expect(api.payloads.slice(2)).toEqual([{ Authorization: 'wrong' }]);
  });

  async function allow(endpoint: string) {
    await extension.allowPrompt(endpoint);
    const form = await extension.open(routes.newHost(endpoint));
    await form.click('Connect');
    await form.sees('401');
  }

  // A test cannot answer the question that Chrome asks about another machine's sockets.
  const isChrome = extension.name === 'chrome';

  it.runIf(isChrome)(
    'open no socket without the permission that keeps the browser’s cookies off it',
    async () => {
      const api = await forThisTest(startLiveHost());
      const endpoint = api.endpoint.replace('127.0.0.1', OTHER_HOSTNAME);
      await allow(endpoint);
      const { id: hostId } = await addBareHost(extension, endpoint, bearer(api.token));
      const subscribe = (protocol) =>
        extension.call('query.subscribe', { hostId, query: newQuery({ document, protocol }), held: {} });
      await expect(subscribe('websocket')).rejects.toMatchObject({
        failure: { mend: { action: 'grant permission' } },
      });

      const overSse = subscribe('auto');
      await expect.poll(api.listeners).toBe(1);
      api.complete();
      await overSse;
      expect(api.handshakes).toEqual([]);
    },
  );

  it.each(isChrome ? ['127.0.0.1'] : ['127.0.0.1', OTHER_HOSTNAME])(
    'open a socket to %s with the headers and cookies of its HTTP requests',
    async (hostname) => {
      const api = await forThisTest(startLiveHost());
      const endpoint = api.endpoint.replace('127.0.0.1', hostname);
      const site = await forThisTest(
        listen((_request, response) =>
          response
            .writeHead(200, { 'set-cookie': 'session=mine; Max-Age=120', 'content-type': 'text/html' })
            .end(),
        ),
      );
      await allow(endpoint);
      const page = await extension.browser.newPage();
      await page.goto(site.endpoint.replace('127.0.0.1', hostname));

      async function handshakeOf(settings, headers = []) {
        const host = await addBareHost(extension, `${endpoint}?api_key=abc`, {
          ...bearer(api.token),
          ...settings,
        });
        const screen = await openQuery(extension, host.id, { document, headers, path: '/live' });
        await screen.click('Run');
        await screen.sees('Connected over WebSocket', RESULT);
        return api.handshakes.at(-1);
      }
      const plain = await handshakeOf({});
      expect([plain.url, plain.headers.cookie]).toEqual(['/live?api_key=abc', undefined]);
      const typed = { Cookie: 'sid=typed', Origin: 'https://app.example', 'X-Team': 'red' };
      const headers = Object.entries(typed).map(([name, value]) => ({ name, value }));
      expect((await handshakeOf({ headers }, [{ name: 'X-Team', value: 'blue' }])).headers).toMatchObject({
        cookie: 'sid=typed',
        origin: 'https://app.example',
        authorization: `Bearer ${api.token}`,
        'x-team': 'blue',
        'apollographql-client-name': 'graphdeck',
      });

      await page.evaluate(
        (url) =>
          new Promise((opened) =>
            new WebSocket(url, 'graphql-transport-ws').addEventListener('open', opened),
          ),
        endpoint.replace('http', 'ws'),
      );
      const { cookie, authorization } = api.handshakes.at(-1).headers;
      expect([cookie, authorization]).toEqual(['session=mine', undefined]);
      expect((await handshakeOf({ cookies: true })).headers.cookie).toBe('session=mine');
      await page.deleteCookie({ name: 'session' });
      await page.close();
    },
  );

  it('keep one socket across a stop of the worker, and none once the host is removed', async () => {
    const api = await forThisTest(startLiveHost());
    const host = await addBareHost(extension, api.endpoint, bearer(api.token));
    const screen = await openQuery(extension, host.id, { document });
    await screen.click('Run');
    await screen.sees('Connected over WebSocket', RESULT);
    await extension.stopWorker();
    await screen.sees('Reconnected after', RESULT);
    await expect.poll(() => [api.subscriptions, api.listeners()]).toEqual([2, 1]);

    await extension.call('hosts.remove', { hostId: host.id });
    await expect.poll(api.listeners).toBe(0);
    const rules = () => extension.evaluate(() => chrome.declarativeNetRequest.getSessionRules());
    await expect.poll(async () => JSON.stringify(await rules())).not.toContain(new URL(api.endpoint).host);
  });

  it('fall back on SSE, outlive the worker, and keep a bounded log', async () => {
    const api = await forThisTest(startLiveHost({ sockets: false }));
    const host = await addBareHost(extension, api.endpoint, bearer(api.token));
    const screen = await openQuery(extension, host.id, { document });
    await screen.click('Run');
    await screen.sees('Connected over SSE', RESULT);

    await extension.stopWorker();
    await screen.sees('Reconnected after', RESULT);
    await expect.poll(api.listeners).toBe(1);
    for (let count = 1; count <= 1100; count++) api.say(`event ${count}`);
    api.complete();
    await screen.sees('The server completed the subscription', RESULT);
    await screen.sees('1,100 events · last 999 kept', RESULT);
    await screen.sees('"said": "event 1100"', RESULT);
    expect(screen.errors).toEqual([]);
  });
});
