import { buildSchema } from 'graphql';
import { describe, expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { parseExact } from '@/lib/values/exactJson';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { startJsonGraphqlServer } from '../support/jsonGraphqlServer';
import { LIBRARY_SQL } from '../support/library';
import { startMockHost } from '../support/mockHost';
import { startNotesApi } from '../support/notesApi';
import { startPostGraphile } from '../support/postgraphile';
import { forThisTest, serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const shop = serverFor(startShop);
const library = serverFor(() => startPostGraphile(LIBRARY_SQL));
const blog = serverFor(() =>
  startJsonGraphqlServer({
    users: [1, 2, 3].map((id) => ({ id, name: `User ${id}` })),
    posts: Array.from({ length: 230 }, (_, index) => ({
      id: index + 1,
      title: `Post ${index + 1}`,
      views: (index * 37) % 251,
      user_id: (index % 3) + 1,
    })),
  }),
);

/** `stored` gives each row as its label, the number that is filtered and sorted, and its parent's label. */
const backends = [
  {
    title: 'the sample shop',
    server: shop,
    id: 'products',
    columns: ['name', 'price', 'category'],
    least: 300,
    stored: () =>
      shop.sql(
        'select p.name as label, price::float8 as number, c.name as parent from products p left join categories c on c.id = category_id order by p.id',
      ),
  },
  {
    title: 'PostGraphile',
    server: library,
    id: 'allBooks',
    columns: ['title', 'price', 'authorByAuthorId'],
    least: 300,
    stored: () =>
      library.sql(
        'select title as label, price::float8 as number, name as parent from books b join authors a on a.id = author_id order by b.id',
      ),
  },
  {
    title: 'json-graphql-server',
    server: blog,
    id: 'allPosts',
    columns: ['title', 'views', 'User'],
    least: 235,
    stored: async () =>
      blog.data.posts.map(({ title, views, user_id }) => ({
        label: title,
        number: views,
        parent: `User ${user_id}`,
      })),
  },
];

const count = (rows) => rows.length.toLocaleString('en');

inEachBrowser('browsing', (extension) => {
  describe.each(backends)('$title', ({ server, id, columns, least, stored }) => {
    it('pages to the last row, filters, sorts, and follows a relation both ways and back', async () => {
      const host = await extension.addHost(server.endpoint);
      const all = await stored();
      const screen = await extension.open(routes.data(host.id, id, { columns: columns.join() }));
      const shown = async () => (await screen.rows()).map(Object.values);
      await screen.sees(`100 of ${count(all)} loaded`);
      const [, numberHeading] = Object.keys((await screen.rows())[0]);

      await screen.page.focus('[role="grid"]');
      await expect
        .poll(() => screen.press('Mod+End').then(() => screen.text('main footer')), { timeout: 60_000 })
        .toContain(`${count(all)} of ${count(all)} loaded`);
      await screen.press('Mod+End');
      await expect
        .poll(async () => (await shown()).slice(-15).map(([label]) => label))
        .toEqual(all.slice(-15).map(({ label }) => label));
      expect((await shown()).length).toBeLessThan(50);

      const far = await screen.page.evaluate(
        () => document.querySelector('[role="grid"]').parentElement.scrollTop,
      );
      const { parent } = all.findLast((row) => row.parent);
      await screen.page.evaluate(() => [...document.querySelectorAll('[role="grid"] a')].at(-1).click());
      await screen.sees(parent, 'aside h2');
      const siblings = all.filter((row) => row.parent === parent);
      await screen.click('Open as a table', 'aside');
      await screen.sees(new RegExp(`${count(siblings)} loaded`), 'main footer');
      await screen.page.evaluate(() => history.go(-2));
      await screen.sees(all.at(-1).label, '[role="grid"]');
      expect(
        await screen.page.evaluate(() => document.querySelector('[role="grid"]').parentElement.scrollTop),
      ).toBe(far);

      await screen.click('Filter');
      await screen.choose('Field', numberHeading);
      await screen.choose('Operator', 'is at least');
      await screen.fill('Value', String(least));
      await screen.click('Apply');
      const matching = all.filter(({ number }) => number >= least).map(({ number }) => number);
      await screen.sees(`of ${count(matching)} loaded`);
      await screen.click(numberHeading, 'thead');
      await screen.click(numberHeading, 'thead');
      await screen.reload();
      await expect
        .poll(async () => (await shown()).slice(0, 10).map(([, number]) => Number(number)))
        .toEqual(matching.sort((a, b) => b - a).slice(0, 10));
      expect(await screen.text('main')).not.toContain('This API cannot');
      expect(screen.errors).toEqual([]);
    });
  });

  it('searches on the server, sums a selection exactly, and keeps a view and its columns', async () => {
    const host = await extension.addHost(library.endpoint);
    const screen = await extension.open(
      routes.data(host.id, 'allBooks', { columns: 'title,copiesSold,price' }),
    );
    await screen.sees('100 of 260 loaded');
    await screen.press('/');
    await screen.page.keyboard.type('book 25');
    await screen.sees('10 of 10 loaded');
    await screen.page.focus('[role="grid"]');
    await screen.press('Space', 'ArrowDown', 'ArrowDown', 'Shift+Space');
    const [{ sum }] = await library.sql(
      'select sum(copies_sold)::text as sum from books where id between 250 and 252',
    );
    await screen.sees(`3 selected Copies sold sum ${sum} Price sum 941.25`);

    await screen.click('Columns');
    await screen.click('Genre');
    await screen.press('Escape');
    await (await screen.find('Reorder Title', 'button')).focus();
    await screen.drag('ArrowRight');
    await (await screen.find('Width of Price', 'hr')).focus();
    const width = () =>
      screen
        .find('Width of Price', 'hr')
        .then((resizer) => resizer.evaluate(({ parentElement }) => parentElement.offsetWidth));
    const wider = (await width()) + 20;
    await screen.press('ArrowRight');
    await screen.click('Save view');
    await screen.fill('View name', 'The 250s');
    await screen.press('Enter');
    await screen.sees('The 250s', 'nav');

    await screen.click(/^Authors/);
    await screen.sees('7 of 7 loaded');
    await screen.reload();
    await screen.click('The 250s', 'nav');
    await screen.sees(/10 of 10 loaded from cache, read .* Refresh/);
    expect([Object.keys((await screen.rows())[0]), await width()]).toEqual([
      ['Copies sold', 'Title', 'Price', 'Genre'],
      wider,
    ]);
    await screen.click('Show operation');
    await screen.sees(/allBooks\(.*"includesInsensitive": "book 25"/, '[role="dialog"]');
  });

  it('shows rows as they were sent, whatever their keys, and works on loaded rows where the API cannot', async () => {
    const id = parseExact('9007199254740993');
    const api = await forThisTest(
      startNotesApi([
        { id, title: 'Big', body: '' },
        { id: 4, title: 'One' },
        { id: 4, title: 'Two' },
        { id: null, title: 'Three' },
        { id: null, title: 'Four' },
      ]),
    );
    const screen = await extension.open(
      routes.data((await extension.addHost(api.endpoint)).id, 'notes', { columns: 'id,title,body' }),
    );
    const expected = [
      '9007199254740993 Big empty',
      '4 One null',
      '4 Two null',
      'null Three null',
      'null Four null',
    ];
    const shown = async () => (await screen.rows()).map((row) => Object.values(row).join(' '));
    await expect.poll(shown).toEqual(expected);
    await screen.reload();
    await expect.poll(shown).toEqual(expected);

    await screen.click('Three');
    await screen.sees('cannot be edited or deleted');
    await screen.click('One');
    await screen.click('Big');
    await screen.fill('Data', '{"rate": 7.10000000000000000000009}');
    await screen.click(/^Save/);
    await screen.sees('Saved');
    expect(api.mutations().map(({ text }) => /"variables":(.*),"query"/.exec(text)[1])).toEqual([
      '{"patch":{"data":{"rate":7.10000000000000000000009}},"id":9007199254740993}',
    ]);

    await screen.fill('Search notes', 'o');
    await screen.sees('This API cannot search, so that is done here, on all 5 loaded rows');
    expect((await screen.rows()).map(({ Title }) => Title)).toEqual(['One', 'Two', 'Four']);
  });

  it('draws only the columns in view of a wide table, under their headings, and reaches all by keyboard', async () => {
    const names = Array.from({ length: 40 }, (_name, index) => `reading${index}`);
    const gauges = [{ id: 1, ...Object.fromEntries(names.map((name) => [name, `The value of ${name}`])) }];
    const sdl = `type Query { gauges: [Gauge!]! } type Gauge { id: ID! ${names.map((name) => `${name}: String`)} }`;
    const api = await forThisTest(startMockHost(sdl, { gauges }));
    const { id } = await extension.addHost(api.endpoint);
    const screen = await extension.open(`/data/gauges?host=${id}&columns=${names}`);
    const drawn = async () => Object.values((await screen.rows())[0] ?? {});
    const strayCells = () =>
      screen.page.$$eval(
        '[data-column]',
        (cells) =>
          cells.filter((cell) => {
            const heading = document.querySelectorAll('[role="grid"] th')[cell.ariaColIndex - 1];
            return Math.abs(heading.getBoundingClientRect().left - cell.getBoundingClientRect().left) > 1;
          }).length,
      );

    await expect.poll(drawn).toContain('The value of reading3');
    expect(await drawn()).not.toContain('The value of reading20');

    await screen.page.$eval('[role="grid"]', (grid) => grid.parentElement.scrollTo(99_999, 0));
    await expect.poll(drawn).toContain('The value of reading39');
    expect(await drawn()).toContain('The value of reading0');
    expect(await drawn()).not.toContain('The value of reading3');
    expect(await strayCells()).toBe(0);

    await screen.page.focus('[role="grid"]');
    await screen.press('ArrowRight');
    await expect.poll(drawn).toContain('The value of reading3');
    await screen.press('End');
    await expect.poll(drawn).toContain('The value of reading37');
    expect(await strayCells()).toBe(0);
  });

  it('keeps each row at its place, and an open edit with its row, while they are scrolled away', async () => {
    const { id } = await extension.addHost(blog.endpoint);
    const screen = await extension.open(routes.data(id, 'allPosts', { columns: 'title' }));
    const scrollTo = (top) =>
      screen.page.$eval('[role="grid"]', (grid, to) => grid.parentElement.scrollTo(0, to), top);
    const strayRows = () =>
      screen.page.$$eval(
        '[data-row]',
        (rows) => rows.filter((row) => row.offsetTop !== row.dataset.row * 34).length,
      );
    await screen.sees('100 of 230 loaded');
    await screen.page.focus('[role="grid"]');
    await screen.press('ArrowDown', 'F2');
    await screen.fill('Title', 'Half typed', '[role="grid"]');

    await scrollTo(2400);
    await screen.sees('Post 80', '[role="grid"]');
    await screen.seesNo('Post 30');
    expect(await strayRows()).toBe(0);
    await scrollTo(0);
    await screen.sees('Post 10', '[role="grid"]');
    expect(await strayRows()).toBe(0);
    expect(await screen.page.evaluate(() => document.activeElement.value)).toBe('Half typed');
    await screen.press('Escape');
  });

  it('asks for a list’s argument, opens a singleton, and stays searchable with 1,000 collections', async () => {
    const many = Array.from({ length: 1000 }, (_, index) => `Item${index}`);
    const sdl = `${many.map((name) => `type ${name} { id: ID!, name: String } type ${name}Page { nodes: [${name}!]!, totalCount: Int! }`).join('\n')}
      type Issue { id: ID!, title: String } type Settings { siteName: String, theme: String }
      type Query { issues(repo: String!): [Issue!]!, settings: Settings, ${many.map((name) => `all${name}s(limit: Int, offset: Int): ${name}Page`)} }`;
    const host = await forThisTest(
      startMockHost(sdl, {
        issues: ({ repo }) => [{ id: 1, title: `In ${repo}` }],
        settings: { siteName: 'My site' },
      }),
    );
    const load = { now: 0, most: 0 };
    host.intercept = async ({ operationName }) => {
      if (!operationName?.startsWith('Count')) return;
      load.most = Math.max(load.most, ++load.now);
      await new Promise((resolve) => setTimeout(resolve, 20));
      load.now--;
    };
    const screen = await extension.open(routes.data((await extension.addHost(host.endpoint)).id, 'issues'));
    await screen.fill('Repo', 'graphdeck');
    await screen.click('Show the rows');
    await screen.sees('In graphdeck');

    const counts = () =>
      host.requests.filter(({ operationName }) => operationName?.startsWith('Count')).length;
    await expect.poll(counts).toBeGreaterThan(8);
    expect(await screen.page.evaluate(() => document.querySelectorAll('nav a').length)).toBeLessThan(50);
    await screen.fill('Find a collection', 'settings');
    await screen.press('Enter');
    await screen.sees('My site');
    expect([counts() < 50, load.most <= 3]).toEqual([true, true]);
  });

  it('keeps every cell within its row, so that none covers the line below', async () => {
    const screen = await extension.open(routes.data((await extension.addHost(shop.endpoint)).id, 'products'));
    await screen.sees(/\d loaded/);
    const excess = await screen.page.$$eval('tbody td', (cells) =>
      cells.map((cell) => cell.offsetHeight - cell.parentElement.clientHeight),
    );
    expect([...new Set(excess)]).toEqual([0]);
  });

  it('explains what was inferred, keeps corrections through a schema change, and flags one that no longer fits', async () => {
    const sdlWith = (
      fields,
    ) => `type Note { id: ID!, title: String, ${fields} } type Query { notes: [Note!]!, note(id: ID!): Note }
      type Mutation { updateNote(id: ID!, title: String): Note, deleteNote(id: ID!): Boolean }`;
    const note = { id: 1, title: 'First', slug: 'first-note' };
    const host = await forThisTest(startMockHost(sdlWith('slug: String'), { notes: [note], note }));
    const screen = await extension.open(routes.data((await extension.addHost(host.endpoint)).id, 'notes'));
    await screen.click('Inferred');
    await screen.sees(/Update updateNote.*\w+/, '[role="dialog"]');
    await screen.fill('Name', 'Memos');
    await screen.sees('What was inferred for Memos');
    await screen.click('Favourite');
    await screen.choose('Label', 'slug');
    await screen.choose('Delete', 'None');
    await screen.choose('Kind of title', 'Secret');
    await screen.click('Done');
    await screen.sees(/Favourites Memos/, 'nav');
    await screen.click('first-note');
    await screen.sees('first-note', 'aside h2');
    await expect
      .poll(async () => (await screen.input('Title', 'aside')).evaluate((input) => input.type))
      .toBe('password');
    expect(await screen.text('aside footer')).not.toContain('Delete');

    host.schema = buildSchema(sdlWith('body: String'));
    await screen.click('Inferred');
    await screen.click('Read the schema again');
    await screen.sees(/does not fit the schema.*slug/, '[role="dialog"]');
    await screen.click('Drop it');
    await screen.seesNo('does not fit');
    await screen.sees('What was inferred for Memos');
  });
});
