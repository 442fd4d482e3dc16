import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';

const SIZE = 20;

/** An API that answers so many writes, and then holds the rest until it is told to go on. */
async function gatedApi(allowed: number) {
  const api = await forThisTest(
    startNotesApi(Array.from({ length: SIZE }, (_, index) => ({ title: `Note ${index}`, position: index }))),
  );
  const held = [];
  api.intercept = ({ query }) =>
    query.startsWith('mutation') && allowed-- <= 0 && new Promise((release) => held.push(release));
  return Object.assign(api, {
    held,
    writtenIds: () => api.mutations().map(({ variables }) => variables.id),
    goOn(more = Infinity) {
      allowed = more;
      for (const release of held.splice(0)) release(false);
    },
  });
}

inEachBrowser('a job', (extension) => {
  it('outlives a closed tab and a stopped worker, sends no row twice from two tabs, and undoes as one', async () => {
    const api = await gatedApi(2);
    const host = await extension.addHost(api.endpoint);
    const first = await extension.open(routes.data(host.id, 'notes'));
    await first.click('Edit many');
    await first.choose('Fields to set', 'Position');
    await first.fill('Position', '99');
    await first.click('Preview');
    await first.click('Update 20 records');
    await expect.poll(() => api.held.length).toBe(4);

    // The writes that were on their way when the tab closed are seen to their end, and no other is begun.
    await first.page.close();
    const second = await extension.open(routes.changes(host.id));
    await second.sees(/Set Position on 20 notes .*Waiting for the last answers/);
    api.goOn(0);
    await second.sees(/paused .* 6 updated 14 not sent/);

    // Each run writes its first row alone.
    api.goOn(1);
    await second.click('Resume');
    await expect.poll(() => api.held.length).toBe(4);
    await extension.stopWorker();
    await second.sees('7 updated 4 outcome unknown 9 not sent');
    api.goOn();

    const [{ id: jobId }] = await extension.call('jobs.list', { hostId: host.id });
    const fromAnotherTab = () => extension.call('jobs.run', { hostId: host.id, jobId, confirmed: false });
    await Promise.all([fromAnotherTab(), fromAnotherTab()]);
    await second.sees('16 updated 4 outcome unknown');
    expect(api.writtenIds().toSorted((a, b) => a - b)).toEqual(api.notes.map(({ id }) => id));

    api.notes[0].position = 50;
    await second.click('Undo');
    await second.click('Undo', '[role="dialog"]');
    await second.sees('19 updated 1 failed');
    expect(api.notes.map(({ position }) => position)).toEqual([
      50, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19,
    ]);
    expect(second.errors).toEqual([]);
  });

  it('takes the rows that it has deleted out of the selection', async () => {
    const api = await gatedApi(Infinity);
    const screen = await extension.open(routes.data((await extension.addHost(api.endpoint)).id, 'notes'));
    for (const row of [2, 3]) await (await screen.input(`Select row ${row}`)).click();
    await screen.click('Edit 2 selected');
    await screen.click('Delete');
    await screen.click('Preview');
    await screen.click('Delete 2 records');
    await screen.sees('2 deleted', '[role="dialog"]');
    await screen.sees(/^18 (of 18 )?loaded/, 'main footer');
    expect(api.writtenIds().toSorted()).toEqual([2, 3]);
  });

  it('deletes only what a search matches, pauses, is refused by a read-only host, and is cancelled', async () => {
    const api = await gatedApi(1);
    const host = await extension.addHost(api.endpoint);
    const screen = await extension.open(routes.data(host.id, 'notes', { search: 'Note 1' }));
    await screen.click('Edit many');
    await screen.click('Delete');
    await screen.click('Preview');
    await screen.click('Delete 11 records');
    await expect.poll(() => api.held.length).toBe(4);
    await screen.click('Pause');
    await screen.sees('Waiting for the last answers');
    api.goOn();
    await screen.sees('5 deleted 6 not sent');

    await extension.call('hosts.save', { ...host, readOnly: true });
    const [{ id: jobId }] = await extension.call('jobs.list', { hostId: host.id });
    await extension.call('jobs.run', { hostId: host.id, jobId, confirmed: true });
    await screen.sees('is read-only. Nothing was sent.');
    await screen.click('Cancel the rest');
    await screen.sees('cancelled');
    expect(api.writtenIds().toSorted((a, b) => a - b)).toEqual([2, 11, 12, 13, 14]);
  });
});
