import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newQuery } from '@/lib/features/workbench/query';
import { browsers, launchExtension } from '../support/browser/extension';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { addBareHost, EDITOR } from '../support/browser/workbench';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';

const VIEW = { id: 'v', name: 'Newest notes', collectionId: 'notes', parameters: { sort: '-id' } };

inEachBrowser('a backup', (extension) => {
  async function downloaded(pattern) {
    const find = async () =>
      (await readdir(extension.downloads).catch(() => [])).find((name) => pattern.test(name));
    const read = async () => JSON.parse(await readFile(join(extension.downloads, await find()), 'utf8'));
    await expect.poll(read).toHaveProperty('items');
    return join(extension.downloads, await find());
  }

  it('shares a host’s work, and restores all of it into a clean profile', async () => {
    const api = await forThisTest(startNotesApi());
    const signIn = { type: 'bearer', token: 'planted-token' };
    const { id: hostId } = await extension.addHost(api.endpoint, { name: 'Staging', signIn });
    const other = await addBareHost(extension, `${api.endpoint}/live`, { name: 'Live', production: true });
    await extension.call('workspace.saveView', { hostId, view: VIEW });
    await extension.call('settings.change', { name: 'Back office' });
    const source = { kind: 'view', collectionId: 'notes', parameters: {} };
    const shape = { kind: 'number', measure: { kind: 'count' } };
    await extension.call('pins.save', { id: 'p', hostId, title: 'All notes', source, shape });
    const edit = { fields: ['title'], values: { title: 'Half a thought' }, opened: {}, at: 1 };
    await extension.call('drafts.patch', { hostId, draftId: 'create/notes', touched: ['title'], edit });
    const query = newQuery({ document: `{ notes { id } } # ${signIn.token}` });
    const { id: tabId } = await extension.call('queryTabs.open', { hostId, name: 'Unsaved', query });
    const loading = await extension.open(`/schema?host=${other.id}`);
    await loading.upload('input[type="file"]', 'live.graphql', 'type Query { onlyInTheFile: Int }');
    await loading.sees('Download');

    const screen = await extension.open('/settings');
    await screen.click('Copy to another host from Staging');
    await screen.click('Live', '[role="menu"]');
    await screen.sees('Live Adds 1 view.');
    await screen.click('Copy');
    await screen.sees('Copied.');
    expect((await extension.call('workspace.read', { hostId: other.id })).views).toEqual([VIEW]);

    await screen.click('Download a backup');
    expect(await readFile(await downloaded(/\d\.json$/), 'utf8')).not.toContain(signIn.token);
    await screen.click('Include secrets');
    await screen.click('Download a backup');
    const file = await downloaded(/with-secrets\.json$/);

    const clean = await forThisTest(launchExtension(browsers.find(({ name }) => name === extension.name)));
    const there = await clean.open('/settings');
    await (await there.page.waitForSelector('[aria-label="Backup"] input[type="file"]')).uploadFile(file);
    await there.sees(
      `Staging Adds the host, at ${api.endpoint}. Adds 1 view. Adds its secrets. Adds 1 draft. Adds 1 query tab.`,
    );
    expect((await clean.call('hosts.list')).hosts).toEqual([]);
    await there.click('Restore');
    await there.sees('Restored.');

    expect((await clean.call('hosts.list')).hosts).toEqual((await extension.call('hosts.list')).hosts);
    await there.click('Hosts');
    await there.sees('Live');
    await clean.call('hosts.connect', { hostId });
    await there.go(`/query?host=${hostId}&tab=${tabId}`);
    await there.sees(query.document, EDITOR);
    await there.go(`/schema/Query?host=${other.id}`);
    await there.sees('onlyInTheFile');
    expect(await clean.call('drafts.read', { hostId, draftId: 'create/notes' })).toEqual(edit);
    api.requests.length = 0;
    const tab = await clean.openPage('/newtab.html');
    await tab.sees(/Back office.*All notes.* 3 /);
    expect(api.requests.at(-1).headers.authorization).toBe(`Bearer ${signIn.token}`);
    expect([...screen.errors, ...there.errors]).toEqual([]);
  });
});
