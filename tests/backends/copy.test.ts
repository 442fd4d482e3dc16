import { expect, test } from 'vitest';
import { startDirectus } from '../support/directus';
import { runGraphdeck } from '../support/runCommand';
import { startStrapi } from '../support/strapi';
import { seededBackend } from './suites/seededBackend';

const [strapi, directus] = [startStrapi, startDirectus].map((start) => seededBackend(start, undefined, {}));

const headerOf = ({ headers }) => `Authorization: ${headers.authorization}`;
const copy = (from, to, ...options) =>
  runGraphdeck([
    'copy',
    from.endpoint,
    to.endpoint,
    ...options,
    '--from-header',
    headerOf(from),
    '--to-header',
    headerOf(to),
    '--yes',
  ]).exited;
const undo = (to) => runGraphdeck(['undo', to.endpoint, '--header', headerOf(to), '--yes']).exited;

test('articles go from Strapi to Directus with their authors, once, and undo takes them back', async () => {
  await directus.sql(
    'truncate articles, authors restart identity cascade; alter sequence authors_id_seq restart 70',
  );
  const written = () =>
    directus.sql('select title, name from articles left join authors on authors.id = author order by 1');
  const first = await copy(strapi, directus, 'articles_connection');
  expect(first.status, first.stdout + first.stderr).toBe(0);
  expect(first.stderr).toMatch(/The target takes no .*slug/);
  expect(await written()).toEqual(
    await strapi.sql(`select distinct title, name from articles a left join articles_author_lnk on article_id = a.id
      left join authors on authors.id = author_id where a.locale = 'en' and a.published_at is null order by 1`),
  );

  expect((await copy(strapi, directus, 'articles_connection')).stdout).toMatch(
    /^Articles: \d+ same\.\nAuthors: \d+ referred to\.\n$/,
  );
  expect(await undo(directus)).toMatchObject({ status: 0 });
  expect(await directus.sql('select id from articles union all select id from authors')).toEqual([]);
  await directus.reset();
});

test('authors go from Directus to Strapi, matched by a field', async () => {
  await directus.sql(`insert into authors (name) select 'Writer ' || n from generate_series(1, 40) n`);
  const names = async (backend) =>
    (await backend.sql('select distinct name from authors order by 1')).map(({ name }) => name);
  const before = await names(strapi);
  const first = await copy(directus, strapi, 'authors', '--match', 'name');
  expect(first.status, first.stdout + first.stderr).toBe(0);
  expect(new Set(await names(strapi))).toEqual(new Set([...before, ...(await names(directus))]));
  expect((await copy(directus, strapi, 'authors', '--match', 'name')).stdout).not.toContain('Done');
  expect(await undo(strapi)).toMatchObject({ status: 0 });
  expect(await names(strapi)).toEqual(before);
});

test('an article brings its many-to-many links from one Strapi collection to the same server under another name', async () => {
  const other = { ...strapi, endpoint: strapi.endpoint.replace('127.0.0.1', 'localhost') };
  const options = [
    '--where',
    'title=Baking bread',
    '--with',
    'tags',
    '--replace',
    'title=Copy',
    '--replace',
    'slug=copy',
  ];
  const tagsOf = (title) =>
    strapi.sql(`select t.name from articles a join articles_tags_lnk on article_id = a.id join tags t on t.id = tag_id
      where title = '${title}' and a.locale = 'en' and a.published_at is null order by tag_ord`);
  const result = await copy(strapi, other, 'articles', ...options);
  expect(result.status, result.stdout + result.stderr).toBe(0);
  expect((await tagsOf('Copy')).length).toBeGreaterThan(1);
  expect(await tagsOf('Copy')).toEqual(await tagsOf('Baking bread'));
  expect((await copy(strapi, other, 'articles', ...options)).stdout).not.toContain('Done');
});
