import { inOneBrowser } from '../support/browser/inEachBrowser';
import { startPostGraphile } from '../support/postgraphile';
import { serverFor } from '../support/servers';
import { AUTHORS, BOOKS, refillSql, SELECT_BOOKS } from './suites/catalogue';
import { everydayWork } from './suites/everydayWork';
import { linksBooks } from './suites/linking';
import { writesOnlyWhatWasMeant } from './suites/onlyWhatWasMeant';
import { watchedCatalogue } from './suites/watchedCatalogue';

const backend = serverFor(async () => {
  const server = await startPostGraphile(`
    create table authors (id serial primary key, name text not null);
    create table books (id serial primary key, title text not null, pages int, author_id int references authors);
  `);
  return {
    ...server,
    reset: () => server.sql(refillSql({ authors: AUTHORS, books: BOOKS })),
    books: () => server.sql(SELECT_BOOKS),
  };
});

inOneBrowser('PostGraphile', (extension) => {
  everydayWork(extension, backend);
  linksBooks(extension, backend);
});

writesOnlyWhatWasMeant(watchedCatalogue(backend, { tables: { allBooks: 'books', allAuthors: 'authors' } }), {
  except: ['reorder'],
});
