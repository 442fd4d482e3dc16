import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { isMutation } from '../support/faults';
import { startMockHost } from '../support/mockHost';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';

const UPLOADS = `scalar Upload input BookInput { front: Upload!, pages: [Upload!] }
  type Query { hello: String } type Mutation { scanBook(input: BookInput!): Boolean }`;

inEachBrowser('what is sent', (extension) => {
  it('runs nothing unasked but lists, counts and gets', async () => {
    const sdl = `type Note { id: ID!, title: String } type Report { sent: Int, to: String }
      type Query {
        notes(limit: Int, offset: Int): [Note!]!, notesCount: Int, note(id: ID!): Note
        sendReport: Report, logout: Boolean, deleteOldNotes: [Note!]!, me: Report
      }
      type Mutation { purge: Boolean }`;
    const note = { id: 1, title: 'First' };
    const host = await forThisTest(
      startMockHost(sdl, { notes: ({ offset }) => (offset ? [] : [note]), notesCount: 1, note }),
    );
    const { id } = await extension.addHost(host.endpoint);
    host.requests.length = 0;

    await (await extension.openPage('/newtab.html')).sees('Browse data');
    await (await extension.openPage('/popup.html')).sees('First');
    const screen = await extension.open(routes.data(id));
    await screen.click('First');
    await screen.sees('First', 'aside dd');
    await screen.go(routes.actions(id, 'purge'));
    await screen.sees('It takes no arguments');

    const rootFields = host.requests.map(({ query }) => /\{\s*(\w+)/.exec(query)[1]);
    expect(new Set(rootFields)).toEqual(new Set(['notes', 'notesCount', 'note']));
  });

  it('carries the host’s headers on an upload, which can be cancelled without losing the file', async () => {
    const host = await forThisTest(startMockHost(UPLOADS, { scanBook: true }));
    const { id } = await extension.addHost(host.endpoint, { headers: [{ name: 'X-Tenant', value: 'acme' }] });
    const screen = await extension.open(routes.actions(id, 'scanBook'));
    await screen.upload('main input[type="file"]', 'front.txt', 'The front');
    await screen.sees('front.txt');

    let isClosed = false;
    host.intercept = (_request, response) =>
      response.on('close', () => {
        isClosed = true;
      });
    await screen.click('Run');
    await expect.poll(host.mutations).toHaveLength(1);
    await screen.click('Cancel');
    await screen.sees('You cancelled it. Outcome unknown');
    await expect.poll(() => isClosed).toBe(true);

    host.intercept = undefined;
    await screen.reload();
    await screen.sees('front.txt');
    await screen.click('Run');
    await screen.sees('Done.');
    const [, { headers, variables }] = host.mutations();
    expect(headers).toMatchObject({ 'x-tenant': 'acme', 'apollo-require-preflight': 'true' });
    expect(await variables.input.front.text()).toBe('The front');
  });

  it('finishes and journals a save whose page was closed', async () => {
    const api = await forThisTest(startNotesApi());
    const { id: hostId } = await extension.addHost(api.endpoint);
    const screen = await extension.open(routes.data(hostId, 'notes', { record: '{"id":1}' }));
    api.intercept = async (request) => void (isMutation(request) && (await screen.page.close()));
    await screen.fill('Title', 'Mine');
    await screen.page.$eval('aside [type="submit"]', (button) => void setTimeout(() => button.click()));
    await expect
      .poll(() => extension.call('changes.list', { hostId }))
      .toMatchObject([{ outcome: 'done', after: { title: 'Mine' } }]);
  });
});
