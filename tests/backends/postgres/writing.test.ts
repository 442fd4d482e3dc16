import { createHandler } from '@/server';
import { listen } from '../../support/listen';
import { runSql } from '../../support/postgres';
import { writesOnlyWhatWasMeant } from '../suites/onlyWhatWasMeant';
import { backendOnPostgres } from '../suites/onPostgres';
import { SOME_LINKS, watchedCatalogue } from '../suites/watchedCatalogue';

const TABLES = `
  create table authors (id serial primary key, name text not null, profile jsonb default '{"born": {"town": "Ayr"}, "n": 9007199254740993}');
  create table tags (id serial primary key, name text not null, position serial);
  create table books (
    id serial primary key,
    title text not null,
    pages int,
    price numeric default 0.10000000000000000001,
    shelves text[] default '{north,south,"west wing"}',
    author_id int references authors on delete set null
  );
  create table book_tags (
    book_id int references books on delete cascade,
    tag_id int references tags on delete cascade,
    primary key (book_id, tag_id)
  );`;

const backend = backendOnPostgres(async (url) => {
  await runSql(url, TABLES);
  const handler = await createHandler({ url, write: true });
  const { endpoint, close } = await listen(handler.onRequest);
  return { endpoint, close: () => close().then(handler.close) };
}, 'select book_id as book, tag_id as tag from book_tags');

writesOnlyWhatWasMeant(
  watchedCatalogue(backend, {
    tables: { books: 'books', authors: 'authors', tags: 'tags' },
    linkSql: `insert into book_tags select book, tag from (${SOME_LINKS}) links`,
    parts: { book_tags: { of: 'books', by: 'book_id', value: 'tag_id' } },
  }),
);
