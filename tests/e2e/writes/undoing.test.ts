import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inOneBrowser } from '../../support/browser/inEachBrowser';
import { DIALOG, startMovingAll } from '../../support/browser/writing';
import { isMutation } from '../../support/faults';
import { startNotesApi } from '../../support/notesApi';
import { forThisTest } from '../../support/servers';

/** Answers the writes to so many notes. Of the rest, those that `isCarriedOut` picks take effect, and none is answered. */
function fallSilent(api, answered: number, isCarriedOut: (id: number) => boolean): void {
  api.intercept = (request, response) => {
    if (!isMutation(request) || request.variables.id <= answered) return false;
    Object.assign(response, { writeHead: () => response, end: () => response });
    return !isCarriedOut(request.variables.id);
  };
}

inOneBrowser('an undo after the browser has quit', (extension) => {
  it('restores the rows of a job whose outcome was unknown', async () => {
    const notes = Array.from({ length: 10 }, (_, index) => ({ title: `Note ${index}`, position: index }));
    const api = await forThisTest(startNotesApi(notes));
    const { id } = await extension.addHost(api.endpoint);
    const positions = () => api.notes.map(({ position }) => position);
    fallSilent(api, 2, (noteId) => noteId % 2 === 0);
    await startMovingAll(await extension.open(routes.data(id, 'notes')), 99);
    await expect.poll(api.mutations).toHaveLength(6);

    await extension.restart();
    api.intercept = undefined;
    const screen = await extension.open(routes.changes(id));
    await screen.sees('2 updated 4 outcome unknown 4 not sent');
    await screen.click('Resume');
    await screen.sees('6 updated 4 outcome unknown');
    expect(positions().filter((position) => position === 99)).toHaveLength(8);

    await screen.click('Undo');
    await screen.click('Undo', DIALOG);
    await screen.sees('8 updated 2 unchanged');
    await screen.sees('in part undone');
    expect(api.notes).toMatchObject(notes);
  });

  it('puts back what the server also changed in the rows that were written', async () => {
    const api = await forThisTest(
      startNotesApi(['First', 'Second'].map((title) => ({ title, body: 'Mine' }))),
    );
    const { id } = await extension.addHost(api.endpoint);
    api.intercept = (request) => {
      if (isMutation(request)) api.notes[0].body = 'Theirs';
      return api.mutations().length > 1;
    };
    await startMovingAll(await extension.open(routes.data(id, 'notes')), 99);
    await expect.poll(api.mutations).toHaveLength(2);

    await extension.restart();
    api.intercept = undefined;
    const screen = await extension.open(routes.changes(id));
    await screen.click('Put back');
    await screen.sees('has been put back');
    expect(api.notes[0]).toMatchObject({ body: 'Mine', position: 99 });
  });

  it.each([
    ['took effect', true, 'undone', 2],
    ['never arrived', false, 'The record is as it was, so nothing was sent', 1],
  ])('reads the record of a single write that %s', async (_, isCarriedOut, text, writes) => {
    const api = await forThisTest(startNotesApi());
    const { id } = await extension.addHost(api.endpoint);
    fallSilent(api, 0, () => isCarriedOut);
    const form = await extension.open(routes.data(id, 'notes', { record: '{"id":1}' }));
    await form.fill('Title', 'Mine');
    await form.click(/^Save/);
    await expect.poll(api.mutations).toHaveLength(1);

    await extension.restart();
    api.intercept = undefined;
    expect(api.notes[0].title).toBe(isCarriedOut ? 'Mine' : 'First');
    const screen = await extension.open(routes.changes(id));
    await screen.sees('outcome unknown');
    await screen.click('Undo');
    await screen.sees(text);
    expect([api.notes[0].title, api.mutations().length]).toEqual(['First', writes]);
  });
});
