import { inOneBrowser } from '../support/browser/inEachBrowser';
import { startJsonGraphqlServer } from '../support/jsonGraphqlServer';
import { serverFor } from '../support/servers';
import { AUTHORS, BOOKS } from './suites/catalogue';
import { everydayWork } from './suites/everydayWork';
import { linksBooks } from './suites/linking';
import { viewOf, writesOnlyWhatWasMeant } from './suites/onlyWhatWasMeant';
import { foldTables } from './suites/store';

const backend = serverFor(async () => {
  // It makes its schema from the rows that it starts with. One without an author makes the author optional.
  const sample = BOOKS.with(0, { ...BOOKS[0], author_id: null });
  const server = await startJsonGraphqlServer(structuredClone({ authors: AUTHORS, books: sample }));
  const { authors, books } = server.data;
  books[0].author_id = BOOKS[0].author_id;
  const asText = (row) =>
    Object.fromEntries(
      Object.entries(row).map(([name, value]) => [name, value === null ? null : `${value}`]),
    );
  return {
    ...server,
    async reset() {
      authors.splice(0, authors.length, ...structuredClone(AUTHORS));
      books.splice(0, books.length, ...structuredClone(BOOKS));
    },
    store: async () => foldTables({ authors: authors.map(asText), books: books.map(asText) }, {}),
    views: [viewOf('allBooks', 'books'), viewOf('allAuthors', 'authors')],
    notCopied: /^id$/,
    // It stores an `ID` as it came, and that is text.
    books: async () =>
      books.map((book) => ({ ...book, id: Number(book.id), author_id: Number(book.author_id) || null })),
  };
});

inOneBrowser('json-graphql-server', (extension) => {
  everydayWork(extension, backend);
  linksBooks(extension, backend);
});

writesOnlyWhatWasMeant(backend, { except: ['reorder'] });
