import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newQuery } from '@/lib/features/workbench/query';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { addBareHost, EDITOR, openQuery, paste, pick, RESULT } from '../support/browser/workbench';
import { startMockHost } from '../support/mockHost';
import { forThisTest } from '../support/servers';

const TABS = '[aria-label="Tabs"]';

inEachBrowser('keeping and sharing operations', (extension) => {
  const downloaded = async (name) => {
    const read = () => readFile(join(extension.downloads, name), 'utf8').catch(() => '');
    await expect.poll(read).not.toBe('');
    return read();
  };

  async function moveByKeyboard(screen, name, arrow, position) {
    await (await screen.find(`Reorder ${name}`)).focus();
    await screen.press(' ');
    await screen.sees(`${name}`, '[id^="DndLiveRegion"]');
    await expect
      .poll(
        async () => {
          await screen.press(arrow);
          return screen.text('[id^="DndLiveRegion"]');
        },
        { interval: 300 },
      )
      .toContain(`Moving ${name}: position ${position} of`);
    await screen.press(' ');
  }

  it('turns a pasted curl command into a host and a tab, and keeps its credential out of all that is kept', async () => {
    const [first, api] = [await forThisTest(startMockHost()), await forThisTest(startMockHost())];
    const start = await addBareHost(extension, first.endpoint);
    const screen = await extension.open(`/query?host=${start.id}`);
    const command = (token) =>
      `curl '${api.endpoint}' \\\n  -H 'authorization: Bearer ${token}' \\\n  -H 'sec-fetch-mode: cors' \\\n  --data-raw $'{"query":"query Hello { hello }","variables":{"password":"planted\\'s"}}'`;
    await paste(screen, 'Operation', command('planted-1'));
    await screen.click('Add the host and open');
    await screen.sees('query Hello', EDITOR);
    await paste(screen, 'Operation', command('planted-2'));
    await screen.click('Open in a tab');
    await screen.sees('Hello Hello', TABS);
    await screen.sees(/Headers ?1/);
    await screen.click('Run');
    await screen.sees('"hello": "world"', RESULT);
    expect(api.requests.findLast(({ operationName }) => operationName === 'Hello')).toMatchObject({
      headers: { authorization: 'Bearer planted-2' },
      variables: { password: "planted's" },
    });

    await pick(screen, 'More', 'Copy as a command…');
    await screen.sees("-H 'authorization: <secret>'");
    expect(await screen.text()).not.toContain('planted');
    await screen.click('Include secrets');
    await screen.sees("-H 'authorization: Bearer planted-2'");
    await screen.click('Close');

    await screen.click('Save');
    await screen.fill('Notes', 'Says **hello**');
    await screen.click('Save');
    await screen.sees('Saved Hello');
    await screen.click('Saved');
    await screen.click('Hello', 'aside');
    await screen.sees('hello', 'aside strong');
    await screen.click('Export');
    await screen.click('History');
    await screen.sees(/Hello.*{{password}}/, 'aside');
    await screen.fill('Search history', 'goodbye');
    await screen.sees('Nothing matches', 'aside');

    const hostId = new URLSearchParams((await screen.route()).split('?')[1]).get('host');
    const kept = JSON.stringify([
      await downloaded('graphdeck-operations.json'),
      await extension.call('library.read', { hostId }),
      await extension.call('queryHistory.list', { hostId }),
      await extension.call('queryTabs.list', { hostId }),
      await extension.call('queryVariables.list', { hostId }),
    ]);
    expect(kept).toContain('{{authorization}}');
    expect(kept).not.toContain('planted');
    expect(first.requests).toEqual([]);
  });

  it('imports Altair’s collection, loses nothing to a second window, and keeps tabs over a restart', async () => {
    const api = await forThisTest(startMockHost());
    const { id: hostId } = await addBareHost(extension, api.endpoint);
    const one = await openQuery(extension, hostId, { document: 'query Scratch { hello }' });
    const queries = [
      { windowName: 'Alpha', query: '{ alpha }', preRequestScript: 'log(1)' },
      { windowName: 'Beta', query: '{ beta }' },
    ];
    const file = join(extension.downloads, 'team.agc');
    await mkdir(extension.downloads, { recursive: true });
    await writeFile(file, JSON.stringify({ version: 1, type: 'collection', title: 'Team', queries }));
    await one.click('Saved');
    await one.find('Import');
    await (await one.page.$('aside input[type="file"]')).uploadFile(file);
    await one.sees('Scripts were left out: Alpha.');
    await one.click('Import');
    await one.sees('Imported 2 operations');
    await moveByKeyboard(one, 'Alpha', 'ArrowDown', 3);
    const operations = async () => (await extension.call('library.read', { hostId })).operations;
    await expect.poll(async () => (await operations()).map(({ name }) => name)).toEqual(['Beta', 'Alpha']);

    const [beta] = await operations();
    await one.go(`/query?host=${hostId}&saved=${beta.id}`);
    await one.sees('{ beta }', EDITOR);
    await paste(one, 'Operation', '{ mine }');
    const theirs = { ...beta, query: newQuery({ document: '{ theirs }' }) };
    await extension.call('library.saveOperation', { hostId, item: theirs, base: beta });
    await one.press('Mod+s');
    await one.sees('changed in another window');
    expect((await operations()).map(({ query }) => query.document)).toEqual([
      '{ theirs }',
      '{ mine }',
      '{ alpha }',
    ]);

    const storedTabs = async () =>
      (await extension.call('queryTabs.list', { hostId })).toSorted((a, b) => a.position - b.position);
    await moveByKeyboard(one, 'Scratch', 'ArrowRight', 2);
    await expect.poll(async () => (await storedTabs()).map(({ name }) => name)).toEqual(['Beta (copy)', '']);
    // A window that never saw the latest text of a tab writes over it.
    const [stored] = await storedTabs();
    const stale = {
      ...stored,
      query: newQuery({ document: '{ stale }' }),
      version: { writer: 'other', count: 1 },
    };
    await extension.call('queryTabs.put', { hostId, tab: stale, base: { writer: '', count: 0 } });
    await one.sees('(other window)', TABS);

    await extension.restart();
    const again = await extension.open(`/query?host=${hostId}`);
    await again.sees('Beta (copy) Beta (copy) (other window) Scratch', TABS);
    await again.click('Beta (copy) (other window)');
    await again.sees('{ mine }', EDITOR);
    await again.click('Beta (copy)');
    await again.sees('{ stale }', EDITOR);
  });

  it('gives up caches and old history when storage is full, and says so for as long as edits are not saved', async () => {
    const api = await forThisTest(startMockHost());
    const { id: hostId, endpoint } = await extension.addHost(api.endpoint);
    const item = {
      id: 'kept',
      name: 'Kept',
      notes: '',
      folderId: null,
      query: newQuery({ document: '{ kept }' }),
    };
    await extension.call('library.saveOperation', { hostId, item });
    for (let count = 0; count < 25; count++) {
      const query = newQuery({ document: `{ a${count}: hello }` });
      await extension.call('query.run', { hostId, query, held: {}, consent: { endpoint, confirmed: false } });
    }
    const history = () => extension.call('queryHistory.list', { hostId });
    await expect.poll(history).toHaveLength(25);
    const screen = await openQuery(extension, hostId, { document: '{ hello }' });

    // No disk can be filled from here, so the background's IndexedDB is made to refuse as a full one does.
    const setFull = async (isFull) => {
      const target =
        extension.name === 'chrome' &&
        (await extension.browser.waitForTarget((found) => found.type() === 'service_worker'));
      await (target ? await target.worker() : screen.page).evaluate(async (refuses) => {
        const background = globalThis.window ? await chrome.runtime.getBackgroundPage() : globalThis;
        const store = background.IDBObjectStore.prototype;
        store.realPut ??= store.put;
        // The real one goes back, as in Firefox a function of this page dies with it.
        store.put = store.realPut;
        if (!refuses) return;
        store.put = () => {
          throw new background.DOMException('No room', 'QuotaExceededError');
        };
      }, isFull);
    };
    await setFull(true);
    try {
      await paste(screen, 'Operation', '{ precious }');
      await screen.sees('Not saved. The browser’s storage is full.');
      expect(await history()).toHaveLength(20);
      expect((await extension.call('library.read', { hostId })).operations).toEqual([item]);
      await screen.click('Export the tabs');
      expect(await downloaded('graphdeck-tabs.json')).toContain('{ precious }');
    } finally {
      await setFull(false);
    }
    await screen.seesNo('Not saved');
    await screen.reload();
    await screen.sees('{ precious }', EDITOR);
  });
});
