import { describe, expect, it } from 'vitest';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { LIBRARY_SQL } from '../support/library';
import { startPostGraphile } from '../support/postgraphile';
import { serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const backends = [
  {
    title: 'the sample shop',
    server: serverFor(startShop),
    collection: 'Products',
    table: 'products',
    label: 'Name',
  },
  {
    title: 'PostGraphile',
    server: serverFor(() => startPostGraphile(LIBRARY_SQL)),
    collection: 'Books',
    table: 'books',
    label: 'Title',
  },
];

inEachBrowser('the main flow', (extension) => {
  describe.each(backends)('on $title', ({ server, collection, table, label }) => {
    async function changeARecord(betweenSteps) {
      const screen = await extension.openPage('/newtab.html');
      await screen.sees('Every GraphQL API');
      await screen.click('Connect a host');

      await betweenSteps();
      await screen.fill('Host', ` ${new URL(server.endpoint).host}/ `);
      await screen.sees(server.endpoint);
      await screen.click('Connect');
      await screen.sees(/Connected in \d+ ms\. Found \d+ collections/);
      await screen.click('Browse data');
      await screen.sees('Refresh');

      await betweenSteps();
      await screen.click(new RegExp(`^${collection}`));
      await screen.sees(/100 of [\d,]+ loaded/);
      const before = await server.sql(`select * from ${table} order by id`);
      await screen.click((await screen.rows())[2][label]);
      const name = `Renamed ${crypto.randomUUID().slice(0, 8)}`;
      await screen.fill(label, name, 'aside');

      await betweenSteps();
      await screen.click(/^Save/);
      await screen.sees('Saved');
      await screen.sees(name, '[role="grid"]');

      const expected = before.with(2, { ...before[2], [label.toLowerCase()]: name });
      expect(await server.sql(`select * from ${table} order by id`)).toEqual(expected);
      expect(screen.errors).toEqual([]);
    }

    it('goes from the new tab to a changed row in the database', () => changeARecord(() => {}));

    it('does the same with the worker stopped between the steps', () => changeARecord(extension.stopWorker));
  });

  it('keeps the host and a draft over a restart of the browser, then saves it, and undoes it after another', async () => {
    const [{ server }] = backends;
    const description = async () =>
      (await server.sql('select description from categories where id = 1'))[0].description;
    const before = await description();
    const form = await extension.open('/hosts');
    await form.fill('Host', server.endpoint);
    await form.click('Connect');
    await form.click('Browse data');
    await form.click(/^Categories/);
    await form.sees('12 of 12 loaded');
    await form.click((await form.rows())[0].Name);
    await form.fill('Description', 'Written before the restart', 'aside');
    const [{ id: hostId }] = (await extension.call('hosts.list')).hosts;
    const route = await form.route();
    await form.reload();
    await form.sees('changed', 'aside');

    await extension.restart();
    await (await extension.openPage('/newtab.html')).find('Browse data');
    const screen = await extension.open(route);
    await screen.sees('changed', 'aside');
    expect(await description()).toBe(before);
    await screen.click(/^Save/, 'aside');
    await expect.poll(description).toBe('Written before the restart');
    await screen.sees('Saved');

    await extension.restart();
    const changes = await extension.open(`/changes?host=${hostId}`);
    await changes.click('Undo');
    await changes.sees('Undone');
    expect(await description()).toBe(before);
  });
});
