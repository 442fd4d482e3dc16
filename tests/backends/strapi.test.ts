import { expect, it } from 'vitest';
import { inOneBrowser } from '../support/browser/inEachBrowser';
import { DIALOG } from '../support/browser/writing';
import { startStrapi } from '../support/strapi';
import { filtersOnStrapi } from './suites/filtering';
import { picksFiles, STRAPI_MEDIA } from './suites/media';
import { editsNestedContent, openWatched, startWatching } from './suites/nestedContent';
import { viewOf, writesOnlyWhatWasMeant } from './suites/onlyWhatWasMeant';
import { seededBackend } from './suites/seededBackend';
import { signsInToStrapi } from './suites/signingIn';
import { foldStrapi } from './suites/strapiStore';
import { leavesStrapiUsersAlone } from './suites/strapiUsers';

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

writesOnlyWhatWasMeant(backend, { also: ['publish', 'addLanguage', 'removeItem'] });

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

inOneBrowser('Strapi', (extension) => {
  picksFiles(extension, backend, STRAPI_MEDIA);

  editsNestedContent(extension, backend, {
    ...article(1),
    id: articleId(article(1)),
    async edit(screen) {
      await screen.click(/^1 Link 1 /);
      await screen.fill('Label', '4321', 'aside');
    },
  });

  it('saves a cell in the language that it was edited in, from a table in another', async () => {
    const { screen, differences } = await openWatched(extension, backend, 'articles_connection', {
      columns: 'title',
    });
    await screen.click('German');
    await screen.seesNo('Market news', 'tbody');
    await screen.seesTableEnd();
    await screen.page.focus('[role="grid"]');
    await screen.page.keyboard.type('Neu');
    await screen.press('Enter');
    await screen.click('English');
    await screen.sees('Market news', 'tbody');
    await screen.seesNo('Neu', 'tbody');
    await screen.click('Save 1 change');
    await screen.sees('locale de', DIALOG);
    await screen.click('Update 1 record');
    await screen.sees('1 updated', DIALOG);
    expect(await differences()).toMatchObject([{ record: expect.stringMatching(/\/de$/), after: 'Neu' }]);
  });

  it('writes an article with blocks and tags in two languages, and publishes one', async () => {
    const { screen, differences } = await openWatched(extension, backend, 'articles_connection', {
      record: 'new',
    });
    async function addBlock(kind, field, text) {
      await screen.click('Add item to Blocks');
      await screen.click(kind, '[role="menu"]');
      await screen.fill(field, text, '[aria-label="Blocks"]');
    }

    await screen.fill('Title', 'Jam', 'aside');
    await addBlock('Quote', 'By', 'Ada');
    await addBlock('Text', 'Body', 'Boil it.');
    await screen.click('Collapse all', '[aria-label="Blocks"]');
    await (await screen.find('Reorder Blocks 1', 'button')).focus();
    await screen.drag('ArrowDown');
    await screen.choose('Tags', /^bread/, { search: 'bread' });
    await screen.click('Save new article');
    await screen.sees('Not public yet');

    await screen.click('Add a language', 'aside');
    await screen.click('German', '[role="menu"]');
    await screen.click('Copy from English');
    await screen.sees('Boil it.', 'aside');
    await screen.fill('Title', 'Marmelade', 'aside');
    await screen.fill('Body', 'Einkochen.', '[aria-label="Blocks"]');
    await screen.click('Save in German');
    await screen.click('Publish', 'aside');
    await screen.click('Publish', DIALOG);
    await screen.sees('Published', 'aside [data-tone]');

    const written = (title, body) => ({
      title,
      tags: [tag(2)],
      blocks: [
        { type: 'blocks.text', body },
        { type: 'blocks.quote', by: 'Ada' },
      ],
    });
    const made = (await differences()).map(({ record, after }) => [
      record.replace(/^articles\/\w+\//, ''),
      after,
    ]);
    expect(made.map(([record]) => record).sort()).toEqual(['de', 'de/live', 'en']);
    expect(Object.fromEntries(made)).toMatchObject({
      en: written('Jam', 'Boil it.'),
      de: written('Marmelade', 'Einkochen.'),
      'de/live': written('Marmelade', 'Einkochen.'),
    });

    await screen.click('Close the record');
    await screen.sees(/Draft Jam/, 'tbody');
    await screen.sees(/Changed Market news/, 'tbody');
    await screen.click('German');
    await screen.sees(/Published Marmelade/, 'tbody');
    expect(screen.errors).toEqual([]);
  });
});

filtersOnStrapi(backend);
leavesStrapiUsersAlone(backend);

signsInToStrapi(backend);
