import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { EDITOR, openQuery, paste, RESULT } from '../support/browser/workbench';
import { PLANTED, SCRIPT_LINK, startHostileHost } from '../support/hostileHost';
import { type MockHost, startMockHost } from '../support/mockHost';
import { forThisTest } from '../support/servers';

const DIALOG = '[role="dialog"]';
const COLUMNS = 'id,title,constructor,bodyHtml,markdown,url,data,stage,file,broken';
const RECORD = { record: '{"id":"__proto__"}' };

/** Runs in the page. The security policy would stop a planted script, so its mere presence counts as harm. */
function harmInPage() {
  const planted = document.querySelectorAll('[data-planted], [onerror], iframe, body img[src], body script');
  const links = [...document.querySelectorAll('a[href]')].filter(
    ({ protocol }) => !['http:', 'https:', 'mailto:', location.protocol].includes(protocol),
  );
  return [
    ...[...planted, ...links].map(({ outerHTML }) => outerHTML),
    ...(window.ran || {}.ran ? ['A script ran, or a prototype was changed'] : []),
    ...(document.body.innerText.match(/internal error.*|\[native code\]|\[object Object\]/g) ?? []),
  ];
}

inEachBrowser('a hostile host', (extension) => {
  let spy: MockHost;
  let api: Awaited<ReturnType<typeof startHostileHost>>;
  let hostId: string;
  beforeEach(async () => {
    spy = await forThisTest(startMockHost());
    api = await forThisTest(startHostileHost(new URL(spy.endpoint).origin));
    ({ id: hostId } = await extension.addHost(api.endpoint));
  });

  /** Waits until a view shows the host's text, and checks that it has done nothing else. */
  async function showsHarmlessly(screen, within, expected = PLANTED) {
    await screen.sees(expected, within);
    expect(await screen.page.evaluate(harmInPage)).toEqual([]);
    expect(screen.errors).toEqual([]);
    const strays = [...spy.requests, ...api.requests.filter(({ url }) => url.pathname !== '/graphql')];
    expect(strays.map(({ url }) => url.href)).toEqual([]);
  }

  it('is only text in the table, an export and the dry run of an import', async () => {
    const screen = await extension.open(routes.data(hostId, 'notes', { columns: COLUMNS }));
    await showsHarmlessly(screen, '[role="grid"]');
    expect((await screen.rows())[0]).toMatchObject({
      ID: '__proto__',
      Constructor: expect.stringContaining(PLANTED),
      URL: SCRIPT_LINK,
      Data: expect.stringContaining('{"__proto__":{"ran":1},"constructor":'),
      Stage: 'Constructor',
    });

    await (await screen.page.$('[role="grid"]')).focus();
    await screen.press('ArrowRight', 'ArrowDown', 'Mod+c');
    await screen.sees('Copied the cell');

    await screen.click('Export');
    await screen.click('Export', DIALOG);
    await showsHarmlessly(screen, DIALOG, `The column broken could not be read: ${PLANTED}`);
    await screen.click('Save it as it is');
    const exported = () => readFile(join(extension.downloads, 'notes-incomplete.csv'), 'utf8');
    await expect.poll(exported).toContain(`,${SCRIPT_LINK},"PLANTED`);
    expect(await exported()).toContain("\r\nconstructor,'=1+1,");
    expect(await exported()).toContain('""__proto__"":{""ran"":1}');

    await screen.click('Import');
    await screen.sees('Choose a file');
    const rows = `[{"id":"__proto__","title":"Mine","__proto__":{"ran":1},${JSON.stringify(api.markup)}:1}]`;
    await screen.upload(`${DIALOG} input[type="file"]`, 'notes.json', rows);
    await showsHarmlessly(screen, DIALOG, /“__proto__” matches no field.*1 to update.*PLANTED/);
  });

  it('is only text in a record, its form, a review, an action and Changes', async () => {
    const screen = await extension.open(routes.data(hostId, 'notes', RECORD));
    await screen.sees('Shown as source', 'aside');
    await screen.click('Preview', 'aside :has(> textarea[aria-label="Body HTML"])');
    await screen.click('Preview', 'aside :has(> textarea[aria-label="Markdown"])');
    await showsHarmlessly(screen, '[aria-label="Preview of Body HTML"]', 'Load image from 127.0.0.1');
    await showsHarmlessly(screen, '[aria-label="Preview of Markdown"]', 'Load image “image”');
    await showsHarmlessly(screen, 'aside dd');

    await screen.fill('Title', 'Refused', 'aside');
    await screen.click(/^Save/);
    await showsHarmlessly(screen, 'aside', /Not saved.*PLANTED/);
    await screen.fill('Title', 'Mine', 'aside');
    const data = '{"__proto__":{"ran":2},"constructor":1}';
    await screen.fill('Data', data, 'aside');
    await screen.click(/^Save/);
    // This host stores nothing, so the review shows what it holds instead.
    await showsHarmlessly(screen, DIALOG, /Not everything was saved.*Title Mine PLANTED/);
    await screen.click('Close', DIALOG);
    expect(api.mutations().at(-1).text).toContain(data);

    await screen.go(routes.actions(hostId, 'constructor'));
    await showsHarmlessly(screen, 'main', `Deprecated: ${PLANTED}`);
    await screen.click('Run');
    await showsHarmlessly(screen, RESULT);

    await screen.go(routes.changes(hostId));
    await showsHarmlessly(
      screen,
      'main',
      /Run Constructor done.*Update note Mine done.*Update note Refused failed.*PLANTED/,
    );
  });

  it('is only text in the workbench and the schema', async () => {
    const document = '{ __proto__: notes { constructor: title __proto__: data broken } }';
    const screen = await openQuery(extension, hostId, { document });
    await screen.click('Run');
    await showsHarmlessly(screen, RESULT, /3 errors.*PLANTED.* at __proto__\.0\.broken/);
    await screen.click('Table', RESULT);
    await showsHarmlessly(screen, `${RESULT} table`, /constructor __proto__\.__proto__\.ran .*PLANTED/);
    await screen.click('Headers', RESULT);
    await showsHarmlessly(screen, `${RESULT} dl`, `x-planted ${PLANTED}`);

    await screen.click('JSON', RESULT);
    await screen.click('Explorer');
    await showsHarmlessly(screen, 'aside', 'constructor Receipt');
    await (await screen.find('notes', `${EDITOR} span`)).hover();
    await showsHarmlessly(screen, '.cm-tooltip', 'Load image “image”');
    await paste(screen, 'Operation', '{ ');
    await screen.page.keyboard.type('notes');
    await showsHarmlessly(screen, '.cm-completionInfo');

    await paste(screen, 'Operation', '{ notes { id } }');
    api.answerWith(502, api.markup, { 'content-type': `text/html; ${api.markup}` });
    await screen.click('Run');
    await showsHarmlessly(screen, RESULT, /status 502.*PLANTED/);

    for (const type of ['Note', 'constructor', 'Mutation', 'JSON']) {
      await screen.go(routes.schema(hostId, type));
      await screen.sees(new RegExp(`^${type}\\b`), 'main header h2');
      await showsHarmlessly(screen, 'main');
    }
    await screen.go(routes.schema(hostId, '__proto__'));
    await showsHarmlessly(screen, 'main', /no type.* __proto__/i);
  });

  it('is only text in pins, the palette and the popup', async () => {
    const source = { kind: 'view', collectionId: 'notes', parameters: {} };
    const byId = { kind: 'bar', measure: { kind: 'count' }, grouping: { field: 'id', byMonth: false } };
    const list = { kind: 'list', label: 'title', detail: 'constructor' };
    for (const shape of [byId, list])
      await extension.call('pins.save', { id: shape.kind, hostId, title: shape.kind, source, shape });
    const tab = await extension.openPage('/newtab.html');
    await tab.find(/(?=.*__proto__: 1)(?=.*constructor: 1)/, '[role="img"]');
    await showsHarmlessly(tab, 'main');

    const screen = await extension.open(routes.data(hostId, 'notes'));
    await screen.sees('__proto__', '[role="grid"]');
    await screen.press('Mod+k');
    await screen.fill('Jump to', 'planted');
    await showsHarmlessly(screen, `${DIALOG} [role="listbox"]`);

    const popup = await extension.openPage('/popup.html');
    await popup.click(/^PLANTED/);
    await popup.sees('Shown as source');
    await showsHarmlessly(popup, 'h2');
    await popup.click('Pinned');
    await showsHarmlessly(popup, 'main', /Recent records.*PLANTED/);
  });

  it('breaks no view by nesting a value, an answer or an operation 10,000 deep', async () => {
    const deep = '['.repeat(10_000) + ']'.repeat(10_000);
    Object.assign(api.note, {
      markdown: `${'>'.repeat(10_000)} Bottom`,
      summaryHtml: `${'<div>'.repeat(10_000)}Floor`,
    });
    const record = await extension.open(routes.data(hostId, 'notes', RECORD));
    await showsHarmlessly(record, 'aside dd pre', '<div><div>Floor');
    await record.click('Preview', 'aside :has(> textarea[aria-label="Markdown"])');
    await showsHarmlessly(record, '[aria-label="Preview of Markdown"] pre', '>> Bottom');

    const screen = await openQuery(extension, hostId, { document: '{ notes { id } }' });
    api.answerWith(200, `{"data":{"notes":${deep}}}`);
    await screen.click('Run');
    await showsHarmlessly(screen, RESULT, /parse error.*nested more than 256 deep/);
    await paste(screen, 'Variables', `{"a":${deep}}`);
    await screen.click('Run');
    await showsHarmlessly(screen, RESULT, /The variables cannot be read.*nested more than 256 deep/);
    await paste(screen, 'Operation', '{ a '.repeat(10_000) + '}'.repeat(10_000));
    await screen.click('Run');
    await showsHarmlessly(screen, RESULT, 'The operation is nested more than 256 deep.');
  });
});
