import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { startNotesApi } from '../support/notesApi';
import { forThisTest, serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const DIALOG = '[role="dialog"]';
const shop = serverFor(startShop);

inEachBrowser('export and import', (extension) => {
  async function downloaded(name: string): Promise<string> {
    const path = join(extension.downloads, name);
    await expect.poll(async () => (await readFile(path)).length).toBeGreaterThan(0);
    return path;
  }

  async function upload(screen, path: string) {
    await screen.click('Import');
    await screen.sees('Choose a file');
    await (await screen.page.$(`${DIALOG} input[type="file"]`)).uploadFile(path);
  }

  it('takes a whole collection through a workbook unchanged, and writes just the cell that a CSV changes', async () => {
    const host = await extension.addHost(shop.endpoint);
    const screen = await extension.open(routes.data(host.id, 'products'));
    await screen.sees(/\d loaded/);
    const before = await shop.sql('select * from products order by id');

    await screen.click('Export');
    await screen.click('Excel');
    await screen.click('Every value');
    await screen.click('Export', DIALOG);
    await upload(screen, await downloaded('products.xlsx'));
    await screen.sees('0 to create 0 to update 1,200 unchanged 0 refused');
    await screen.press('Escape');

    await (await screen.page.$('[role="grid"]')).focus();
    await screen.press(' ', 'ArrowDown', ' ');
    await screen.click('Export');
    await screen.sees('The 2 selected rows');
    await screen.click('Export', DIALOG);
    const path = await downloaded('products.csv');
    const name = `Łódź ${extension.name}`;
    await writeFile(path, (await readFile(path, 'utf8')).replace(before[1].name, name));
    await upload(screen, path);
    await screen.sees('0 to create 1 to update 1 unchanged 0 refused');
    await screen.click('Write 1 record');
    await screen.sees('1 updated', DIALOG);

    expect(await shop.sql('select * from products order by id')).toEqual(
      before.with(1, { ...before[1], name }),
    );
    expect(screen.errors).toEqual([]);
  });

  it('asks for a file’s encoding and its zone, and matches its rows by a chosen field', async () => {
    const [{ id, email }] = await shop.sql('select id, email from customers order by id limit 1');
    const path = join(extension.downloads, 'polish.csv');
    const minute = extension.name.length + 10;
    await writeFile(
      path,
      Uint8Array.from([
        ...Buffer.from(`email,createdAt,city\n${email},2031-06-01 10:${minute},`),
        0xa3,
        0xf3,
        0x64,
        0x9f,
      ]),
    );
    const host = await extension.addHost(shop.endpoint);
    const screen = await extension.open(routes.data(host.id, 'customers'));
    await upload(screen, path);
    await screen.sees('Line 2 is not UTF-8 text');
    await screen.sees('£ódŸ', '[aria-label="Preview"]');
    await screen.choose('Encoding', 'Central European (windows-1250)');
    await screen.sees('Łódź', '[aria-label="Preview"]');
    await screen.click('Read it in this encoding');

    await screen.choose('Time zone of the file', 'Europe/Warsaw');
    await screen.choose('Find each row’s record by', 'Email');
    await screen.sees('0 to create 1 to update');
    await screen.click('Write 1 record');
    await screen.sees('1 updated', DIALOG);
    expect(
      await shop.sql(
        `select city, (created_at at time zone 'UTC')::text as at from customers where id = $1`,
        [id],
      ),
    ).toEqual([{ city: 'Łódź', at: `2031-06-01 08:${minute}:00` }]);
  });

  it('asks about pasted rows, confirms production once, gives back the failed row, and stores no secret', async () => {
    const api = await forThisTest(startNotesApi());
    const host = await extension.addHost(api.endpoint, { production: true });
    const screen = await extension.open(routes.data(host.id, 'notes'));
    await screen.click('Import');
    await screen.fill(
      'Or paste from a spreadsheet',
      'id;Heading;position;password\n1;One;1,234;hunter22\n2;taken;5;',
    );
    await screen.click('Check the rows');

    await screen.click('1234, written with a decimal point');
    await screen.sees('“Heading” matches no field');
    await screen.choose('Heading', 'Title');
    await screen.sees('taken', DIALOG);
    await screen.click('Write 2 records in production');
    await screen.sees('1 updated 1 failed');
    expect(api.notes[0]).toMatchObject({ title: 'One', position: 1234, password: 'hunter22' });

    await screen.click('Failed rows');
    expect(await readFile(await downloaded('notes-failed.csv'), 'utf8')).toBe(
      '\ufeffid,title,position,password,Import problem\r\n2,taken,5,,title: That title is in use\r\n',
    );
    const [{ id: jobId }] = await extension.call('jobs.list', { hostId: host.id });
    const stored = JSON.stringify(
      await extension.call('jobs.rows', { hostId: host.id, jobId, standing: 'updated', limit: 9 }),
    );
    expect(stored).toContain('One');
    expect(stored).not.toContain('hunter22');
  });
});
