import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inOneBrowser } from '../../support/browser/inEachBrowser';
import { DIALOG } from '../../support/browser/writing';
import { hold, isMutation } from '../../support/faults';
import { startFront } from '../../support/front';
import { startNotesApi } from '../../support/notesApi';
import { forThisTest } from '../../support/servers';

inOneBrowser('one create makes one record', (extension) => {
  async function saveInPopupAndCloseIt(title: string) {
    const api = await forThisTest(startNotesApi([{ title: 'First' }]));
    await extension.addHost(api.endpoint);
    const release = hold(api);
    const popup = await extension.openPage('/popup.html');
    await popup.click('New');
    await popup.fill('Title', title);
    await popup.click('Save new note');
    await expect.poll(api.mutations).toHaveLength(1);
    await popup.page.close();
    return { api, release };
  }

  it('shows a reopened popup the write under way, and then its record', async () => {
    const { api, release } = await saveInPopupAndCloseIt('Mine');
    const popup = await extension.openPage('/popup.html');
    await popup.sees('This is being saved');
    await popup.press('Mod+s');
    expect(await popup.text('button:enabled')).not.toMatch(/Cancel|Discard/);
    release();
    await popup.sees('Created the note');
    await popup.seesNo('Save new note');
    expect([api.notes.map(({ title }) => title), api.mutations().length]).toEqual([['First', 'Mine'], 1]);
  });

  it('shows a reopened popup why the write failed, and keeps the draft', async () => {
    const { api, release } = await saveInPopupAndCloseIt('taken');
    const popup = await extension.openPage('/popup.html');
    await popup.sees('This is being saved');
    release();
    await popup.sees('That title is in use');
    await popup.seesNo('This is being saved');
    expect([await popup.valueOf('Title'), api.notes.length]).toEqual(['taken', 1]);
  });

  it('warns of a draft whose answer was lost, until it is discarded', async () => {
    await saveInPopupAndCloseIt('Mine');
    await extension.stopWorker();
    const popup = await extension.openPage('/popup.html');
    await popup.sees('This draft was sent, and the answer was lost');
    await popup.click('Discard');
    await popup.seesNo('This draft was sent');
  });

  it('names the twin that the browser made by sending it again, and deletes it', async () => {
    // An earlier record with the same values is no twin.
    const api = await forThisTest(startNotesApi([{ title: 'Mine', body: 'Untitled' }]));
    const front = await forThisTest(startFront(api, 'HTTP/1.1'));
    // With cookies on, a write shares its connection with the reads.
    const { id } = await extension.addHost(front.endpoint, { cookies: true });
    api.intercept = (request, response) =>
      void (isMutation(request) && api.mutations().length === 1 && front.dropAfter(response));
    const screen = await extension.open(routes.data(id, 'notes', { record: 'new' }));
    await screen.fill('Title', 'Mine');
    await screen.click('Save new note');
    await screen.sees(/created twice .*Mine \(101\)/, DIALOG);
    const ids = () => api.notes.map((note) => note.id);
    expect(ids()).toEqual([1, 101, 102]);

    await screen.click('Delete the twin');
    await screen.click('Delete', DIALOG);
    await expect.poll(ids).toEqual([1, 102]);
    await expect.poll(() => screen.rows()).toHaveLength(2);
    expect(screen.errors).toEqual([]);
  });
});
