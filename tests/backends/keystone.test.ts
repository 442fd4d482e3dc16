import { inOneBrowser } from '../support/browser/inEachBrowser';
import { startKeystone } from '../support/keystone';
import { everydayWork } from './suites/everydayWork';
import { linksBooks, linksTags } from './suites/linking';
import { writesOnlyWhatWasMeant } from './suites/onlyWhatWasMeant';
import { backendOnPostgres } from './suites/onPostgres';
import { showsRefusals } from './suites/refusing';
import { SOME_LINKS, watchedCatalogue } from './suites/watchedCatalogue';

const backend = backendOnPostgres(startKeystone, 'select "A" as book, "B" as tag from _book_tags');

inOneBrowser('Keystone', (extension) => {
  everydayWork(extension, backend);
  linksBooks(extension, backend);
  linksTags(extension, backend);
  showsRefusals(extension, backend, 'must be greater than or equal to 1');
});

writesOnlyWhatWasMeant(
  watchedCatalogue(backend, {
    tables: { books: 'books', authors: 'authors', tags: 'tags' },
    linkSql: `insert into _book_tags select book, tag from (${SOME_LINKS}) links`,
    parts: { _book_tags: { of: 'books', by: 'A', value: 'B' } },
  }),
  { except: ['reorder'] },
);
