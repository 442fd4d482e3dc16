import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { newQuery } from '@/lib/features/workbench/query';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';

const MATCHES = '[role="dialog"] [role="listbox"]';

inEachBrowser('the palette', (extension) => {
  it('finds every kind of thing from every page, recent ones first', async () => {
    const api = await forThisTest(startNotesApi());
    const { id: hostId } = await extension.addHost(api.endpoint);
    const view = { id: 'v', name: 'Newest notes', collectionId: 'notes', parameters: { sort: '-id' } };
    await extension.call('workspace.saveView', { hostId, view });
    const item = { id: 'q', name: 'Note titles', notes: '', folderId: null, query: newQuery() };
    await extension.call('library.saveOperation', { hostId, item });

    const screen = await extension.openPage('/newtab.html');
    async function search(text, ...expected) {
      await screen.press('Mod+k');
      await screen.fill('Jump to', text);
      for (const match of expected) await screen.sees(match, MATCHES);
    }

    await screen.sees('Browse data');
    await search(
      'note',
      'Notes Collection',
      'Note titles Saved query',
      'Share note Action',
      'NoteInput Type',
    );
    await screen.click(/^Newest notes View/);
    await expect.poll(async () => (await screen.rows())[0]?.Title).toBe('Third');

    await search('secon', /^Second Note$/);
    await screen.press('Enter');
    await expect.poll(() => screen.valueOf('Title', 'aside')).toBe('Second');

    await search('share', /^Share note Action/);
    await screen.press('Enter');
    await expect.poll(() => screen.route()).toBe(routes.actions(hostId, 'shareNote'));
    await screen.seesNo('Jump to anything');
    await search('', /^Share note Action/, 'Test host Host');
    await screen.fill('Jump to', 'no such thing');
    await screen.sees('Nothing matches');

    const popup = await extension.openPage('/popup.html');
    await popup.sees('Third');
    await popup.press('Mod+k');
    await popup.fill('Jump to', 'thir');
    await popup.sees(/^Third Note$/, MATCHES);
    await popup.press('Escape');
    await popup.seesNo('Jump to anything');
    await popup.click('Pinned');
    await popup.sees('Recent records Second Note');
    await popup.press('Mod+k');
    await popup.click(/^Use the dark theme/);
    await expect.poll(() => screen.page.evaluate(() => document.documentElement.dataset.theme)).toBe('dark');
    expect([...screen.errors, ...popup.errors]).toEqual([]);
  });
});
