import { buildSchema, printSchema } from 'graphql';
import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inOneBrowser } from '../../support/browser/inEachBrowser';
import { DIALOG, startMovingAll } from '../../support/browser/writing';
import { startNotesApi } from '../../support/notesApi';
import { forThisTest } from '../../support/servers';

const NOTES = ['First', 'Second', 'Third'].map((title, index) => ({
  title,
  body: `${title} thoughts`,
  position: index + 1,
  data: { tag: title },
}));

inOneBrowser('an update that erases what it leaves out', (extension) => {
  /** Its schema does not say so: every input of the update is optional. */
  async function open(view = {}, { notes = NOTES, hasPassword = false } = {}) {
    const api = await forThisTest(startNotesApi(notes));
    if (!hasPassword) api.schema = buildSchema(printSchema(api.schema).replace(/^ {2}password: .*\n/gm, ''));
    api.intercept = ({ variables: { id, patch } }) =>
      void (patch && Object.assign(api.notes[id - 1], { body: null, position: null, data: null }));
    const { id: hostId } = await extension.addHost(api.endpoint);
    return { api, hostId, screen: await extension.open(routes.data(hostId, 'notes', view)) };
  }

  it('is named and put back, and later updates send everything', async () => {
    const { api, screen } = await open({ record: '{"id":1}' });
    await screen.fill('Title', 'Mine');
    await screen.click(/^Save/);
    await screen.sees(/Also changed .*Body First thoughts .*Position 1 .*Data /, DIALOG);
    expect(api.notes[0]).toMatchObject({ title: 'Mine', body: null });
    await screen.click('Put back');
    await expect.poll(() => api.notes[0]).toMatchObject({ ...NOTES[0], title: 'Mine' });
    await expect.poll(() => screen.valueOf('Body')).toBe('First thoughts');

    await screen.click('Second');
    await screen.sees('Second', 'aside h2');
    await screen.fill('Position', '7');
    await screen.click(/^Save/);
    await screen.sees('Saved');
    expect(api.notes[1]).toMatchObject({ ...NOTES[1], position: 7 });
    expect([api.mutations().length, await screen.text(DIALOG), screen.errors]).toEqual([3, '', []]);
  });

  it('can be put back later from Changes, and then undone', async () => {
    const { api, screen } = await open({ record: '{"id":1}' });
    await screen.fill('Title', 'Mine');
    await screen.click(/^Save/);
    await screen.click('Leave it');
    await screen.click('Changes');
    await screen.sees(/done, with differences .*Also changed .*Body First thoughts/);
    await screen.click('Put back');
    await expect.poll(() => api.notes[0]).toMatchObject({ ...NOTES[0], title: 'Mine' });
    await screen.sees(/Put back in note .*differences fixed/);

    await screen.click('Undo', 'main li:last-child');
    await screen.sees('undone', 'main li:last-child');
    expect(api.notes).toMatchObject(NOTES);
  });

  it('stops a job after its first row, which is put back before the job goes on', async () => {
    const { api, screen } = await open();
    await startMovingAll(screen, 9);
    await screen.sees(/1 written with differences 2 not sent .*The server erased body, data/, DIALOG);
    expect(api.notes).toMatchObject([{ position: 9, body: null, data: null }, NOTES[1], NOTES[2]]);

    await screen.click('Put back');
    await expect.poll(() => api.notes[0]).toMatchObject({ ...NOTES[0], position: 9 });
    await screen.sees('has been put back', DIALOG);
    expect(await screen.text(DIALOG)).not.toContain('Put back');
    await screen.click('Resume');
    await screen.sees('2 updated', DIALOG);
    expect(api.notes).toMatchObject(NOTES.map((note) => ({ ...note, position: 9 })));

    await screen.click('Close', DIALOG);
    await screen.click('Changes');
    await screen.click('Undo', 'main li:last-child');
    await screen.click('Undo', DIALOG);
    await screen.sees(/differences undone/, 'main li:last-child');
    expect(api.notes).toMatchObject(NOTES);
  });

  it('asks before it is put back, where that may erase a value that cannot be read', async () => {
    const { api, screen } = await open({ record: '{"id":1}' }, { hasPassword: true });
    await screen.fill('Title', 'Mine');
    await screen.click(/^Save/);
    await screen.click('Put back');
    await screen.sees(/may erase password/i, DIALOG);
    await screen.click('Continue');
    await expect.poll(() => api.notes[0]).toMatchObject({ ...NOTES[0], title: 'Mine' });
  });

  it('is put back by a job even where an input cannot be read', async () => {
    const { api, screen } = await open({}, { hasPassword: true });
    await startMovingAll(screen, 9);
    await screen.click('Put back');
    await screen.sees('has been put back', DIALOG);
    expect(api.notes[0]).toMatchObject({ ...NOTES[0], position: 9 });
  });

  it('is listed with its values, where a job cannot put it back', async () => {
    const { api, screen } = await open();
    await startMovingAll(screen, 9);
    await screen.find('Put back');
    api.notes[0].title = 'taken';
    await screen.click('Put back');
    await screen.sees(/Not all of it was put back: 1 failed.*title is in use.*First thoughts/i, DIALOG);
  });

  it('is named by a job that has no row left to stop at', async () => {
    const { screen } = await open({}, { notes: [{ title: 'Bare' }, NOTES[1]] });
    await startMovingAll(screen, 9);
    await screen.sees(/done, with differences .*The server erased body, data/, DIALOG);
  });
});
