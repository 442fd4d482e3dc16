import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newQuery } from '@/lib/features/workbench/query';
import { newOperationSignIn } from '@/lib/session/signIn/settings';
import { violationsOn } from '../support/browser/axe';
import { inEachBrowser, inOneBrowser } from '../support/browser/inEachBrowser';
import { addBareHost, openQuery, pick, RESULT } from '../support/browser/workbench';
import { exportsFor } from '../support/collections';
import { startLiveHost } from '../support/liveHost';
import { startMockHost } from '../support/mockHost';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';
import { startYoga } from '../support/yoga';

const PATIENCE = { timeout: 20_000 };
const signIn = {
  ...newOperationSignIn(),
  document: 'mutation { signIn(password: "horse") }',
  tokenAt: 'signIn',
};

inEachBrowser('the workbench’s streams', (extension) => {
  it.each(['websocket', 'sse'])('a subscription over %s outlives its token', async (protocol) => {
    const api = await forThisTest(startYoga());
    const host = await extension.addHost(api.endpoint, { signIn });
    const screen = await openQuery(extension, host.id, { document: 'subscription { mine }', protocol });
    await screen.click('Run');
    await screen.sees('"mine":', RESULT);
    api.expire();
    await expect.poll(() => [api.signIns, api.listeners], PATIENCE).toEqual([2, 1]);
    await screen.sees('Live', RESULT);
    await screen.click('Stop');
  });

  it('a subscription finds its way to multipart HTTP', async () => {
    const api = await forThisTest(startLiveHost({ sockets: false, multipart: true }));
    const host = await addBareHost(extension, api.endpoint, { signIn: { type: 'bearer', token: api.token } });
    const screen = await openQuery(extension, host.id, { document: 'subscription { said }' });
    await screen.click('Run');
    await screen.sees('Connected over multipart HTTP', RESULT);
    api.say('one');
    await screen.sees('"said": "one"', RESULT);
    api.complete();
    await screen.sees('The server completed', RESULT);
  });

  it('@defer is merged, with a renewed token, and is incomplete if it is stopped', async () => {
    const api = await forThisTest(startYoga());
    const host = await extension.addHost(api.endpoint, { signIn });
    const screen = await openQuery(extension, host.id, {
      document: '{ echo(text: "now") ... @defer { held } }',
    });
    await screen.click('Run');
    await screen.sees('"echo": "now"', RESULT);
    await screen.press('Escape');
    await screen.sees('Incomplete', RESULT);

    await screen.click('Run');
    await screen.seesNo('Incomplete', RESULT);
    await screen.sees('"echo": "now"', RESULT);
    api.release();
    await screen.sees(/200.*"echo": "now", "held": 42/, RESULT);

    api.expire();
    const query = newQuery({ document: '{ echo ... @defer { me } }' });
    await extension.call('query.run', { hostId: host.id, query, held: {} });
    expect(api.signIns).toBe(2);
  });
});

inOneBrowser('moving in', (extension) => {
  it('imports a Postman collection with its environment, and runs what it holds', async () => {
    const api = await forThisTest(
      startMockHost('type Order { id: ID } type Query { order(id: ID!): Order }'),
    );
    const { id: hostId } = await addBareHost(extension, api.endpoint);
    const files = Object.entries(exportsFor(new URL(api.endpoint).origin).Postman).map(([name, text]) => [
      join(extension.downloads, name),
      text,
    ]);
    await mkdir(extension.downloads, { recursive: true });
    for (const [path, text] of files) await writeFile(path, text);

    const screen = await openQuery(extension, hostId, { document: '{ scratch }' });
    await screen.click('Saved');
    await screen.find('Import');
    await (await screen.page.$('aside input[type="file"]')).uploadFile(...files.map(([path]) => path));
    await screen.sees('This adds 1 operation, 2 folders and 3 variables');
    expect([await violationsOn(screen), api.requests]).toEqual([[], []]);
    await screen.click('Import');
    await screen.click('One order');
    await screen.sees('query Order', '.cm-content');
    await screen.click('Run');
    await expect
      .poll(() => api.requests)
      .toMatchObject([
        {
          headers: { authorization: 'Bearer token-of-the-team' },
          text: expect.stringContaining('9007199254740993'),
        },
      ]);
    expect(JSON.stringify(await extension.call('library.export', { hostId }))).not.toContain('token-of');
  });

  it('runs a saved mutation for each row, after a preview, with a result for each', async () => {
    const api = await forThisTest(startNotesApi([]));
    const { id: hostId } = await extension.addHost(api.endpoint, { production: true });
    const document =
      'mutation ($input: NoteInput!) { createNote(input: $input) { note { id } userErrors { message } } }';
    const query = newQuery({
      document,
      variables: '{"input": {"title": "Example", "body": "Shared",}} // ours',
    });
    await extension.call('library.saveOperation', {
      hostId,
      item: { id: 'a', name: 'Add', notes: '', folderId: null, query },
    });
    const screen = await openQuery(extension, hostId, { document: '{ scratch }' });
    await screen.click('Saved');
    await pick(screen, 'Actions for Add', 'Run for each row of a file…');
    await screen.upload(
      '[role="dialog"] input[type="file"]',
      'notes.csv',
      'Title;Position\nOne;1\n;2\ntaken;3\nFour;\n',
    );
    await screen.sees('3 to run 1 refused');
    await screen.click('3 to run');
    await screen.sees('{"input":{"body":"Shared","title":"One","position":1}}');
    expect([await violationsOn(screen), api.mutations()]).toEqual([[], []]);

    await screen.click('Run 3 rows in production');
    await screen.sees(/done in part.*2 succeeded 1 failed/);
    expect(api.notes).toMatchObject([
      { title: 'One', body: 'Shared', position: 1 },
      { title: 'Four', position: null },
    ]);
    await screen.click('1 failed');
    await screen.sees('That title is in use');
    await screen.click('Results');
    await expect.poll(() => readdir(extension.downloads)).toContain('results.json');
    expect(JSON.parse(await readFile(join(extension.downloads, 'results.json'), 'utf8'))).toMatchObject([
      { row: 2, status: 'succeeded', data: { createNote: { note: { id: 100 } } } },
      { row: 4, status: 'failed' },
      { row: 5, status: 'succeeded' },
    ]);
  });
});
