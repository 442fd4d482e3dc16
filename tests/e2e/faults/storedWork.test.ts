import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { draftIdOf } from '@/lib/features/editing/edits';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser } from '../../support/browser/inEachBrowser';
import { startNotesApi } from '../../support/notesApi';
import { forThisTest } from '../../support/servers';

const GRID = '[role="grid"]';

inEachBrowser('stored work', (extension) => {
  async function connect() {
    const api = await forThisTest(startNotesApi());
    const { id: hostId } = await extension.addHost(api.endpoint);
    const draftId = draftIdOf({ collection: 'notes', key: { id: 1 }, variant: {} });
    const scope = { endpoint: api.endpoint, variant: {} };
    const draft = () => extension.call('drafts.read', { hostId, draftId, scope });
    return { api, hostId, drafted: async () => (await draft())?.values };
  }

  /** Stores a record as another version might have, with a file among its members. */
  function plant(key: string[], stored: object) {
    return extension.evaluate(
      (...[where, what]) =>
        new Promise((planted) => {
          indexedDB.open('graphdeck').onsuccess = ({ target: { result: database } }) => {
            const transaction = database.transaction('records', 'readwrite');
            transaction.objectStore('records').put({ ...what, file: new File(['kept'], 'kept.txt') }, where);
            transaction.oncomplete = () => planted(database.close());
          };
        }),
      key,
      stored,
    );
  }

  async function discardSetAside(screen) {
    await screen.click('Discard it');
    await screen.click('Discard', '[role="dialog"]');
    await screen.seesNo('was set aside');
  }

  it('shows one draft in both of two tabs, so that neither overwrites the other unseen', async () => {
    const { api, hostId, drafted } = await connect();
    const route = routes.data(hostId, 'notes', { record: '{"id":1}' });
    const one = await extension.open(route);
    await one.input('Title');
    const other = await (extension.name === 'firefox' ? extension.openInContainer : extension.open)(route);
    await other.fill('Title', 'From the other');

    await one.page.bringToFront();
    await one.sees('This draft is open elsewhere too');
    await expect.poll(() => one.valueOf('Title')).toBe('From the other');
    await one.fill('Position', '7');
    await expect.poll(drafted).toEqual({ title: 'From the other', position: 7 });
    await one.click('Save 2 changes');
    await one.sees('Saved');

    await other.page.bringToFront();
    await other.seesNo('open elsewhere');
    await expect.poll(() => other.valueOf('Position')).toBe('7');
    await expect.poll(drafted).toBeUndefined();
    expect(api.mutations()).toHaveLength(1);
  });

  it('keeps an edit in a cell through a failed save and a reload, until it is saved', async () => {
    const { api, hostId } = await connect();
    const screen = await extension.open(routes.data(hostId, 'notes', { columns: 'title' }));
    const staged = async () =>
      (await extension.call('staged.list', { hostId, endpoint: api.endpoint, collectionId: 'notes' }))[0]
        ?.cells.title;
    async function editFirstCell(text) {
      await screen.sees('3 loaded');
      await screen.page.focus(GRID);
      await screen.press('F2');
      await screen.fill('Title', text, GRID);
      await expect.poll(staged).toMatchObject({ value: text });
    }
    async function save() {
      await screen.click('Save 1 change');
      await screen.click('Update 1 record');
      await screen.sees(/It is kept in Changes.*1 (updated|failed)/, '[role="dialog"]');
      await screen.click('Close', '[role="dialog"]');
      await screen.seesNo('It is kept in Changes');
    }
    await editFirstCell('taken');
    await screen.press('Enter');
    await save();
    await screen.sees('1 not written');
    await expect.poll(staged).toMatchObject({ value: 'taken', failure: expect.stringContaining('in use') });

    await screen.reload();
    await screen.sees('taken', GRID);
    await editFirstCell('A slip');
    await screen.press('Escape');
    await expect.poll(staged).toMatchObject({ value: 'taken' });

    await editFirstCell('Mine');
    await screen.press('Enter');
    await save();
    await expect.poll(staged).toBeUndefined();
    expect([api.notes[0].title, api.mutations().length]).toEqual(['Mine', 2]);
  });

  it('sets aside items and records that are corrupt or from a newer version, and exports them whole', async () => {
    const { hostId } = await connect();
    const newer = { version: 99, value: ['from the future'] };
    const items = { [`workspace:${hostId}`]: newer, hostStates: 'garbage', secrets: 7 };
    await extension.evaluate((planted) => chrome.storage.local.set(planted), items);
    const records = { schemas: { version: 1, value: 'garbage' }, models: newer, changes: newer };
    for (const [table, stored] of Object.entries(records)) await plant([hostId, table, ''], stored);

    // Each of these writes over one of them, or removes it.
    await extension.call('changes.clear', { hostId });
    await extension.call('hosts.connect', { hostId });
    await extension.call('hosts.save', (await extension.call('hosts.read', { hostId })).host);
    const screen = await extension.open(routes.data(hostId, 'notes'));
    await screen.sees('Second');
    await screen.sees(`workspace:${hostId} (from a newer version)`);
    await screen.sees(`${hostId}/schemas/ (corrupt)`);

    await screen.click('Export it, with its secrets');
    const exported = () =>
      readFile(join(extension.downloads, 'graphdeck-set-aside.json'), 'utf8').then(JSON.parse);
    await expect.poll(exported).toHaveLength(6);
    const found = Object.fromEntries(
      (await exported()).map(({ key, stored, files }) => [key, [stored, files]]),
    );
    const file = { at: ['file'], name: 'kept.txt', type: '', base64: btoa('kept') };
    expect(found).toEqual(
      Object.fromEntries([
        ...Object.entries(items).map(([key, stored]) => [key, [stored, []]]),
        ...Object.entries(records).map(([table, stored]) => [
          `${hostId}/${table}/`,
          [{ ...stored, file: null }, [file]],
        ]),
      ]),
    );
    await discardSetAside(screen);
  });

  it('never sends a job’s row whose outcome was set aside, even once that is discarded', async () => {
    const { api, hostId } = await connect();
    const tasks = api.notes.map(({ id }) => ({
      number: id,
      kind: 'update',
      key: { id },
      label: null,
      before: {},
      after: { position: 9 },
    }));
    const brief = { kind: 'update', title: 'Move all', collectionId: 'notes', isJson: true };
    const input = { hostId, brief, tasks, consent: { endpoint: api.endpoint, confirmed: false } };
    const jobId = await extension.evaluate(
      (given) =>
        new Promise((created) => {
          const port = chrome.runtime.connect();
          port.onMessage.addListener(({ value }) => created(value));
          const blob = new Blob([JSON.stringify(given.tasks)]);
          port.postMessage({ type: 'call', name: 'jobs.create', input: { ...given, tasks: blob } });
        }),
      input,
    );
    await plant([hostId, `jobOutcomes:${jobId}`, '0000000001'], { version: 1, value: 'garbage' });
    await extension.call('jobs.rows', { hostId, jobId, standing: 'pending', limit: 9 });

    const screen = await extension.open(routes.changes(hostId));
    await discardSetAside(screen);
    await screen.click('Resume');
    await screen.sees(/done in part .*2 updated 1 outcome unknown/);
    expect(api.notes.map(({ position }) => position)).toEqual([9, null, 9]);
  });
});
