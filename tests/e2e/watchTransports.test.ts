import { expect, it } from 'vitest';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { openSite, watchedOperations, watchSite } from '../support/browser/watching';
import { forThisTest } from '../support/servers';
import { startWatchedApp } from '../support/watchedApp';
import { startYoga } from '../support/yoga';

const PATIENCE = { timeout: 20_000 };

inEachBrowser('what a watched tab reports', (extension) => {
  async function watchApp() {
    const api = await forThisTest(startYoga());
    const app = await forThisTest(startWatchedApp(api.endpoint));
    const site = await openSite(extension, app.url);
    await site.sees('First');
    return { api, app, site, screen: await watchSite(extension, app.url) };
  }
  async function seen(count: number) {
    const settled = async () =>
      (await watchedOperations(extension)).filter(({ state }) => !/waiting|open/.test(state));
    await expect.poll(settled, PATIENCE).toHaveLength(count);
    return settled();
  }

  it('covers every transport, and the page gets what it would have got', async () => {
    const { api, site, screen } = await watchApp();
    const got = await site.page.evaluate(`(async () => {
      const { gql, uri, headers } = app;
      const ask = (client, text, variables) =>
        client.query({ query: gql(text), variables, fetchPolicy: 'no-cache' }).then(({ data }) => data, ({ message }) => message);
      const post = (query, more) => ({ method: 'POST', headers: { ...headers(), ...more }, body: JSON.stringify({ query }) });
      const got = {};
      got.get = await ask(app.overGet, 'query Get($text: String) { echo(text: $text) }', { text: 'é & ü' });
      got.batch = await Promise.all([ask(app.batched, 'query One { echo(text: "1") }'), ask(app.batched, 'query Two { broken }')]);
      const mutation = gql('mutation Attach($file: File) { attach(file: $file) }');
      got.upload = (await app.uploading.mutate({ mutation, variables: { file: new File(['inside'], 'a.txt') } })).data;
      got.request = await (await fetch(new Request(uri, post('query InRequest { echo(text: "r") }')))).json();
      got.xhr = await new Promise((done) => {
        const xhr = new XMLHttpRequest();
        xhr.open('POST', uri);
        xhr.setRequestHeader('content-type', 'application/json');
        xhr.onload = () => done(xhr.responseText);
        xhr.send('{"query":"query Xhr { echo }","variables":{"id":9007199254740993}}');
      });
      const parts = await fetch(uri, post('query Deferred { echo(text: "d") ... @defer { slow } }', { accept: 'multipart/mixed' }));
      got.deferred = (await new Response(parts.body).text()).includes('"slow":1') && parts.url === uri;

      const events = (await fetch(uri, post('subscription Sse { tick }', { accept: 'text/event-stream' }))).body.getReader();
      while (!new TextDecoder().decode((await events.read()).value).includes('tick'));
      await events.cancel();
      const source = new EventSource(uri + '?query=' + encodeURIComponent('subscription Source { tick }'));
      got.source = await new Promise((done) => source.addEventListener('next', ({ data }) => done(data)));
      source.close();
      const socket = app.createSocketClient({ url: uri.replace('http', 'ws'), connectionParams: headers() });
      for await (const { data } of socket.iterate({ query: 'subscription Socket { tick }' })) if (data.tick === 2) break;

      await fetch('/search', { method: 'POST', body: '{"query":"shoes"}' });
      got.native = [fetch.name, fetch.length, Object.keys(window).filter((name) => /watch|graphdeck/i.test(name))];
      got.failure = await new Promise((done) => {
        addEventListener('unhandledrejection', (event) => done(event.preventDefault() ?? event.reason.name));
        const script = document.createElement('script');
        script.text = 'fetch(app.uri + "?query=query Gone{slow}", { signal: AbortSignal.timeout(20) })';
        document.body.append(script);
      });
      return got;
    })()`);
    expect(got).toEqual({
      get: { echo: 'é & ü' },
      batch: [{ echo: '1' }, expect.any(String)],
      upload: { attach: 'inside' },
      request: { data: { echo: 'r' } },
      xhr: '{"data":{"echo":null}}',
      deferred: true,
      source: '{"data":{"tick":1}}',
      native: ['fetch', 1, []],
      failure: 'TimeoutError',
    });
    await expect.poll(() => api.listeners, PATIENCE).toBe(0);

    const operations = await seen(11);
    const first = expect.arrayContaining(['{"data":{"tick":1}}']);
    expect(operations).toMatchObject([
      { name: 'Get', method: 'GET', endpoint: api.endpoint, variables: '{"text":"é & ü"}', status: 200 },
      { name: 'One', batch: { index: 0, size: 2 }, messages: ['{"data":{"echo":"1"}}'], errorCount: 0 },
      { name: 'Two', errorCount: 1 },
      { name: 'Attach', kind: 'mutation', variables: '{"file":"<<file: a.txt>>"}', state: 'done' },
      { name: 'InRequest', bytes: 21 },
      { name: 'Xhr', transport: 'XHR', variables: '{"id":9007199254740993}' },
      { name: 'Deferred', state: 'done' },
      { name: 'Sse', kind: 'subscription', messages: first },
      { name: 'Source', transport: 'EventSource', messages: first },
      { name: 'Socket', transport: 'WebSocket', endpoint: api.endpoint, messages: first, state: 'done' },
      { name: 'Gone', state: 'cut off' },
    ]);
    await screen.page.bringToFront();
    await screen.click('Deferred');
    await screen.sees('"echo": "d", "slow": 1');
    await screen.click('Errors 2');
    await screen.seesNo('Socket', 'table');
  });

  it('goes on through a reload, marks repeats and slow ones, and leaves the site’s other tabs alone', async () => {
    const { app, site, screen } = await watchApp();
    const untouched = await openSite(extension, app.url);
    await untouched.sees('First');
    await site.page.reload();
    await site.sees('First');
    await site.page.evaluate(
      `app.renew().then(() => app.plain.query({ query: app.gql('query Slow { slow }') })).then(() => {})`,
    );
    expect((await seen(3)).map(({ name, times }) => [name, times])).toEqual([
      ['Notes', 2],
      ['Notes', 2],
      ['Slow', 1],
    ]);

    const [{ tabId }] = await extension.call('watch.tabs');
    const badge = () => extension.evaluate((id) => chrome.action.getBadgeText({ tabId: id }), tabId);
    expect(await badge()).toBe('ON');
    await screen.page.bringToFront();
    await screen.sees('All 3 Errors 0 Slow 1 Repeated 2');
    await screen.fill('Search operations', 'FIRST notes');
    await screen.sees('All 2');
    await screen.click(/^Stop watching/);
    await expect.poll(badge).toBe('');
    await screen.click('Clear');
    await screen.sees('Learn an API from its app');
  });
});
