import { describe, expect, test } from 'vitest';
import { addressIn, sessionOf } from '@/tests/support/session';

describe('an API that only writes by filter', () => {
  const SDL = `
    type Book { id: ID! title: String tags: [String] }
    type Payload { book: [Book] numUids: Int }
    input BookFilter { id: [ID!] or: [BookFilter] }
    input BookPatch { title: String tags: [String] }
    input UpdateBookInput { filter: BookFilter! set: BookPatch remove: BookPatch }
    type Query { queryBook(filter: BookFilter, first: Int, offset: Int): [Book] getBook(id: ID!): Book }
    type Mutation { updateBook(input: UpdateBookInput!): Payload deleteBook(filter: BookFilter!): Payload }`;
  const first = addressIn('queryBook', '1');

  /** As in Dgraph, `set` skips a null. */
  async function library(ids: string[]) {
    const books = ids.map((id) => ({ id, title: 'old', tags: [] }));
    const matching = (filter) => books.filter(({ id }) => !filter || filter.id.includes(id));
    const session = await sessionOf(SDL, {
      queryBook: ({ filter, first, offset = 0 }) => matching(filter).slice(offset, offset + first),
      getBook: ({ id }) => books.find((book) => book.id === id),
      updateBook({ input: { filter, set, remove } }) {
        const book = matching(filter);
        for (const one of book) Object.assign(one, set?.title && set, remove);
        return { book, numUids: book.length };
      },
      deleteBook({ filter }) {
        const book = matching(filter);
        for (const one of book) books.splice(books.indexOf(one), 1);
        return { book, numUids: book.length };
      },
    });
    return { session, titles: () => books.map(({ title }) => title) };
  }

  test('changes, empties and deletes the one record', async () => {
    const { session, titles } = await library(['1', '2']);
    await session.edit(first, { title: 'new' });
    expect(titles()).toEqual(['new', 'old']);
    await session.edit(first, { title: null });
    expect(titles()).toEqual([null, 'old']);
    await session.remove(first);
    expect(titles()).toEqual(['old']);
  });

  test('sends nothing where two rows have the key', async () => {
    const { session } = await library(['1', '1']);
    expect(await session.edit(first, { title: 'new' })).toMatchObject({ status: 'failed' });
    expect(await session.remove(first)).toMatchObject({ status: 'failed' });
    expect(session.mutations).toEqual([]);
  });

  test('does not offer a list that can only be extended', async () => {
    const { session } = await library([]);
    expect(session.collection('queryBook').update?.fields.map(({ name }) => name)).toEqual(['title']);
  });
});
