import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { addBareHost, EDITOR, openQuery, paste, pick, RESULT } from '../support/browser/workbench';
import { startMockHost } from '../support/mockHost';
import { forThisTest } from '../support/servers';

const BOTH = 'mutation Bump{bump} query Me{me}';
const startApi = () =>
  forThisTest(startMockHost('type Query { me: String } type Mutation { bump: Int }', { me: 'ann', bump: 1 }));
const curlTo = (url) => `curl '${url}' -d '${JSON.stringify({ query: BOTH, operationName: 'Me' })}'`;

/** In one task, so that no dialog or redraw can come between the two. */
function pressTwice(screen, key: string) {
  return screen.page.$eval(
    EDITOR,
    (editor, pressed) => {
      const mod = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey';
      for (const _press of [1, 2])
        editor.dispatchEvent(
          new KeyboardEvent('keydown', {
            key: pressed,
            code: pressed,
            [mod]: true,
            bubbles: true,
            cancelable: true,
          }),
        );
    },
    key,
  );
}

inEachBrowser('Run', (extension) => {
  it('sends the operation that was named, however its text is opened again or rewritten', async () => {
    const api = await startApi();
    const { id } = await addBareHost(extension, api.endpoint);
    const screen = await extension.open(routes.query(id));
    async function expectMe() {
      const count = api.requests.length;
      await screen.click('Run Me');
      await expect.poll(() => api.requests.slice(count)).toMatchObject([{ operationName: 'Me' }]);
      await screen.sees('"ann"', RESULT);
    }

    await paste(screen, 'Operation', curlTo(api.endpoint));
    await screen.click('Open in a tab');
    await expectMe();
    await screen.click('History');
    await screen.click(/^Me /, 'aside');
    await screen.seesNo('"ann"', RESULT);
    await screen.click('Format');
    await screen.sees('mutation Bump { bump }', EDITOR);
    await expectMe();
    await screen.reload();
    await expectMe();
    await pick(screen, 'More', 'Duplicate the tab');
    await screen.seesNo('"ann"', RESULT);
    await expectMe();

    await screen.click('Save');
    await screen.fill('Name', 'Mine');
    await screen.press('Enter');
    await screen.sees('Saved Mine');
    expect((await extension.call('library.read', { hostId: id })).operations).toMatchObject([
      { operationName: 'Me' },
    ]);
    expect(api.requests.filter(({ operationName }) => operationName === 'Bump')).toEqual([]);
  });

  it('stays with the operation that was picked from its menu', async () => {
    const api = await startApi();
    const screen = await openQuery(extension, (await addBareHost(extension, api.endpoint)).id, {
      document: BOTH,
    });
    await pick(screen, 'Choose an operation to run', /^Me/);
    await screen.sees('"ann"', RESULT);
    await screen.click('Run Me');
    await expect.poll(() => api.requests.map(({ operationName }) => operationName)).toEqual(['Me', 'Me']);
  });

  it('asks once and writes once for two presses on production, as Save asks once', async () => {
    const api = await startApi();
    const { id } = await addBareHost(extension, api.endpoint, { production: true });
    const screen = await openQuery(extension, id, { document: 'mutation Bump { bump }' });
    await pressTwice(screen, 'Enter');
    await screen.sees('Run Bump?');
    await screen.click(/production/, '[role="dialog"] footer');
    await screen.sees('"bump": 1', RESULT);
    expect([await screen.text('[role="dialog"]'), api.requests.length]).toEqual(['', 1]);

    await pressTwice(screen, 's');
    await screen.fill('Name', 'Mine');
    await screen.press('Enter');
    await screen.sees('Saved Mine');
    await screen.seesNo('Save the operation');
  });

  it('is guarded on a host that a pasted command adds beside a marked one', async () => {
    const api = await startApi();
    const { id } = await addBareHost(extension, api.endpoint, { readOnly: true });
    const screen = await extension.open(routes.query(id));
    await paste(screen, 'Operation', curlTo(`${api.endpoint}?op=Me&token=hush`));
    await screen.sees(`${api.endpoint}?op=Me becomes a new host`);
    await screen.click('Add the host and open');
    await screen.click('Run Me');
    await screen.sees('"ann"', RESULT);
    expect(api.requests.at(-1).url.search).toBe('?op=Me&token=hush');
    expect((await extension.call('hosts.list')).hosts).toMatchObject([
      { readOnly: true },
      { readOnly: true },
    ]);
  });
});
