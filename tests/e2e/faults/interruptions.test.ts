import { buildSchema, printSchema } from 'graphql';
import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { newOperationSignIn } from '@/lib/session/signIn/settings';
import { permissionPatternOf } from '@/lib/transport/endpoint';
import { OTHER_HOSTNAME } from '../../support/browser/extension';
import { inEachBrowser } from '../../support/browser/inEachBrowser';
import { EDITOR, openQuery, RESULT } from '../../support/browser/workbench';
import { hold, isMutation } from '../../support/faults';
import { startMockHost } from '../../support/mockHost';
import { startNotesApi } from '../../support/notesApi';
import { forThisTest } from '../../support/servers';

const FIRST_NOTE = { record: '{"id":1}' };

inEachBrowser('work that is interrupted', (extension) => {
  it('by a stopped worker: a query and a mutation in the workbench say so, and are not sent again', async () => {
    const api = await forThisTest(startNotesApi());
    const { id } = await extension.addHost(api.endpoint);
    api.requests.length = 0;
    hold(api, () => true);
    const query = await openQuery(extension, id, { document: '{ notes { title } }' });
    await query.click('Run');
    await expect.poll(() => api.requests).toHaveLength(1);
    const mutation = await openQuery(extension, id, { document: 'mutation { deleteNote(id: 1) { id } }' });
    await mutation.click('Run');
    await expect.poll(api.mutations).toHaveLength(1);
    const changes = await extension.open(routes.changes(id));
    await changes.sees('sending', 'main');

    await extension.stopWorker();
    await changes.sees('outcome unknown', 'main');
    await mutation.page.bringToFront();
    await mutation.sees(/worker stopped: .*Outcome unknown/, RESULT);
    await mutation.sees('deleteNote(id: 1)', EDITOR);
    await query.page.bringToFront();
    await query.sees('worker stopped', RESULT);
    expect([await query.text(RESULT), api.requests.length]).toEqual([
      expect.not.stringContaining('Outcome'),
      2,
    ]);

    api.intercept = undefined;
    await query.click('Run');
    await query.sees('"title": "Second"', RESULT);
  });

  it('by a stopped worker: an upload keeps its file', async () => {
    const sdl = 'scalar Upload type Query { hello: String } type Mutation { scan(page: Upload!): Boolean }';
    const api = await forThisTest(startMockHost(sdl, { scan: true }));
    const screen = await extension.open(routes.actions((await extension.addHost(api.endpoint)).id, 'scan'));
    await screen.upload('main input[type="file"]', 'page.txt', 'The page');
    await screen.sees('page.txt');
    hold(api);
    await screen.click('Run');
    await expect.poll(api.mutations).toHaveLength(1);
    await extension.stopWorker();
    await screen.sees(/worker stopped: .*Outcome unknown/);

    api.intercept = undefined;
    await screen.reload();
    await screen.sees('page.txt');
    expect(api.mutations()).toHaveLength(1);
    await screen.click('Run');
    await screen.sees('Done.');
    expect(await api.mutations()[1].variables.page.text()).toBe('The page');
  });

  it('by a closed page: a create is seen through, and leaves no draft that would make it twice', async () => {
    const api = await forThisTest(startNotesApi());
    const { id: hostId } = await extension.addHost(api.endpoint);
    const scope = { endpoint: api.endpoint, variant: {} };
    const draft = () => extension.call('drafts.read', { hostId, draftId: 'create/notes', scope });
    const screen = await extension.open(routes.data(hostId, 'notes', { record: 'new' }));
    await screen.fill('Title', 'Made');
    const release = hold(api);
    await screen.click('Save new note');
    await expect.poll(api.mutations).toHaveLength(1);
    await screen.page.close();
    await expect.poll(draft).toMatchObject({ values: { title: 'Made' } });

    release();
    await expect.poll(draft).toBeNull();
    expect(api.notes.slice(3)).toMatchObject([{ title: 'Made' }]);
  });

  it('by a revoked permission: a form sends nothing, and saves once it is granted again', async () => {
    const api = await forThisTest(startNotesApi());
    const endpoint = `http://${OTHER_HOSTNAME}:${api.port}/graphql`;
    await extension.allowPrompt(endpoint);
    const screen = await extension.open(routes.hosts());
    await screen.fill('Host', endpoint);
    await screen.click('Connect');
    await screen.click('Browse data');
    await screen.click('First');
    await screen.fill('Title', 'Mine');

    await extension.evaluate(
      (one) => chrome.permissions.remove({ origins: [one] }),
      permissionPatternOf(endpoint),
    );
    await screen.click(/^Save/);
    await screen.sees(`no permission to reach ${OTHER_HOSTNAME}, so nothing was sent`, 'aside');
    await extension.allowPrompt(endpoint);
    await screen.page.bringToFront();
    await screen.click('Grant permission', 'aside');
    await screen.seesNo('no permission', 'aside');
    expect(api.mutations()).toEqual([]);
    await screen.click(/^Save/);
    await screen.sees('Saved');
    expect([api.notes[0].title, api.mutations().length]).toEqual(['Mine', 1]);
  });

  it('by an expired token: the form keeps its edit, and only the user sends it again', async () => {
    const api = await forThisTest(startNotesApi());
    let signIns = 0;
    api.intercept = (request, response) => {
      if (request.query.includes('login')) return response.end(`{"data":{"login":"token-${++signIns}"}}`);
      // The first token runs out between the read before the save and the save itself.
      const isExpired = isMutation(request) && request.headers.authorization === 'Bearer token-1';
      return isExpired && response.writeHead(401).end();
    };
    const signIn = { ...newOperationSignIn(), document: 'mutation { login }', tokenAt: 'login' };
    const { id: hostId } = await extension.addHost(api.endpoint, { signIn });
    const screen = await extension.open(routes.data(hostId, 'notes', FIRST_NOTE));
    await screen.fill('Title', 'Mine');
    await screen.click(/^Save/);
    await screen.sees(/status 401\..* Graphdeck has signed in again/, 'aside');
    const updates = () => api.mutations().filter(({ query }) => query.includes('updateNote'));
    expect([await screen.valueOf('Title'), updates().length, signIns]).toEqual(['Mine', 1, 2]);

    await screen.click(/^Save/);
    await screen.sees('Saved');
    expect(await extension.call('changes.list', { hostId })).toMatchObject([
      { outcome: 'done' },
      { outcome: 'failed' },
    ]);
  });

  it('by a change of schema: the form stays open, and shows what no longer has a field', async () => {
    const api = await forThisTest(startNotesApi());
    const { id } = await extension.addHost(api.endpoint);
    const screen = await extension.open(routes.data(id, 'notes', FIRST_NOTE));
    await screen.fill('Title', 'Mine');
    await screen.fill('Body', 'Long thoughts');
    await screen.fill('Password', 'hunter2-secret');

    api.schema = buildSchema(printSchema(api.schema).replace(/^ {2}body: .*\n/gm, ''));
    await screen.click('Save 3 changes');
    // The read before the save can no longer get that field.
    await screen.sees('body, which could not be read');
    await screen.click('Continue');
    await screen.sees('Not saved Cannot query field "body"', 'aside');
    await screen.click('read its schema again', 'aside');
    await screen.sees(/There is no field named body .* Long thoughts/, 'aside');
    await screen.click('Save 3 changes');
    await screen.click('Remove body');
    await screen.click('Save 2 changes');
    await screen.sees('Saved');
    expect(api.mutations().map(({ variables }) => Object.keys(variables.patch).length)).toEqual([3, 2]);
    expect(api.notes[0]).toMatchObject({ title: 'Mine', password: 'hunter2-secret' });
  });

  it('by a switch of host: a read stays behind, and a write is seen through and reported', async () => {
    const staging = await forThisTest(startNotesApi());
    const live = await forThisTest(startNotesApi([{ title: 'Live note' }]));
    const { id } = await extension.addHost(staging.endpoint, { name: 'Staging' });
    const { id: liveId } = await extension.addHost(live.endpoint, { name: 'Live' });
    const screen = await extension.open(routes.changes(id));
    await screen.sees('Nothing has been written yet');

    /** Does `start` on staging, and goes to Live before the request that `test` picks is answered. */
    async function leaveDuring(test, start) {
      const earlier = staging.requests.filter(test).length;
      const release = hold(staging, test);
      await start();
      await expect.poll(() => staging.requests.filter(test).length).toBeGreaterThan(earlier);
      await screen.click('Switch host: Staging');
      await screen.click('Live');
      await screen.sees('Live note', '[role="grid"]');
      release();
    }
    async function type(record: string, title: string) {
      await screen.go(routes.data(id, 'notes', { record }));
      await screen.fill('Title', title);
    }
    const save = () => screen.click(/^Save/);

    await leaveDuring(
      ({ query }) => query.includes('notes('),
      () => screen.go(routes.data(id, 'notes')),
    );

    await type('new', 'Made');
    await leaveDuring(isMutation, save);
    await screen.sees('Your write to Staging is done');
    expect([await screen.route(), await screen.rows()]).toMatchObject([
      expect.stringContaining(liveId),
      [{ Title: 'Live note' }],
    ]);

    await type('{"id":1}', 'taken');
    await leaveDuring(isMutation, save);
    await screen.sees('Your write to Staging was not saved. Title: That title is in use');

    await type('{"id":2}', 'Mine');
    staging.notes[1].title = 'Theirs';
    await leaveDuring(({ query }) => query.includes('note('), save);
    await screen.sees(/could no longer be shown, so it was not sent\. This concerns your write to Staging/);

    await screen.go(routes.data(id, 'notes', FIRST_NOTE));
    expect(await screen.valueOf('Title')).toBe('taken');
    expect(staging.notes.map(({ title }) => title)).toEqual(['First', 'Theirs', 'Third', 'Made']);
    expect([staging.mutations().length, live.mutations(), screen.errors]).toEqual([2, [], []]);
  });
});
