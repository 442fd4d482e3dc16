import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildClientSchema, buildSchema, printSchema } from 'graphql';
import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { newQuery } from '@/lib/features/workbench/query';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { startMockHost } from '../support/mockHost';
import { forThisTest } from '../support/servers';

const SDL = `
  "Has **chapters**. <b>Bound</b>"
  type Book { title: String, "Printed on the spine" isbn: ID @deprecated(reason: "Use the title."), author: Author }
  type Author { name: String, books(first: Int = 10): [Book!]! }
  type Query { books: [Book!]! }
`;

inEachBrowser('the schema page', (extension) => {
  async function setUp() {
    const api = await forThisTest(startMockHost(SDL));
    const host = await extension.addHost(api.endpoint);
    return { api, host, screen: await extension.open(routes.schema(host.id)) };
  }

  it('searches, follows links and downloads', async () => {
    const { api, host, screen } = await setUp();
    await screen.sees('Book.isbn Use the title.');
    await screen.press('/');
    await screen.page.keyboard.type('spine');
    await screen.sees('1 match');
    await screen.press('Enter');
    await screen.sees(
      'isbn: ID Printed on the spine Deprecated Use the title.',
      'article [aria-current="true"]',
    );
    expect(await screen.route()).toBe(`/schema/Book?host=${host.id}&field=isbn`);
    await screen.sees('chapters', 'article strong');
    await screen.sees('<b>Bound</b>');
    await screen.sees('Author.books Query.books', '[aria-label="Used by"]');

    // The search and its focus outlast a change of type.
    await screen.press('Mod+a', 'Backspace', 'ArrowDown', 'Enter');
    await screen.sees('books: [Book!]! first: Int = 10');
    await screen.click('Book author', 'figure');
    await screen.reload();
    await screen.sees('Book', 'article h2');

    const saved = (extensionName) =>
      readFile(join(extension.downloads, `127.0.0.1-schema.${extensionName}`), 'utf8');
    await screen.click('Download');
    await screen.click('SDL');
    await expect
      .poll(async () => printSchema(buildSchema(await saved('graphql'))))
      .toBe(printSchema(api.schema));
    await screen.click('Download');
    await screen.click('Introspection JSON');
    await expect
      .poll(async () => printSchema(buildClientSchema(JSON.parse(await saved('json')))))
      .toBe(printSchema(api.schema));

    await screen.go(`/schema/Shelf?host=${host.id}`);
    await screen.sees('The schema has no type Shelf');
    expect(screen.errors).toEqual([]);
  });

  it('adds changes up until they are reviewed, with the saved operations that they break', async () => {
    const { api, host, screen } = await setUp();
    const documents = { Titles: '{ books { title } }', Numbers: '{ books { isbn } }' };
    const operations = Object.entries(documents).map(([name, document]) => ({
      id: name,
      name,
      notes: '',
      folderId: null,
      query: newQuery({ document }),
    }));
    await extension.call('library.add', { hostId: host.id, folders: [], operations });
    await screen.click('What changed');
    await screen.sees('No changes so far');

    let sdl = SDL;
    async function change(from, to, expected) {
      sdl = sdl.replace(from, to);
      api.schema = buildSchema(sdl);
      await screen.click('Reload');
      await screen.sees(expected);
    }
    await change('isbn: ID', 'code: ID', 'Book.code was added.');
    await extension.stopWorker();
    await change('first: Int = 10', 'first: Int = 20', 'changed from 10 to 20');
    await screen.sees('Book.isbn was removed.', '[aria-label="Breaking"]');
    await screen.sees(
      /validate 1 Numbers Cannot query field "isbn" on type "Book"\.\s*$/,
      '[aria-label^="Saved operations"]',
    );
    await screen.sees('What changed 1 breaking');

    await screen.click('Mark as reviewed');
    await screen.seesNo('1 breaking');
    await change('name: String', 'name: String, born: Int', 'Author.born was added.');
    await screen.sees('These changes break no saved operation or pin.');
    await screen.seesNo('Book.isbn');
    expect(screen.errors).toEqual([]);
  });
});
