import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { violationsOn } from '../support/browser/axe';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { EDITOR, openQuery } from '../support/browser/workbench';
import { sqlApis } from '../support/sqlApi';

const GRID = '[role="grid"]';
const DIALOG = '[role="dialog"]';
const COLUMNS = 'name,units,price,state,maker,note';
const PARTS = `
  create type state as enum ('new', 'worn');
  create table makers (id int primary key, name text not null);
  insert into makers values (1, 'North'), (2, 'South');
  create table parts (id serial primary key, name text not null, units bigint, price numeric, state state,
    maker_id int references makers, note text);
  insert into parts (name, units, price, state, maker_id, note)
    select 'Part ' || n, n, n + 0.25, 'new', 1, 'Note ' || n from generate_series(1, 230) n`;

const serve = sqlApis();

inEachBrowser('the grid', (extension) => {
  async function openParts(statements = '') {
    const api = await serve(`${PARTS}; ${statements}`);
    const host = await extension.addHost(api.endpoint);
    const screen = await extension.open(routes.data(host.id, 'parts', { columns: COLUMNS }));
    await screen.sees('100 of 230 loaded');
    await screen.page.focus(GRID);
    const held = () =>
      api.sql('select name, units::text, price::text, state::text, maker_id, note from parts order by id');
    return { api, host, screen, held };
  }

  /** Left of a cell's right edge, clear of its label and its fill handle. */
  async function pointIn(screen, row, column) {
    const box = await (await screen.page.$(`[data-row="${row}"] > [data-column="${column}"]`)).boundingBox();
    return [box.x + box.width - 5, box.y + 10];
  }

  async function drag({ page: { mouse } }, from, to) {
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 4 });
    await mouse.up();
  }

  /** By way of the real clipboard, as text that was copied in another program. */
  async function paste(screen, text) {
    await screen.page.evaluate((value) => {
      const area = document.body.appendChild(
        Object.assign(document.createElement('textarea'), { id: 'source', value }),
      );
      area.focus();
      area.select();
    }, text);
    await screen.press('Mod+c');
    await screen.page.$eval('#source', (area) => area.remove());
    await screen.page.focus(GRID);
    await screen.press('Mod+v');
  }

  async function save(screen, records) {
    await screen.press('Mod+s');
    await screen.click(`Update ${records}`);
    await screen.seesNo('Discard');
    await screen.sees('It is kept in Changes');
    await screen.click('Close', DIALOG);
    await screen.seesNo('It is kept in Changes');
  }

  it('pastes 200 rows by 5 columns, mends two bad cells, writes just those cells, and undoes them', async () => {
    const { screen, held } = await openParts();
    const before = await held();
    const wanted = before.map((row, index) =>
      index < 200
        ? {
            ...row,
            name: `Łódź ${index}`,
            units: `90071992547409${index}3`,
            price: `${index}.10`,
            state: 'worn',
            maker_id: 2,
          }
        : row,
    );
    const lines = wanted
      .slice(0, 200)
      .map(({ name, units, price }) => [name, units, price.replace('.', ','), 'Worn', 'South']);
    lines[1][1] = 'many';
    lines[2][3] = 'rusty';
    await paste(screen, `${lines.map((line) => line.join('\t')).join('\r\n')}\r\n`);
    await screen.sees('Not saved yet: 1,000 cells in 200 rows2 to mend');
    expect(await violationsOn(screen)).toEqual([]);

    await screen.press('Mod+s');
    await screen.sees(/2 cells must be settled first.*many/, DIALOG);
    await screen.seesNo('Update 200 records');
    expect(await violationsOn(screen)).toEqual([]);
    await screen.click('Back to the table');

    await screen.reload();
    await screen.sees('2 to mend');
    await screen.sees('Łódź 0', GRID);
    await screen.page.focus(GRID);
    await screen.press('ArrowDown', 'Tab');
    await screen.sees('“many” cannot be read', 'main footer');
    await screen.page.keyboard.type(wanted[1].units);
    await screen.press('Enter', 'ArrowRight', 'ArrowRight', 'Mod+d');
    await screen.seesNo('to mend');
    expect(await held()).toEqual(before);

    await save(screen, '200 records');
    expect(await held()).toEqual(wanted);
    await screen.click('Changes');
    await screen.click('Undo');
    await screen.click(/^Undo/, DIALOG);
    await expect.poll(held, { timeout: 30_000 }).toEqual(before);
    expect(screen.errors).toEqual([]);
  });

  it('selects by a drag, sums exactly, and copies cells that paste back as they were', async () => {
    const { screen, held } = await openParts(`
      update parts set units = 9007199254740993, note = E'a\\tb\\n"c"' where id = 1;
      update parts set price = null, note = '=1+1' where id = 2`);
    const before = await held();
    await drag(screen, await pointIn(screen, 0, 1), await pointIn(screen, 1, 5));
    await screen.sees(
      '10 cells Numbers 3 Sum 9,007,199,254,740,996.25 Average 3,002,399,751,580,332.08333333…',
    );
    await screen.press('Mod+c');
    await screen.sees('Copied 10 cells');
    await screen.page.mouse.click(...(await pointIn(screen, 4, 1)));
    await screen.press('Mod+v');
    await screen.sees('Save 6 changes');
    await save(screen, '2 records');
    expect(await held()).toEqual(
      before.map((row, index) =>
        index === 4 || index === 5 ? { ...before[index - 4], name: row.name } : row,
      ),
    );
  });

  it('edits by typing and by a double click, fills and clears, and moves back and forth', async () => {
    const { screen, held } = await openParts();
    const column = async (name) => (await screen.rows()).slice(0, 4).map((row) => row[name]);
    await screen.page.keyboard.type('nfrjk/g');
    await screen.press('Enter');
    expect(await column('Name')).toEqual(['nfrjk/g', 'Part 2', 'Part 3', 'Part 4']);

    await screen.page.mouse.click(...(await pointIn(screen, 0, 5)), { count: 2 });
    await screen.fill('Note', '東京', GRID);
    await screen.page.evaluate(() =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Enter', isComposing: true, bubbles: true }),
      ),
    );
    expect(await screen.valueOf('Note', GRID)).toBe('東京');
    expect(await screen.route()).not.toContain('record');
    await screen.press('Enter', 'ArrowUp');

    const handle = await (await screen.page.$('[data-fill]')).clickablePoint();
    await drag(screen, [handle.x, handle.y], await pointIn(screen, 2, 5));
    await expect.poll(() => column('Note')).toEqual(['東京', '東京', '東京', 'Note 4']);
    await screen.press('Delete');
    await expect.poll(() => column('Note')).toEqual(['null', 'null', 'null', 'Note 4']);
    await screen.press('Mod+z', 'Mod+z');
    await expect.poll(() => column('Note')).toEqual(['東京', 'Note 2', 'Note 3', 'Note 4']);
    await screen.press('Mod+y', 'Mod+Home', 'Tab', 'Tab', 'Tab');
    await screen.page.keyboard.type('wo');
    await screen.sees('Worn', '[role="listbox"]');
    await screen.press('Enter', 'Enter');

    await screen.click('Units', 'thead');
    await screen.click('Units', 'thead');
    await screen.sees('Part 230', GRID);
    await save(screen, '3 records');
    expect((await held()).slice(0, 4).map(({ name, state, note }) => [name, state, note])).toEqual([
      ['nfrjk/g', 'worn', '東京'],
      ['Part 2', 'new', '東京'],
      ['Part 3', 'new', '東京'],
      ['Part 4', 'new', 'Note 4'],
    ]);
  });

  it('shows a conflict for each cell, and agrees with the server where its value is kept', async () => {
    const { api, screen, held } = await openParts();
    await paste(screen, 'Mine\t7');
    await screen.sees('Save 2 changes');
    await api.sql(`update parts set name = 'Theirs', units = 8, note = 'Also theirs' where id = 1`);
    await screen.press('Mod+s');
    await screen.sees(/Name: Someone has changed it to Theirs.*Units: Someone has changed it to 8/, DIALOG);
    await screen.click('Keep the server’s');
    await screen.sees('Theirs', GRID);
    await screen.click('Save mine');
    await screen.click('Update 1 record');
    await expect
      .poll(async () => (await held())[0])
      .toMatchObject({ name: 'Theirs', units: '7', note: 'Also theirs' });
  });

  it('shows the server’s value in the table once a form has kept it, and marks a row with a draft', async () => {
    const { api, screen } = await openParts();
    await screen.click('Part 1', GRID);
    await screen.fill('Name', 'Mine', 'aside');
    await screen.press('Escape');
    await screen.find('Has a draft', '[data-row="0"] [role="img"]');
    await screen.click('Part 1', GRID);
    await screen.sees('is restored');
    await api.sql(`update parts set name = 'Theirs' where id = 1`);
    await screen.click('Save 1 change');
    await screen.click('Keep the server’s');
    await screen.click('Continue');
    await screen.sees('Theirs', GRID);
  });

  it('offers what is pasted past the last row as new records, and refuses what is too wide', async () => {
    const { screen, held } = await openParts();
    await paste(screen, 'a\tb\tc\td\te\tf\tg');
    await screen.sees('Nothing was pasted: it has 7 columns');
    await expect
      .poll(() => screen.press('Mod+ArrowDown').then(() => screen.text('main footer')))
      .toContain('230 of 230 loaded');
    await screen.press('Mod+ArrowDown');
    await paste(screen, 'Last\t1\nNew\t2\nNewer\t3');
    await screen.sees('2 to create 0 to update');
    await screen.click('Write 2 records');
    await expect
      .poll(async () => (await held()).slice(-3).map(({ name }) => name))
      .toEqual(['Part 230', 'New', 'Newer']);
    await screen.sees('Not saved yet: 2 cells in 1 row');
  });

  it('freezes columns, and keeps a saved view’s columns when another is hidden', async () => {
    const { host, screen } = await openParts();
    await screen.go(routes.data(host.id, 'parts', { search: 'Part' }));
    await screen.click('Save view');
    await screen.fill('View name', 'Mine');
    await screen.press('Enter');
    await screen.click(/^Parts/, 'nav');
    await screen.click('Columns');
    await screen.click(/^Price/, DIALOG);
    await screen.choose('Frozen columns', 'The first 1');
    await screen.press('Escape');
    await screen.seesNo('Price', 'thead');
    await screen.click('Mine', 'nav');
    await screen.sees('Price', 'thead');

    const lefts = () =>
      screen.page.$$eval('[data-row="0"] > [data-column]', (cells) =>
        cells.slice(0, 2).map((cell) => cell.getBoundingClientRect().left),
      );
    await screen.sees('Part 1', GRID);
    const [first, second] = await lefts();
    await screen.page.$eval(GRID, (grid) => {
      grid.parentElement.style.width = '400px';
      grid.parentElement.scrollTo(60, 0);
    });
    await expect.poll(lefts).toEqual([first, second - 60]);
  });

  it('edits a query’s result by its true fields, once its key is added, and opens its records', async () => {
    const { host, held } = await openParts();
    const before = await held();
    const document = '{ parts(first: 3) { edges { part: node { note: name name: note maker { name } } } } }';
    const screen = await openQuery(extension, host.id, { document });
    await screen.click('Run');
    await screen.click('Table');
    await screen.click('Add id');
    await screen.sees('node { id note: name', EDITOR);
    await screen.click('Run');
    await screen.sees('ID Name Note Maker name (read-only)', GRID);

    await screen.page.focus(GRID);
    await screen.press('ArrowDown', 'ArrowRight');
    await paste(screen, 'Renamed\tNoted\tSouth');
    await screen.sees('Maker name (read-only) cannot be edited here');
    await screen.sees('Save 2 changes');
    expect(await violationsOn(screen)).toEqual([]);
    await save(screen, '1 record');
    expect(await held()).toEqual(before.with(1, { ...before[1], name: 'Renamed', note: 'Noted' }));
    await screen.click('Renamed', GRID);
    await expect.poll(() => screen.valueOf('Note', 'aside')).toBe('Noted');
  });

  it('summarises and groups every row, and narrows the table to a group', async () => {
    const { screen } = await openParts(`update parts set state = 'worn', maker_id = 2 where id > 200`);
    const summary = '[aria-label="Summary"]';
    await screen.click('Summarise and group');
    await screen.choose('Add up', 'Price');
    await screen.choose('Group by', 'State');
    await screen.sees(
      /aggregates .* New 200 200 20,150.00 100.75 Worn 30 30 6,472.50 215.75 All 230 230 26,622.50 115.75/,
      summary,
    );
    expect(await violationsOn(screen)).toEqual([]);
    await screen.choose('Group by', 'Maker');
    await screen.sees(/every row .* North 200 200 20,150.00 100.75 South 30 30 6,472.50/, summary);
    await screen.click('South', summary);
    await screen.sees('30 of 30 loaded');
  });
});
