import { describe, expect, it } from 'vitest';
import { addressIn, sessionOf } from '../../support/session';

describe('a record in two languages', () => {
  async function setUp({ deleteTakesLocale = true } = {}) {
    const rows = [
      { id: '1', locale: 'en', title: 'Bread' },
      { id: '1', locale: 'de', title: 'Brot' },
    ];
    const find = ({ id, locale = 'en' }) => rows.find((row) => row.id === id && row.locale === locale);
    const session = await sessionOf(
      `type Story { id: ID!, locale: String, title: String }
       input StoryInput { title: String }
       type Query { stories(locale: String): [Story], story(id: ID!, locale: String): Story }
       type Mutation {
         updateStory(id: ID!, data: StoryInput!, locale: String): Story
         deleteStory(id: ID!, locale: String): Story
       }`,
      {
        stories: ({ locale = 'en' }) => rows.filter((row) => row.locale === locale),
        story: find,
        updateStory: ({ data, ...at }) => Object.assign(find(at) ?? rows[rows.push(at) - 1], data),
        deleteStory: (at) => rows.splice(rows.indexOf(find(deleteTakesLocale ? at : { id: at.id })), 1)[0],
      },
    );
    return { rows, session, titles: () => rows.map(({ title }) => title) };
  }
  const GERMAN = addressIn('stories', '1', { locale: 'de' });

  it('is read, edited, restored and deleted in the language that was listed', async () => {
    const { session, titles } = await setUp();
    const [{ address }] = await session.rows('stories', { arguments: { locale: 'de' } });
    expect(await session.read(address)).toMatchObject({ title: 'Brot' });
    await session.edit(address, { title: 'Brote' });
    expect(titles()).toEqual(['Bread', 'Brote']);
    await session.undo();
    expect(titles()).toEqual(['Bread', 'Brot']);
    await session.remove(address);
    expect(titles()).toEqual(['Bread']);
  });

  it('takes each row of a file in the language of its own column', async () => {
    const { session, rows } = await setUp();
    await session.import('stories', 'id,locale,title\n1,de,Brote\n1,en,Loaves\n1,fr,Pain');
    expect(rows.map(({ locale, title }) => `${locale} ${title}`)).toEqual([
      'en Loaves',
      'de Brote',
      'fr Pain',
    ]);
  });

  it('says so when the server deletes another language, and never asks it again', async () => {
    const { session, rows, titles } = await setUp({ deleteTakesLocale: false });
    const { review } = await session.remove(GERMAN);
    expect(review).toMatchObject({
      before: { title: 'Bread' },
      faults: [expect.stringContaining('locale en instead')],
    });

    rows.unshift(review.before);
    expect(await session.remove(GERMAN)).toMatchObject({ status: 'failed' });
    expect(titles()).toEqual(['Bread', 'Brot']);
  });
});

describe('a record that only a list with a required argument gives', () => {
  async function setUp() {
    const tasks = ['Dig', 'Sow', 'Reap'].map((title, index) => ({
      id: `${index + 1}`,
      title,
      position: index,
    }));
    const session = await sessionOf(
      `type Task { id: ID!, title: String, position: Int }
       type Query { tasks(projectId: ID!): [Task] }
       type Mutation { updateTask(id: ID!, title: String, position: Int): Task }`,
      {
        tasks: ({ projectId }) => (projectId === '7' ? tasks : []),
        updateTask: (values) => Object.assign(tasks[values.id - 1], values),
      },
    );
    return { tasks, session };
  }

  it('can have an edit undone', async () => {
    const { tasks, session } = await setUp();
    await session.edit(addressIn('tasks', '1', { projectId: '7' }), { title: 'Plough' });
    expect(tasks[0].title).toBe('Plough');
    await session.undo();
    expect(tasks[0].title).toBe('Dig');
  });

  it('can be reordered', async () => {
    const { tasks, session } = await setUp();
    await session.move('tasks', 0, 2, { projectId: '7' });
    expect(tasks.map(({ position }) => position)).toEqual([2, 0, 1]);
  });
});
