import { expect, it } from 'vitest';
import { inOneBrowser } from '../support/browser/inEachBrowser';
import { startStrapi } from '../support/strapi';
import { editsNestedContent, startWatching } from './suites/nestedContent';
import { viewOf, writesOnlyWhatWasMeant } from './suites/onlyWhatWasMeant';
import { seededBackend } from './suites/seededBackend';
import { foldStrapi } from './suites/strapiStore';

const articleId = ({ key, variant }) => `articles/${key.documentId}/${variant.locale}`;

const backend = seededBackend(startStrapi, foldStrapi, {
  views: [
    { collection: 'articles_connection', idOf: articleId },
    { collection: 'articles_connection', idOf: articleId },
    { collection: 'articles_connection', variant: { locale: 'de' }, idOf: articleId },
    viewOf('tags_connection', 'tags'),
    viewOf('authors_connection', 'authors'),
  ],
  notCopied: /^slug$/,
  keepsDeleted: ({ variant }) => variant.locale === 'de',
});

writesOnlyWhatWasMeant(backend);

const article = (number, locale = 'en') => ({
  collection: 'articles_connection',
  key: { documentId: `article${`${number}`.padStart(17, '0')}` },
  variant: { locale },
});
const tag = (number) => `tag${`${number}`.padStart(21, '0')}`;

it('exports all the links of an article, beyond the server’s default and its cap', async () => {
  const { session } = await startWatching(backend);
  const { rows } = await session.exported('articles_connection');
  const counts = Object.fromEntries(rows.map(({ title, links }) => [title, links.length]));
  expect(counts).toMatchObject({ 'Baking bread': 12, 'Pantry list': 30 });
});

it('opens the German article, and refuses the delete that would take the English one', async () => {
  const { session, differences } = await startWatching(backend);
  expect(await session.read(article(1, 'de'))).toMatchObject({ title: 'Brot backen' });
  expect(await session.remove(article(1, 'de'))).toMatchObject({ status: 'failed' });
  expect(await differences()).toEqual([]);
});

it('keeps the order of tags when one is unlinked, and when that is undone', async () => {
  const { session, differences } = await startWatching(backend);
  await session.unlink(article(1), 'tags', { key: { documentId: tag(2) }, label: null });
  expect(await differences()).toMatchObject([{ field: 'tags', after: [tag(5), tag(9)] }]);
  await session.undo();
  expect(await differences()).toEqual([]);
});

it('says that a draft’s publishing date was not saved', async () => {
  const { session } = await startWatching(backend);
  const { review } = await session.edit(article(2), { publishedAt: '2031-05-06T07:08:00.000Z' });
  expect(Object.keys(review.notSaved)).toEqual(['publishedAt']);
});

inOneBrowser('Strapi', (extension) =>
  editsNestedContent(extension, backend, {
    ...article(1),
    id: articleId(article(1)),
    edit: (screen) => screen.fill('Label', '4321', 'aside'),
  }),
);
