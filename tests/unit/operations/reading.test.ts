import { describe, expect, test } from 'vitest';
import type { Execute } from '@/lib/operations/execute';
import { loadPage } from '@/lib/operations/loadPage';
import { loadRecord } from '@/lib/operations/loadRecord';
import { firstMatches, loadAllRelated, loadRelated, searchRecords } from '@/lib/operations/loadRelated';
import { keyOf } from '@/lib/operations/rows';
import { apiOf } from '@/tests/support/schemas/api';
import { listApi, numbered } from '@/tests/support/schemas/lists';
import { at } from '../../support/schemas/api';

function forbidden(): never {
  throw new Error('Forbidden');
}

describe('a failing column', () => {
  const rows = [
    { id: 1, name: 'a', salary: 5 },
    { id: 2, name: 'b', salary: forbidden },
  ];
  const staffApi = (salary: string, list: string) =>
    apiOf(`type Person { id: Int! name: String salary: ${salary} } type Query { people: ${list} }`, {
      people: () => rows,
    });

  test.each([
    ['the row', '[Person]'],
    ['the list', '[Person!]'],
    ['all the data', '[Person!]!'],
  ])('that nulls %s is dropped, and the others still show', async (_case, list) => {
    const { execute, model, collection } = staffApi('Int!', list);
    const page = await loadPage(execute, model, collection());
    expect(page.rows).toEqual([
      { id: 1, name: 'a' },
      { id: 2, name: 'b' },
    ]);
    expect(page.failedColumns).toEqual([{ field: 'salary', message: 'Forbidden' }]);
  });

  test('that nulls only its cell is absent there, and never passes for null', async () => {
    const { execute, model, collection } = staffApi('Int', '[Person]');
    const page = await loadPage(execute, model, collection());
    expect(page.rows).toStrictEqual([
      { id: 1, name: 'a', salary: 5 },
      { id: 2, name: 'b' },
    ]);
    expect(page.failedColumns).toHaveLength(1);
  });

  test('is found when the error does not say which it is', async () => {
    const { execute, model, collection } = staffApi('Int', '[Person]');
    const guarded: Execute = async (operation) =>
      operation.document.includes('salary') ? { errors: [{ message: 'Not allowed' }] } : execute(operation);
    const page = await loadPage(guarded, model, collection());
    expect(page.rows.map(({ name }) => name)).toEqual(['a', 'b']);
    expect(page.failedColumns).toEqual([{ field: 'salary', message: 'Not allowed' }]);
  });

  test('that costs too much at any page size is dropped, and the page keeps its size', async () => {
    const { execute, model, collection } = listApi('(limit: Int, offset: Int): [Item]', ({ limit }) =>
      numbered(limit),
    );
    const guarded: Execute = async (operation) =>
      /^ +name$/m.test(operation.document) ? { errors: [{ message: 'Too complex' }] } : execute(operation);
    const page = await loadPage(guarded, model, collection());
    expect(page.rows).toHaveLength(50);
    expect(page.failedColumns).toEqual([{ field: 'name', message: 'Too complex' }]);
  });

  test('may be any that is null, when an error beside the data does not say', async () => {
    const { model, collection } = staffApi('Int', '[Person]');
    const answer = {
      data: { people: [{ id: 1, name: 'a', salary: null }] },
      errors: [{ message: 'Timed out' }],
    };
    const page = await loadPage(async () => answer, model, collection());
    expect(page.rows).toStrictEqual([{ id: 1, name: 'a' }]);
    expect(page.failedColumns).toEqual([{ field: 'salary', message: 'Timed out' }]);
  });

  test('is not blamed when nothing can be read', async () => {
    const { model, collection } = staffApi('Int', '[Person]');
    const errors = [{ message: 'Failed', extensions: { originalError: { message: 'Sign in first' } } }];
    await expect(loadPage(async () => ({ errors }), model, collection())).rejects.toMatchObject({
      message: 'Failed: Sign in first',
      errors,
    });
  });
});

describe('rows', () => {
  test('are flat, with a reference for a to-one relation', async () => {
    const author = { data: { id: '7', attributes: { name: 'Ada' } } };
    const { execute, model, collection } = apiOf(
      `type Author { name: String } type AuthorEntity { id: ID attributes: Author } type OneAuthor { data: AuthorEntity }
       type Post { title: String author: OneAuthor } type PostEntity { id: ID attributes: Post }
       type Posts { data: [PostEntity] } type Authors { data: [AuthorEntity] }
       type Query { posts: Posts authors: Authors }`,
      {
        posts: {
          data: [
            { id: '1', attributes: { title: 'a', author } },
            { id: '2', attributes: { title: 'b', author: { data: null } } },
          ],
        },
      },
    );
    expect((await loadPage(execute, model, collection('posts'))).rows).toEqual([
      { id: '1', title: 'a', author: { key: { id: '7' }, label: 'Ada' } },
      { id: '2', title: 'b', author: null },
    ]);
  });

  test('of a union show each member’s values', async () => {
    const { execute, model, collection } = apiOf(
      'type Cat { id: ID! lives: Int } type Dog { id: ID! tricks: Int } union Pet = Cat | Dog type Query { pets: [Pet] }',
      {
        pets: [
          { __typename: 'Cat', id: 1, lives: 9 },
          { __typename: 'Dog', id: 2, tricks: 3 },
        ],
      },
    );
    expect((await loadPage(execute, model, collection())).rows).toEqual([
      { __typename: 'Cat', id: '1', lives: 9, tricks: null },
      { __typename: 'Dog', id: '2', lives: null, tricks: 3 },
    ]);
  });

  test('are not taken to be none when a union answers with something else', async () => {
    const types = 'type Page { items: [Item] } type Denied { message: String } union Listed = Page | Denied';
    const { execute, model, collection } = listApi(': Listed', () => ({ __typename: 'Denied' }), types);
    await expect(loadPage(execute, model, collection())).rejects.toThrow('answered with Denied');
  });

  test('with the same id stay apart', async () => {
    const twins = [
      { id: 4, name: 'a' },
      { id: 4, name: 'b' },
    ];
    const { execute, model, collection } = listApi(': [Item]', () => twins);
    expect((await loadPage(execute, model, collection())).rows).toEqual(twins);
  });

  test('have a key only if it is whole', () => {
    const resource = { key: ['a', 'constructor'] };
    expect(keyOf(resource, { a: 0, constructor: '', b: 1 })).toEqual({ a: 0, constructor: '' });
    expect([
      keyOf(resource, { a: 1 }),
      keyOf(resource, { a: 1, constructor: null }),
      keyOf({ key: [] }, { a: 1 }),
    ]).toEqual([null, null, null]);
  });
});

describe('a record', () => {
  const ROWS = numbered(120);
  const byGetter = (item: (args: { id: number }) => unknown) =>
    apiOf('type Item { id: Int! name: String } type Query { items: [Item] item(id: Int!): Item }', { item });
  const load = ({ execute, model, collection }: ReturnType<typeof apiOf>, key) =>
    loadRecord({ execute, model }, at(collection(), key).address);

  test('is read by its getter, also with a key that has been through a URL', async () => {
    expect(
      (
        await load(
          byGetter(({ id }) => ROWS[id - 1]),
          { id: '3' },
        )
      ).row,
    ).toEqual(ROWS[2]);
  });

  test('is null when the server has none, however it says so', async () => {
    const missing = () => {
      throw new Error('Item not found');
    };
    expect(
      (
        await load(
          byGetter(() => null),
          { id: 3 },
        )
      ).row,
    ).toBeNull();
    expect((await load(byGetter(missing), { id: 3 })).row).toBeNull();
    await expect(load(byGetter(forbidden), { id: 3 })).rejects.toThrow('Forbidden');
  });

  test('is refused when the server answers with another', async () => {
    await expect(
      load(
        byGetter(() => ROWS[0]),
        { id: 3 },
      ),
    ).rejects.toThrow('another record');
  });

  test('is read through the list filtered by its key, which must be unique', async () => {
    const api = listApi('(id: Int, limit: Int): [Item]', ({ id }) =>
      id === 4 ? [ROWS[3], ROWS[3]] : [ROWS[id - 1]],
    );
    expect((await load(api, { id: 3 })).row).toEqual(ROWS[2]);
    await expect(load(api, { id: 4 })).rejects.toThrow('More than one record');
  });

  test('is looked for page by page when there is no other way', async () => {
    const api = listApi('(limit: Int, offset: Int): [Item]', ({ limit, offset }) =>
      ROWS.slice(offset, offset + limit),
    );
    expect((await load(api, { id: 111 })).row).toEqual(ROWS[110]);
    expect((await load(api, { id: 999 })).row).toBeNull();
  });

  test('is still found by its key when the other field that its getter takes has changed', async () => {
    const api = apiOf(
      'type Item { id: Int! name: String } type Query { items: [Item] item(name: String!): Item }',
      {
        items: ROWS,
        item: ({ name }) => ROWS.find((row) => row.name === name),
      },
    );
    expect((await load(api, { id: 3, name: 'Row 4' })).row).toEqual(ROWS[2]);
    expect((await load(api, { id: 3, name: 'Gone' })).row).toEqual(ROWS[2]);
  });

  test('has the fields that only its getter gives', async () => {
    const api = apiOf(
      `type PageSummary { id: Int! title: String } type Page { id: Int! title: String content: String }
       type Query { pages: [PageSummary] page(id: Int!): Page }`,
      { page: { id: 1, title: 'a', content: 'b' } },
    );
    expect((await load(api, { id: 1 })).row).toEqual({ id: 1, title: 'a', content: 'b' });
  });

  test('can be a singleton, with some fields failing', async () => {
    const { execute, model } = apiOf(
      'type Settings { name: String plan: String! } type Query { settings: Settings }',
      {
        settings: { name: 'a', plan: forbidden },
      },
    );
    const records = await Promise.all(
      model.singletons.map((singleton) => loadRecord({ execute, model }, at(singleton, {}).address)),
    );
    expect(records).toMatchObject([{ row: { name: 'a' }, failedFields: [{ field: 'plan' }] }]);
  });
});

describe('related rows', () => {
  const SDL = `
    type Shelf { id: Int! name: String books(limit: Int, offset: Int): [Book] }
    type Press { id: Int! name: String }
    type Book { id: Int! name: String press: Press }
    type Query { shelves: [Shelf] shelf(id: Int!): Shelf presses: [Press] books(pressId: Int): [Book] }`;
  const BOOKS = numbered(70);
  const parent = { variant: {}, collection: 'shelves', key: { id: 1 }, relation: 'books' };
  const shelfOf = (books: unknown[]) =>
    apiOf(SDL, { shelf: { books: ({ limit, offset }) => books.slice(offset, offset + limit) } });

  test('are paged inside their parent', async () => {
    const { execute, model } = shelfOf(BOOKS);
    const { references, complete } = await loadAllRelated({ execute, model }, parent);
    expect(references).toEqual(BOOKS.map(({ id, name }) => ({ key: { id }, label: name })));
    expect(complete).toBe(true);
  });

  test('are not complete when one is withheld', async () => {
    const { execute, model } = shelfOf([BOOKS[0], null]);
    expect(await loadAllRelated({ execute, model }, parent)).toMatchObject({
      references: [{ key: { id: 1 } }],
      complete: false,
    });
  });

  test('are not taken for none when the server gives null for the list', async () => {
    const { execute, model } = apiOf(SDL, { shelf: { books: null } });
    expect(await loadAllRelated({ execute, model }, parent)).toEqual({ references: [], complete: false });
  });

  test('are filtered from their own list where the parent has no field for them', async () => {
    const { execute, model } = apiOf(SDL, { books: ({ pressId }) => [BOOKS[pressId]] });
    const page = await loadRelated(execute, model, {
      collection: 'presses',
      key: { id: 5 },
      relation: 'Books by press',
    });
    expect(page.rows).toMatchObject([{ id: 6 }]);
  });

  test('are searched among the loaded rows where the server cannot', async () => {
    const { execute, model, collection } = apiOf(SDL, { books: BOOKS });
    const { references } = await searchRecords(execute, model, collection('books'), 'row 70');
    expect(references).toEqual([{ key: { id: 70 }, label: 'Row 70' }]);
  });
});

describe('a search of a list that does not say where it ends', () => {
  function booksApi(count: number, cap = count) {
    const books = Array.from({ length: count }, (_, id) => ({ id, title: `Book ${id}` }));
    return apiOf(
      'type Book { id: Int! title: String } type Query { books(limit: Int, offset: Int): [Book] }',
      {
        books: ({ limit, offset }) => books.slice(offset, offset + Math.min(limit, cap)),
      },
    );
  }

  test.each([
    ['none after a short page that was the last', 3, 3, false, 2],
    ['more after a page that the server capped', 30, 20, true, 2],
    ['more after a full page, without looking', 60, 60, true, 1],
  ])('offers %s', async (_case, count, cap, hasMore, requests) => {
    const { execute, model, collection, sent } = booksApi(count, cap);
    const { references, next } = await searchRecords(execute, model, collection(), '');
    expect(references).toHaveLength(Math.min(cap, 50));
    expect([next !== null, sent.length]).toEqual([hasMore, requests]);
  });

  test('takes one request where only the first matches are wanted', async () => {
    const { execute, model, collection, sent } = booksApi(3);
    expect(await firstMatches(execute, model, collection(), 'book 2')).toEqual([
      { key: { id: 2 }, label: 'Book 2' },
    ]);
    expect(sent).toHaveLength(1);
  });
});

test('an embedded union keeps a field whose type differs between its members', async () => {
  const blocks = [
    { __typename: 'Heading', value: 'Hello' },
    { __typename: 'Spacer', value: 12 },
  ];
  const { execute, model, collection } = apiOf(
    `type Heading { value: String } type Spacer { value: Int } union Block = Heading | Spacer
     type Page { id: ID! blocks: [Block] } type Query { pages: [Page] }`,
    { pages: [{ id: '1', blocks }] },
  );
  const { row } = await loadRecord({ execute, model }, at(collection(), { id: '1' }).address);
  expect(row?.blocks).toEqual(blocks);
});
