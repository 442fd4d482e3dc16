import { describe, expect, it, vi } from 'vitest';
import { addVariant } from '@/lib/features/editing/addVariant';
import { loadForForm, saveRecord } from '@/lib/features/editing/saveRecord';
import { languageOf } from '@/lib/operations/languages';
import { addressIn, sessionOf } from '../../support/session';

describe('translations that are records of their own', () => {
  const PAGE = addressIn('pages', '1');

  async function setUp(user = {}) {
    const page = { id: '1', slug: 'home', translations: () => texts.map(shown) };
    const texts = [{ id: '1', pageId: '1', locale: 'en', title: 'Home', intro: 'Hello' }];
    const shown = (text) => text && { ...text, page };
    const find = ({ id }) => texts.find((text) => text.id === id);
    const session = await sessionOf(
      `type Page { id: ID!, slug: String, translations: [PageTranslation!]! }
       type PageTranslation { id: ID!, page: Page!, locale: String!, title: String, intro: String }
       input PageInput { slug: String }
       input NewText { pageId: ID!, locale: String!, title: String, intro: String }
       input TextPatch { title: String, intro: String }
       type Query {
         pages: [Page!]!, page(id: ID!): Page
         pageTranslations: [PageTranslation!]!, pageTranslation(id: ID!): PageTranslation
       }
       type Mutation {
         updatePage(id: ID!, data: PageInput!): Page
         createPageTranslation(data: NewText!): PageTranslation
         updatePageTranslation(id: ID!, data: TextPatch!): PageTranslation
       }`,
      {
        page: () => page,
        pageTranslations: () => texts.map(shown),
        pageTranslation: (args) => shown(find(args)),
        updatePage: ({ data }) => Object.assign(page, data),
        createPageTranslation: ({ data }) =>
          shown(texts[texts.push({ id: `${texts.length + 1}`, ...data }) - 1]),
        updatePageTranslation: (args) => shown(Object.assign(find(args), args.data)),
      },
      { user },
    );
    const { row: opened } = await loadForForm(session.writer, PAGE);
    return {
      page,
      texts,
      session,
      opened,
      save: (changes) => saveRecord(session.writer, { address: PAGE, opened, changes }),
    };
  }

  it('are saved with their record, each with only what changed', async () => {
    const { page, texts, session, opened, save } = await setUp();
    const [english] = opened.translations;
    await save({
      slug: 'start',
      translations: [
        { ...english, intro: null },
        { locale: 'de', title: 'Start' },
      ],
    });
    expect([page.slug, texts]).toEqual([
      'start',
      [
        { id: '1', pageId: '1', locale: 'en', title: 'Home', intro: null },
        { id: '2', pageId: '1', locale: 'de', title: 'Start' },
      ],
    ]);
    expect(session.mutations[1]).toEqual({ id: '1', data: { intro: null } });
  });

  it('are not doubled by saving again, nor written over one that someone has added', async () => {
    const resolveConflicts = vi.fn(async () => null);
    const { texts, opened, save } = await setUp({ resolveConflicts });
    const withGerman = (title) => ({ translations: [...opened.translations, { locale: 'de', title }] });
    await save(withGerman('Start'));
    expect(await save(withGerman('Start'))).toEqual({ status: 'unchanged' });
    expect(await save(withGerman('Anfang'))).toEqual({ status: 'cancelled' });
    expect(texts.map(({ title }) => title)).toEqual(['Home', 'Start']);
    expect(resolveConflicts).toHaveBeenCalledOnce();
  });
});

it('a language that someone has added meanwhile is not written over', async () => {
  const rows = [{ id: '1', locale: 'de', title: 'Brot' }];
  const session = await sessionOf(
    `type Story { id: ID!, locale: String, title: String }
     input StoryInput { title: String }
     type Query { stories(locale: String): [Story], story(id: ID!, locale: String): Story }
     type Mutation { updateStory(id: ID!, data: StoryInput!, locale: String): Story }`,
    { story: () => rows[0] },
  );
  const result = await addVariant(session.writer, addressIn('stories', '1', { locale: 'de' }), {
    title: 'Laib',
  });
  expect([result.status, session.mutations]).toEqual(['failed', []]);
});

it.each([
  ['de', 'German'],
  ['pt_BR', 'Brazilian Portuguese'],
  ['x-internal', 'x-internal'],
  [{ key: { id: 7 }, label: 'Deutsch' }, 'Deutsch'],
])('the language %j is called %s', (value, name) => expect(languageOf(value).name).toBe(name));
