import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inOneBrowser } from '../../support/browser/inEachBrowser';
import { dumpStorage } from '../../support/browser/storage';
import { DIALOG, startMovingAll } from '../../support/browser/writing';
import { isMutation } from '../../support/faults';
import { startNotesApi } from '../../support/notesApi';
import { forThisTest } from '../../support/servers';

inOneBrowser('a host that is pointed elsewhere', (extension) => {
  async function point(screen, hostId: string, address: string) {
    await screen.go(routes.host(hostId));
    await screen.fill('Host', address);
    await screen.click('Connect');
    await screen.sees('Connected');
  }

  it.each([
    ['a plain address', '', ''],
    ['an address with a key', '?api_key=hush-staging', '?api_key=hush-live'],
  ])('leaves drafts, undo and jobs with their endpoint: %s', async (_, stagingKey, liveKey) => {
    const staging = await forThisTest(startNotesApi());
    // It holds what the writes below leave on staging, so nothing but the endpoint tells the two apart.
    const liveNotes = [{ title: 'Mine', position: 9 }, { title: 'Second' }, { title: 'Third' }];
    const live = await forThisTest(startNotesApi(liveNotes));
    const { id: hostId } = await extension.addHost(staging.endpoint + stagingKey);
    const note = (record: string) => routes.data(hostId, 'notes', { record });

    const screen = await extension.open(note('{"id":1}'));
    await screen.fill('Title', 'Mine');
    await screen.click(/^Save/);
    await screen.sees('Saved');
    await screen.fill('Body', 'A draft');
    await screen.go(note('new'));
    await screen.sees('New note', 'aside h2');
    await screen.fill('Title', 'Unsent');
    await screen.go(routes.data(hostId, 'notes'));
    staging.intercept = (request, response) =>
      isMutation(request) && staging.mutations().length > 2 && response.writeHead(403).end();
    await startMovingAll(screen, 9);
    await screen.sees(/paused .*1 updated 2 not sent/, DIALOG);
    await screen.click('Close', DIALOG);
    staging.intercept = undefined;

    await point(screen, hostId, live.endpoint + liveKey);
    await screen.go(note('{"id":1}'));
    expect(await screen.valueOf('Body')).toBe('');
    await screen.go(note('new'));
    await screen.sees('New note', 'aside h2');
    expect(await screen.valueOf('Title')).toBe('');
    await screen.go(routes.changes(hostId));
    await screen.sees(new RegExp(`(This was written to ${staging.endpoint}\\. .*){2}`));
    expect(await screen.text('main')).not.toMatch(/Undo|hush/);

    // The worker holds to that too, for a page that was open before the move.
    const [{ id: jobId }] = await extension.call('jobs.list', { hostId });
    await extension.call('jobs.run', { hostId, jobId, confirmed: true }).catch(() => {});
    expect([live.mutations(), live.notes]).toMatchObject([[], liveNotes]);
    expect(new Set(live.requests.map(({ url }) => url.search))).toEqual(new Set([liveKey]));
    expect(JSON.stringify((await dumpStorage(extension)).records)).not.toContain('hush');

    // A new key for the same endpoint is the same server.
    await point(screen, hostId, staging.endpoint + (stagingKey && '?api_key=hush-rotated'));
    await screen.go(note('{"id":1}'));
    await expect.poll(() => screen.valueOf('Body')).toBe('A draft');
    await screen.go(note('new'));
    await expect.poll(() => screen.valueOf('Title')).toBe('Unsent');
    await screen.go(routes.changes(hostId));
    await screen.click('Resume');
    await screen.sees('3 updated');
    await screen.click('Undo', 'main li:last-child');
    await screen.click('Continue', DIALOG);
    await screen.sees('undone', 'main li:last-child');
    expect(staging.notes).toMatchObject(
      ['First', 'Second', 'Third'].map((title) => ({ title, position: 9 })),
    );
    expect(live.mutations()).toEqual([]);
  });
});
