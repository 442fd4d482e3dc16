import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inOneBrowser } from '../../support/browser/inEachBrowser';
import { DIALOG } from '../../support/browser/writing';
import { startNotesApi } from '../../support/notesApi';
import { forThisTest, serverFor } from '../../support/servers';
import { startShop } from '../../support/shop';

const GRID = '[role="grid"]';
const shop = serverFor(startShop);

inOneBrowser('only what was meant is written', (extension) => {
  it('asks before a delete from Actions, and keeps a copy to create again', async () => {
    const api = await forThisTest(startNotesApi([{ title: 'First' }, { title: 'Second', position: 7 }]));
    const { id } = await extension.addHost(api.endpoint);
    const screen = await extension.open(routes.actions(id, 'deleteNote'));
    await screen.choose('ID', 'Second');
    await screen.click('Run');
    await screen.sees('Delete Second?', DIALOG);
    // A key that is pressed once too often must not answer the question.
    await screen.press('Enter');
    await screen.seesNo('Delete Second?');
    expect(api.mutations()).toEqual([]);

    await screen.click('Run');
    await screen.click('Delete', DIALOG);
    await expect.poll(() => api.notes).toHaveLength(1);
    await screen.click('Changes');
    await screen.sees('Delete note Second done');
    await screen.click('Create again');
    await screen.click('Save new note');
    await expect.poll(() => api.notes[1]).toMatchObject({ title: 'Second', position: 7, body: null });
  });

  it('forgets an edit in a cell that is cancelled after a sort', async () => {
    const { id: hostId } = await extension.addHost(shop.endpoint);
    const stored = () => shop.sql('select id, name, position from categories order by id');
    const [first, ...others] = await stored();
    const screen = await extension.open(routes.data(hostId, 'categories', { columns: 'name,id' }));
    await screen.seesTableEnd();
    const names = async () => (await screen.rows()).map(({ Name }) => Name);
    const unsorted = await names();
    await screen.page.focus(GRID);
    await screen.press('F2');
    await screen.fill('Name', 'A slip', GRID);
    await screen.click('Name', 'thead');
    await expect.poll(async () => (await names()).slice(1)).not.toEqual(unsorted.slice(1));
    await screen.click('Cancel', GRID);
    await screen.seesNo('Not saved yet');

    await screen.go(routes.data(hostId, 'categories', { record: JSON.stringify({ id: first.id }) }));
    await screen.fill('Position', '99', 'aside');
    await screen.click('Save 1 change');
    await screen.sees('Saved');
    expect(await stored()).toEqual([{ ...first, position: 99 }, ...others]);
  });

  it('starts one job for two activations in one moment', async () => {
    const api = await forThisTest(startNotesApi());
    const { id: hostId } = await extension.addHost(api.endpoint);
    const screen = await extension.open(routes.data(hostId, 'notes'));
    await screen.click('Edit many');
    await screen.click('Delete');
    await screen.click('Preview');
    await (await screen.find('Delete 3 records')).evaluate((button) => {
      button.click();
      button.click();
    });
    await expect.poll(() => api.notes).toEqual([]);
    expect(await extension.call('jobs.list', { hostId })).toHaveLength(1);
  });
});
