import { describe, expect, it, onTestFinished } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { newQuery } from '@/lib/features/workbench/query';
import { withStandIns } from '@/lib/features/workbench/standIns';
import { post } from '../../server/support/client';
import { embeddedBackend } from '../../server/support/embedded';
import { serve } from '../../server/support/served';
import type { Extension } from '../../support/browser/extension';
import { inEachBrowser } from '../../support/browser/inEachBrowser';
import { isMutation } from '../../support/faults';
import { PROTOCOLS, startFront } from '../../support/front';
import { listen } from '../../support/listen';
import { startMockHost } from '../../support/mockHost';
import { startNotesApi } from '../../support/notesApi';
import { forThisTest } from '../../support/servers';

const READ = '{ notes { id } }';
const createOf = (title: string) => `mutation { createNote(input: { title: "${title}" }) { note { id } } }`;

function suite(extension: Extension): void {
  /** A host whose records have keys that the server makes, so that a repeated create makes a twin. */
  async function connect(protocol, settings = {}) {
    const api = await forThisTest(startNotesApi([]));
    const front = await forThisTest(startFront(api, protocol));
    const { id, endpoint } = await extension.addHost(front.endpoint, settings);
    /** Gives the status, or the kind of failure. */
    const run = (document: string) =>
      extension
        .call('query.run', {
          hostId: id,
          consent: { endpoint, confirmed: false },
          query: newQuery({ document }),
          held: {},
        })
        .then(
          ({ status }) => status,
          ({ failure }) => failure.status ?? failure.kind,
        );
    return { api, front, id, run, titles: () => api.notes.map(({ title }) => title) };
  }

  describe.each(['HTTP/1.1', 'HTTP/1.1 over TLS'])('on a connection of its own, over %s', (protocol) => {
    it('makes one record of a form’s create whose connection drops after it, and says that it cannot know', async () => {
      const { api, front, id, run, titles } = await connect(protocol);
      // So that both a read and a write have left a connection behind, if they can.
      await run(createOf('Earlier'));
      const screen = await extension.open(routes.data(id, 'notes'));
      await screen.sees('Earlier');
      api.intercept = (request, response) =>
        void (isMutation(request) && api.mutations().length === 2 && front.dropAfter(response));

      await screen.click('New note');
      await screen.fill('Title', 'Mine');
      await screen.click('Save new note');
      await expect.poll(() => extension.call('changes.list', { hostId: id })).toHaveLength(2);
      await screen.sees(/No answer from .*Outcome unknown/);
      expect(titles()).toEqual(['Earlier', 'Mine']);
    });

    it('uploads a file whole, and once', async () => {
      const files = [];
      const api = await forThisTest(
        startMockHost(
          `scalar Upload  type Query { count: Int }  type Mutation { attach(file: Upload!): Int }`,
          { attach: async ({ file }) => files.push([file.name, await file.text()]) },
        ),
      );
      const front = await forThisTest(startFront(api, protocol));
      const { id, endpoint } = await extension.addHost(front.endpoint);
      api.intercept = (_request, response) =>
        void (api.mutations().length === 1 && front.dropAfter(response));

      const { json } = withStandIns({ file: new File([], 'scan.txt') });
      const document = 'mutation ($file: Upload!) { attach(file: $file) }';
      const query = newQuery({ document, variables: JSON.stringify(json) });
      const input = { hostId: id, consent: { endpoint, confirmed: false }, query };
      expect(await extension.evaluate(runWithFile, input, json.file)).toBe('network error');
      expect(files).toEqual([['scan.txt', 'page '.repeat(100_000)]]);
    });

    it('makes one record of each of many writes at once', async () => {
      const { api, front, run, titles } = await connect(protocol);
      api.intercept = (request, response) =>
        void (isMutation(request) && api.mutations().length % 3 === 0 && front.dropAfter(response));
      const wanted = Array.from({ length: 40 }, (_, index) => `Note ${index}`);
      const waiting = [...wanted];
      const lane = async () => {
        while (waiting.length > 0) await Promise.all([run(createOf(waiting.shift())), run(READ)]);
      };
      await Promise.all([lane(), lane(), lane(), lane()]);
      expect(titles().sort()).toEqual(wanted.sort());
    });
  });

  describe.each(PROTOCOLS)('over %s', (protocol) => {
    it('sends a write with the headers of a read, and none of the browser’s cookies either way', async () => {
      const site = await forThisTest(
        listen((_request, response) =>
          response.writeHead(200, { 'set-cookie': 'session=mine', 'content-type': 'text/html' }).end(),
        ),
      );
      const page = await extension.browser.newPage();
      await page.goto(site.endpoint);

      const typed = { authorization: 'Bearer mine', cookie: 'typed=1', origin: 'https://admin.example' };
      for (const headers of [{}, typed]) {
        const { api, run } = await connect(protocol, {
          headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
        });
        api.intercept = (_request, response) => void response.setHeader('set-cookie', 'planted=1');
        expect([await run(READ), await run(createOf('Été'))]).toEqual([200, 200]);

        const [read, write] = api.requests.slice(-2);
        const own = /^(connection|content-length|idempotency-key|sec-fetch-storage-access)$/;
        const shared = (request) => Object.entries(request.headers).filter(([name]) => !own.test(name));
        expect(Object.fromEntries(shared(write))).toEqual(Object.fromEntries(shared(read)));
        expect(write.headers).toMatchObject({
          ...headers,
          'content-length': String(Buffer.byteLength(write.text)),
          'idempotency-key': expect.stringMatching(/^".{36}"$/),
        });
        expect([write.headers.cookie, write.url.pathname]).toEqual([headers.cookie, '/graphql']);
      }
      expect(await page.evaluate(() => document.cookie)).toBe('session=mine');
      await page.deleteCookie({ name: 'session' });
      await page.close();
      await expect.poll(() => extension.evaluate(rulesForOneRequest)).toEqual([]);
    });

    it('reports a write that is challenged to sign in, and asks for no password', async () => {
      const { api, run } = await connect(protocol);
      api.answerWith(401, '', { 'www-authenticate': 'Basic realm="Notes"' });
      expect([await run(createOf('Mine')), api.mutations().length]).toEqual([401, 1]);
    });

    it('leaves reads the connection that they share', async () => {
      const { api, run } = await connect(protocol);
      const ports = new Set();
      api.intercept = (request, { socket }) => void (isMutation(request) || ports.add(socket.remotePort));
      for (const title of ['a', 'b', 'c', 'd', 'e', 'f']) {
        expect([await run(READ), await run(createOf(title))]).toEqual([200, 200]);
      }
      // A browser may open a spare one.
      expect(ports.size).toBeLessThanOrEqual(2);
    });
  });

  it('still writes where a server says that it keeps a connection that it was asked to close', async () => {
    const { api, run, titles } = await connect('HTTP/1.1');
    api.intercept = (_request, response) => void response.setHeader('connection', 'keep-alive');
    for (const title of ['a', 'b', 'c']) await run(createOf(title));
    expect(titles()).toEqual(['a', 'b', 'c']);
  });

  it.each([
    ['HTTP/1.1', { cookies: true }],
    ['HTTP/2', { cookies: true }],
    ['HTTP/2', {}],
  ])(
    'makes one record on our own server where the connection is reused: %s, %j',
    async (protocol, settings) => {
      const backend = await embeddedBackend();
      onTestFinished(() => backend.database.close());
      const ours = await forThisTest(serve(backend));
      const { api, front, run } = await connect(protocol, settings);
      api.intercept = async ({ text, headers }, response) => {
        const answer = await post(ours.endpoint, text, { 'idempotency-key': headers['idempotency-key'] });
        if (api.mutations().length === 2) front.dropAfter(response);
        response.end(await answer.text());
        return true;
      };
      for (const message of ['Earlier', 'Mine']) {
        await run(`mutation { createLog(input: { message: "${message}" }) { message } }`);
      }
      // Firefox does not resend when an HTTP/2 connection drops.
      const isResent = extension.name === 'chrome' || protocol !== 'HTTP/2';
      expect(api.mutations()).toHaveLength(isResent ? 3 : 2);
      expect(await backend.sql("select from log where message = 'Mine'")).toHaveLength(1);
    },
  );
}

async function rulesForOneRequest() {
  const rules = await chrome.declarativeNetRequest.getSessionRules();
  return rules.filter(({ condition }) => condition.urlFilter.startsWith('#'));
}

/** A file cannot be handed to the page, so it is made there. */
function runWithFile(input, standIn) {
  const held = { [standIn]: new File(['page '.repeat(100_000)], 'scan.txt') };
  return new Promise((answer) => {
    const port = chrome.runtime.connect();
    port.onMessage.addListener((message) => answer(message.failure?.kind ?? message.type));
    port.postMessage({ type: 'call', name: 'query.run', input: { ...input, held } });
  });
}

inEachBrowser('a write that a browser would send again', suite, { trustsAnyCertificate: true });
