import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { MAX_ANSWER_BYTES } from '@/lib/transport/limits';
import { inEachBrowser } from '../../support/browser/inEachBrowser';
import { addBareHost, openQuery, RESULT } from '../../support/browser/workbench';
import { flood, isMutation, startTasksApi, trickle } from '../../support/faults';
import { startNotesApi } from '../../support/notesApi';
import { forThisTest } from '../../support/servers';

const UNKNOWN = /network error: No answer from .*Outcome unknown/;

/** The ways to drop a write. Each is an interceptor, and the last two let the host carry it out. */
const DROPS = {
  before: (response) => response.destroy(),
  after: (response) => void Object.assign(response, { end: () => response.destroy() }),
  during: (response) =>
    void Object.assign(response, {
      end: (body) => response.write(body.slice(0, 10), () => response.destroy()),
    }),
};

inEachBrowser('a connection that fails', (extension) => {
  const outcomes = async (hostId) =>
    (await extension.call('changes.list', { hostId })).map(({ outcome }) => outcome);

  describe('under a create with a UUID key', () => {
    /** Opens the form, on a host that drops the first write. `reused` notes that of each write's connection. */
    async function saveThrough(drop, connection: 'new' | 'reused') {
      const api = await forThisTest(startTasksApi());
      const used = new WeakSet();
      const reused = [];
      api.server.keepAliveTimeout = 0;
      api.intercept = (request, response) => {
        const { socket } = response;
        if (connection === 'new') response.setHeader('connection', 'close');
        const isFirstWrite = isMutation(request) && reused.push(used.has(socket)) === 1;
        used.add(socket);
        return isFirstWrite && drop(response);
      };
      // Only a write that carries the browser's cookies still shares a connection with reads.
      const { id } = await extension.addHost(api.endpoint, { cookies: connection === 'reused' });
      const screen = await extension.open(routes.data(id, 'tasks'));
      await screen.sees('No tasks');
      await screen.click('New task');
      await screen.fill('Title', 'Mine');
      await screen.click('Save new task');
      return { api, id, screen, reused };
    }

    it('is sent once on a new connection, and the user’s second try makes the one record', async () => {
      const { api, id, screen, reused } = await saveThrough(DROPS.before, 'new');
      await screen.sees(UNKNOWN);
      expect([reused, api.tasks.size, await outcomes(id)]).toEqual([[false], 0, ['unknown']]);

      await screen.click('Save new task');
      await screen.sees('Created the task');
      expect([...api.tasks.values()]).toEqual([api.mutations()[0].variables.input]);
    });

    it.each([
      ['after', 'new'],
      ['during', 'new'],
      ['during', 'reused'],
    ])(
      'is not doubled by a reload and a second try, if dropped %s it on a %s connection',
      async (when, connection) => {
        const { api, id, screen, reused } = await saveThrough(DROPS[when], connection);
        await screen.sees(UNKNOWN);
        expect([reused, api.tasks.size]).toEqual([[connection === 'reused'], 1]);

        await screen.reload();
        await screen.click('Save new task');
        await screen.sees('“Duplicate key”, yet a record with this key is there now');
        expect([api.tasks.size, await outcomes(id)]).toEqual([1, ['unknown', 'unknown']]);
      },
    );

    // We store an entry in Changes for each request that we send, so a request beyond those is the browser's.
    it('is done when the browser repeats what a reused connection dropped unread', async () => {
      const { api, id, screen, reused } = await saveThrough(DROPS.before, 'reused');
      await screen.sees('Created the task');
      expect([reused[0], reused.length, api.tasks.size, await outcomes(id)]).toEqual([true, 2, 1, ['done']]);
    });

    it('is neither doubled nor called failed when the server refuses the browser’s repeat', async () => {
      const { api, id, screen, reused } = await saveThrough(DROPS.after, 'reused');
      await screen.sees(/“Duplicate key”, yet a record with this key is there now.*Outcome unknown/);
      await screen.sees('Mine', '[role="grid"]');
      expect([reused[0], reused.length, api.tasks.size, await outcomes(id)]).toEqual([
        true,
        2,
        1,
        ['unknown'],
      ]);
    });
  });

  it('waits for a save, a table and a query that take longer than an idle worker may live', async () => {
    const [saved, read] = [await forThisTest(startNotesApi()), await forThisTest(startNotesApi())];
    const [writing, reading] = [
      await extension.addHost(saved.endpoint),
      await extension.addHost(read.endpoint),
    ];
    const slowly = () => sleep(45_000);
    read.requests.length = 0;
    read.intercept = () => read.requests.length <= 2 && slowly();
    saved.intercept = (request) => isMutation(request) && slowly();

    const table = await extension.open(routes.data(reading.id, 'notes'));
    await expect.poll(() => read.requests).toHaveLength(1);
    const workbench = await openQuery(extension, reading.id, { document: '{ note(id: 3) { title } }' });
    await workbench.click('Run');
    await expect.poll(() => read.requests).toHaveLength(2);
    const form = await extension.open(routes.data(writing.id, 'notes', { record: '{"id":1}' }));
    await form.fill('Title', 'Mine');
    await form.click(/^Save/);

    // Asking the worker meanwhile would itself keep it alive.
    await expect.poll(() => saved.notes[0].title, { timeout: 90_000 }).toBe('Mine');
    await expect.poll(() => outcomes(writing.id)).toEqual(['done']);
    await form.seesNo('changed', 'aside');
    expect([await form.text('[role="alert"]'), saved.mutations().length]).toEqual(['', 1]);
    await table.page.bringToFront();
    await table.sees('Second');
    await workbench.page.bringToFront();
    await workbench.sees('"title": "Third"', RESULT);
  });

  describe('with an answer that never ends', () => {
    /** Starts the work twice: the first answer trickles until it is cancelled, and the second floods. */
    async function cancelsThenCutsOff(api, screen, { test = () => true, start, again = start, cancel }) {
      const answers = [];
      const answerWith = (stream) => {
        api.intercept = (request, response) => test(request) && answers.push(stream(response));
      };
      answerWith(trickle);
      await screen.click(start);
      await expect.poll(() => answers).toHaveLength(1);
      await screen.click(cancel);
      await answers[0];

      answerWith(flood);
      await screen.click(again);
      await expect.poll(() => answers).toHaveLength(2);
      // The browser's own buffers take some more than we read.
      expect(await answers[1]).toBeLessThan(2 * MAX_ANSWER_BYTES);
      await screen.sees('network error: The answer passed 200 MB and was cut off');
    }

    it('lets a table be stopped, and cuts it off at the limit', async () => {
      const api = await forThisTest(startNotesApi());
      const screen = await extension.open(routes.data((await extension.addHost(api.endpoint)).id, 'notes'));
      await screen.sees('3 loaded read');
      await cancelsThenCutsOff(api, screen, { start: 'Refresh', cancel: 'Stop', again: 'Resume' });
      await screen.sees('Second', '[role="grid"]');
    });

    it('lets a save be cancelled, cuts it off at the limit, and keeps the edit', async () => {
      const api = await forThisTest(startNotesApi());
      const { id } = await extension.addHost(api.endpoint);
      const screen = await extension.open(routes.data(id, 'notes', { record: '{"id":1}' }));
      await screen.fill('Title', 'Mine');
      await cancelsThenCutsOff(api, screen, { test: isMutation, start: 'Save 1 change', cancel: 'Cancel' });
      await screen.sees(/was cut off.*Outcome unknown/);
      expect([await screen.valueOf('Title'), api.mutations().length]).toEqual(['Mine', 2]);
      expect(await outcomes(id)).toEqual(['unknown', 'unknown']);
    });

    it('lets introspection be cancelled, and cuts it off at the limit', async () => {
      const api = await forThisTest(startNotesApi());
      const screen = await extension.open(routes.data((await addBareHost(extension, api.endpoint)).id));
      const test = ({ query }) => query.includes('__schema');
      await cancelsThenCutsOff(api, screen, { test, start: 'Read it from the host', cancel: 'Cancel' });
    });

    it('lets the workbench be stopped, cuts it off at the limit, and lets its schema be left unread', async () => {
      const api = await forThisTest(startNotesApi());
      const { id } = await addBareHost(extension, api.endpoint);
      const screen = await openQuery(extension, id, { document: '{ notes { title } }' });
      let answer: Promise<unknown>;
      api.intercept = (_request, response) => {
        answer = trickle(response);
        return true;
      };
      await screen.click('Read the schema, for completion');
      await expect.poll(() => api.requests).toHaveLength(1);
      await screen.click('Stop reading the schema');
      await answer;
      await cancelsThenCutsOff(api, screen, { start: 'Run', cancel: 'Stop' });
    });
  });
});
