import { describe, expect, test } from 'vitest';
import { planDelete, planUpdate } from '@/lib/operations/planWrite';
import { parseText } from '@/lib/values/parseText';
import { apiOf, at } from '@/tests/support/schemas/api';
import { sessionOf } from '@/tests/support/session';

describe('inputs that are no values', () => {
  const booksWith = (mutations: string) =>
    apiOf(`
      type Book { id: ID! name: String views: Int }
      input Removal { id: ID! clientMutationId: String! }
      input Change { id: ID! name: String clientMutationId: String! }
      input Atlas { name: String name_unset: Boolean views: Int views_inc: Int views_unset: Boolean }
      input Neo4j { name: String name_SET: String views_SET: Int views_INCREMENT: Int }
      type Query { books: [Book] }
      type Mutation { ${mutations} }`);
  const row = { id: '1', name: 'old', views: 1 };

  test('a required clientMutationId is filled in', () => {
    const { model, collection, variablesOf } = booksWith(
      'removeBook(input: Removal!): Book updateBook(input: Change!): Book',
    );
    const input = { id: '1', clientMutationId: expect.any(String) };
    expect(variablesOf(planDelete(model, at(collection(), row)))).toEqual({ input });
    expect(variablesOf(planUpdate(model, at(collection(), row), { name: 'a' }))).toEqual({
      input: { ...input, name: 'a' },
    });
  });

  test.each([
    ['Atlas', { name_unset: true, views: 2 }],
    ['Neo4j', { name_SET: null, views_SET: 2 }],
  ])('the operators of %s give one field each', (type, set) => {
    const { model, collection, variablesOf } = booksWith(`updateBook(id: ID!, set: ${type}!): Book`);
    expect(collection().update?.fields.map(({ name }) => name)).toEqual(['name', 'views']);
    const plan = planUpdate(model, at(collection(), row), { name: null, views: 2 });
    expect(variablesOf(plan)).toEqual({ id: '1', set });
  });
});

describe('in an empty table', () => {
  function typeOf(scalar: string, description: string, others = '') {
    const sdl = `${description && JSON.stringify(description)} scalar ${scalar} ${others}
      type Book { id: ID! value: ${scalar} } type Query { books: [Book] }`;
    return apiOf(sdl).collection().fields[1].type;
  }

  test.each([
    ['JSON', 'A Javascript Object Notation value serialized as a string', '{"a": 1}', '{"a": 1}'],
    ['JSON', 'A valid JSON string.', '{"a": 1}', { a: 1 }],
    ['Decimal', 'The built-in `Decimal` scalar type.', '1.5', 1.5],
    ['Decimal', 'The `Decimal` scalar type represents a decimal floating-point number.', '1.5', 1.5],
    ['Decimal', 'The `Decimal` scalar type represents a python Decimal.', '1.5', '1.5'],
    ['Long', 'A 64-bit integer, encoded as a string', '7', '7'],
  ])('%s described as “%s” travels in its form', (scalar, description, text, value) => {
    expect(parseText(text, typeOf(scalar, description))).toEqual({ value });
  });

  test.each([
    ['', '', 'timestamp'],
    ['The builtin Time type', 'scalar DateTime', 'timestamp'],
    ['', 'scalar DateTime', 'time'],
    ['A time without date information', '', 'time'],
  ])('Time described as “%s” beside “%s” is a %s', (description, others, kind) => {
    expect(typeOf('Time', description, others).kind).toBe(kind);
  });
});

test('a single record whose input has an optional id is editable, and keeps that id', async () => {
  const site = { id: '1', name: 'old' };
  const session = await sessionOf(
    `type site { id: ID! name: String }
    input update_site_input { id: ID name: String }
    type Query { site(version: String): site }
    type Mutation { update_site(data: update_site_input!): site }`,
    { site, update_site: ({ data }) => Object.assign(site, data) },
  );
  await session.edit({ collection: 'site', key: {}, variant: {} }, { name: 'new' });
  expect(session.mutations).toEqual([{ data: { id: '1', name: 'new' } }]);
});

test('a key inside an object is read from there, and names the record', async () => {
  const post = { id: 'posts/a.md', title: 'old', _sys: { relativePath: 'a.md' } };
  const session = await sessionOf(
    `type SystemInfo { relativePath: String! }
    type Post { id: ID! title: String _sys: SystemInfo! }
    input Values { title: String }
    type Query { posts: [Post] post(relativePath: String): Post }
    type Mutation { updatePost(relativePath: String!, params: Values!): Post }`,
    { posts: [post], post, updatePost: ({ params }) => Object.assign(post, params) },
  );
  const [{ address }] = await session.rows('posts');
  await session.edit(address, { title: 'new' });
  expect(session.mutations).toEqual([{ relativePath: 'a.md', params: { title: 'new' } }]);
});

test('a documentId is never sent as the id of a database row', () => {
  const { model, collection } = apiOf(`
    type User { documentId: ID! name: String }
    type Query { users: [User] user(documentId: ID!): User }
    type Mutation { updateUser(id: ID!, name: String): User deleteUser(id: ID!): User }`);
  expect(collection()).toMatchObject({ key: ['documentId'], update: undefined, delete: undefined });
  expect(collection().explanations.delete.why).toContain('a database id that the API does not show');
  expect(model.actions.flatMap(({ targets }) => targets)).toEqual([]);
});
