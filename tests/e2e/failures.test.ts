import { printSchema } from 'graphql';
import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { OTHER_HOSTNAME } from '../support/browser/extension';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { startMockHost } from '../support/mockHost';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';

const HTML = { 'content-type': 'text/html' };
const MARKUP = '<form><img src="/pixel" onerror="document.title=1">Please sign in</form>';

inEachBrowser('a host that fails', (extension) => {
  async function connectTo(endpoint: string) {
    const screen = await extension.open(routes.hosts());
    await screen.fill('Host', endpoint);
    await screen.click('Connect');
    return screen;
  }

  it('is explained by kind, with its text left inert', async () => {
    const host = await forThisTest(startMockHost());
    const answers = [
      [
        [502, MARKUP, HTML],
        ['server error', 'status 502', 'text/html', MARKUP, 'sign in'],
      ],
      [
        [
          500,
          '{"errors":[{"message":"Pool exhausted"}]}',
          { 'content-type': 'application/graphql-response+json' },
        ],
        ['server error', 'status 500', 'Pool exhausted'],
      ],
      [
        [301, '', { location: '/graphql/' }],
        ['server error', 'redirect', 'trailing slash', 'https', 'sign-in page'],
      ],
      [
        [200, 'null'],
        ['empty response', 'may not be a GraphQL endpoint'],
      ],
      [
        [200, MARKUP, HTML],
        ['parse error', 'text/html', MARKUP, 'sign in'],
      ],
      [
        [200, '{"errors":[{"message":"Not for you","path":["__schema"]}]}'],
        ['graphql error', 'Not for you at __schema'],
      ],
    ];
    const screen = await connectTo(host.endpoint);
    await screen.sees('Connected');
    for (const [answer, texts] of answers) {
      host.answerWith(...answer);
      await screen.click('Connect');
      for (const text of texts) await screen.sees(text, '[role="alert"]');
    }
    expect(new Set(host.requests.map(({ url }) => url.pathname))).toEqual(new Set(['/graphql']));

    await host.close();
    await screen.click('Connect');
    await screen.sees(/network error: No answer from .*untrusted certificate.*Open in a tab/);
  });

  it('shows nothing for a request that is cancelled', async () => {
    const host = await forThisTest(startMockHost());
    let isClosed = false;
    host.intercept = (_request, response) =>
      response.on('close', () => {
        isClosed = true;
      });
    const screen = await connectTo(host.endpoint);
    await expect.poll(() => host.requests).toHaveLength(1);
    await screen.click('Cancel');
    await expect.poll(() => isClosed).toBe(true);
    await screen.seesNo('Reaching the host');
    expect(await screen.text('[role="alert"]')).toBe('');
  });

  it('connects over plain HTTP beyond localhost, and mends a revoked permission with a button', async () => {
    const api = await forThisTest(startNotesApi());
    const endpoint = `http://${OTHER_HOSTNAME}:${api.port}/graphql`;
    await extension.allowPrompt(endpoint);
    const screen = await connectTo(endpoint);
    await screen.click('Browse data');
    await screen.sees('Second');
    await screen.seesTableEnd();

    await extension.evaluate(
      (origin) => chrome.permissions.remove({ origins: [origin] }),
      `http://${OTHER_HOSTNAME}/*`,
    );
    const sent = api.requests.length;
    await screen.click('Refresh');
    await screen.sees(`network error: Graphdeck has no permission to reach ${OTHER_HOSTNAME}`);
    expect(api.requests).toHaveLength(sent);

    await extension.allowPrompt(endpoint);
    await screen.page.bringToFront();
    api.notes[1].title = 'Seen again';
    await screen.click('Grant permission');
    await screen.sees('Seen again');
  });

  it('loads the schema of a server that rejects the newer introspection fields', async () => {
    const api = await forThisTest(startNotesApi());
    api.intercept = ({ query }, response) =>
      /specifiedByURL|isOneOf/.test(query) &&
      response.writeHead(400).end('{"errors":[{"message":"Cannot query field"}]}');
    await (await connectTo(api.endpoint)).sees('Found 1 collection');
  });

  it('takes a schema file where introspection is switched off', async () => {
    const api = await forThisTest(startNotesApi());
    api.intercept = ({ query }, response) =>
      query.includes('__schema') &&
      response.writeHead(400).end('{"errors":[{"message":"Introspection is disabled"}]}');
    const screen = await connectTo(api.endpoint);
    await screen.sees('Introspection is switched off');
    await screen.find('Load a schema file');

    await screen.upload('[role="alert"] input[type="file"]', 'notes.graphql', 'type Query {');
    await screen.sees('Syntax Error');
    await screen.upload('[role="alert"] input[type="file"]', 'notes.graphql', printSchema(api.schema));
    await screen.sees('in your schema file');
    await screen.click('Browse data');
    await screen.sees('Second');
  });

  it('never calls a redirected mutation done, and keeps the edit', async () => {
    const api = await forThisTest(startNotesApi());
    const { id } = await extension.addHost(api.endpoint);
    const screen = await extension.open(routes.data(id, 'notes', { record: '{"id":1}' }));
    await screen.fill('Title', 'Mine');
    api.intercept = ({ query }, response) =>
      query.startsWith('mutation') && response.writeHead(301, { location: '/graphql/' }).end();
    await screen.click(/^Save/);
    await screen.sees(/server error: .*redirect.*Outcome unknown/);
    expect([await screen.valueOf('Title'), api.mutations().length]).toEqual(['Mine', 1]);
    expect(await extension.call('changes.list', { hostId: id })).toMatchObject([{ outcome: 'unknown' }]);
  });

  it('fails clearly when the worker is stopped during a read or a save, and sends the save no second time', async () => {
    const api = await forThisTest(startNotesApi());
    const { id } = await extension.addHost(api.endpoint);
    api.intercept = ({ query }) => query.includes('notes(');
    const screen = await extension.open(routes.data(id, 'notes'));
    await expect.poll(() => api.requests.some(({ query }) => query.includes('notes('))).toBe(true);
    await extension.stopWorker();
    await screen.sees('worker stopped');

    api.intercept = ({ query }) => query.startsWith('mutation');
    await screen.click('Try again');
    await screen.click('First');
    await screen.fill('Title', 'Mine');
    await screen.click(/^Save/);
    await expect.poll(api.mutations).toHaveLength(1);
    await extension.stopWorker();
    await screen.sees(/worker stopped: .*Outcome unknown/);
    expect(await screen.valueOf('Title')).toBe('Mine');

    await screen.click('Changes');
    await screen.sees('outcome unknown');
    expect(api.mutations()).toHaveLength(1);
  });

  it('marks one failing column, shows the others, and pages past an empty page', async () => {
    const sdl = `type Item { id: ID!, name: String, cost: Int! } type Items { items: [Item!]!, nextToken: String }
      type Query { listItems(limit: Int, nextToken: String): Items }`;
    const item = (id) => ({ id, name: `Item ${id}`, cost: () => Promise.reject(new Error('Finance only')) });
    const pages = {
      start: { items: [item(1)], nextToken: 'b' },
      b: { items: [], nextToken: 'c' },
      c: { items: [item(2)] },
    };
    const host = await forThisTest(
      startMockHost(sdl, { listItems: ({ nextToken }) => pages[nextToken ?? 'start'] }),
    );
    const screen = await extension.open(routes.data((await extension.addHost(host.endpoint)).id));
    await screen.sees('2 loaded');
    await screen.sees('Cost could not be read (graphql error): Finance only');
    expect(await screen.rows()).toEqual(
      [1, 2].map((id) => ({ Name: `Item ${id}`, ID: `${id}`, Cost: 'unavailable' })),
    );
  });
});
