import { describe, expect, test } from 'vitest';
import { defaultColumns, findField } from '@/lib/model/lookup';
import { actionValuesFor } from '@/lib/operations/planWrite';
import { humanise } from '@/lib/values/humanise';
import { apiOf } from '@/tests/support/schemas/api';
import { at } from '../../support/schemas/api';

const BLOG = `
  scalar UUID scalar Date scalar DateTime scalar BigInt scalar Decimal scalar JSON
  enum Status { DRAFT LIVE }
  type Seo { title: String }
  type Author { id: ID! name: String! passwordHash: String posts: [Post!]! }
  type Tag { id: ID! label: String! }
  type Post {
    id: UUID! body: String title: String! status: Status views: BigInt price: Decimal due: Date
    createdAt: DateTime meta: JSON seo: Seo position: Int authorId: ID author: Author mainTag: Tag
    "Written in Markdown." intro: String
    excerpt(length: Int!): String
  }
  type Settings { siteName: String }
  type PostAggregate { count: Int }
  input Text { eq: String contains: String isNull: Boolean }
  input Ids { eq: ID in: [ID!] }
  input TagFilter { id: Ids }
  input PostFilter { title: Text authorId: Ids mainTag: TagFilter }
  type Query {
    posts(filter: PostFilter, search: String, limit: Int, offset: Int): [Post!]!
    postsList: [Post!]!
    postsByYear(year: Int!): [Post!]!
    postsAggregate(filter: PostFilter): [PostAggregate!]!
    post(id: UUID!): Post
    authors: [Author!]!
    author(id: ID!): Author
    tags: [Tag!]!
    settings: Settings
    me: Author
    sendReminders: [Author!]!
  }
  type Admin { ban(authorId: ID!): Boolean }
  type Mutation {
    updatePost(id: UUID!, position: Int): Post
    publishPost(id: UUID!): Post
    addTagToPost(id: ID!): Post
    updateSettings(siteName: String): Settings
    updateAuthor(name: String): Author
    admin: Admin
  }`;

const { model, collection } = apiOf(BLOG);
const posts = collection('posts');

describe('collections', () => {
  test('are the lists, but for aggregates and queries that sound like commands', () => {
    expect(model.collections.map(({ id }) => id)).toEqual([
      'posts',
      'postsList',
      'postsByYear',
      'authors',
      'tags',
      'me.posts',
    ]);
  });

  test('hide a poorer list of the same rows', () => {
    expect(model.collections.filter(({ hidden }) => hidden).map(({ id }) => id)).toEqual(['postsList']);
    expect(posts).toMatchObject({ name: 'Posts', singularName: 'Post', positionField: 'position' });
  });

  test('ask for the arguments that their list requires', () => {
    expect(collection('postsByYear').list.requiredArguments).toMatchObject([
      { name: 'year', type: { kind: 'int' } },
    ]);
  });

  test('are plain data', () => {
    expect(JSON.parse(JSON.stringify(model))).toEqual(model);
    expect(model.keyFields).toEqual({ Post: ['id'], Author: ['id'], Tag: ['id'] });
  });
});

describe('fields', () => {
  test('get their kind from the scalar, the name or the description', () => {
    expect(Object.fromEntries(posts.fields.map(({ name, type }) => [name, type.kind]))).toEqual({
      id: 'uuid',
      body: 'longText',
      title: 'text',
      status: 'enum',
      views: 'bigInt',
      price: 'decimal',
      due: 'date',
      createdAt: 'timestamp',
      meta: 'json',
      seo: 'json',
      position: 'int',
      authorId: 'id',
      author: 'relation',
      mainTag: 'relation',
      intro: 'markdown',
    });
  });

  test('start with the label, and leave out secrets, heavy values and foreign keys', () => {
    expect(defaultColumns(posts)[0]).toBe('title');
    expect(defaultColumns(posts).filter((name) => /body|meta|seo|intro|authorId/.test(name))).toEqual([]);
    expect(defaultColumns(collection('authors'))).toEqual(['name', 'id']);
    expect(findField(collection('authors'), 'passwordHash')?.secret).toBe(true);
  });

  test('offer the server’s operators, also for a relation', () => {
    expect(findField(posts, 'title')?.operators).toEqual(['equals', 'contains', 'isNull', 'isNotNull']);
    expect(findField(posts, 'author')?.operators).toEqual(['equals', 'in']);
    expect(findField(posts, 'mainTag')?.operators).toEqual(['equals', 'in']);
  });

  test.each([
    ['createdAt', 'Created at'],
    ['author_id', 'Author ID'],
    ['HTMLBody', 'HTML body'],
    ['_', '_'],
  ])('%s reads as %s', (name, label) => {
    expect(humanise(name)).toBe(label);
  });
});

test('relations run both ways, also where the schema has only one', () => {
  expect(collection('authors').relations).toMatchObject([
    { name: 'posts', collection: 'posts', inverse: 'author' },
  ]);
  expect(collection('tags').relations).toEqual([
    { name: 'Posts by main tag', collection: 'posts', inverse: 'mainTag' },
  ]);
});

test('a singleton gets an update only if that cannot be another record’s', () => {
  expect(model.singletons.map(({ id, update }) => [id, update?.call.path])).toEqual([
    ['settings', ['updateSettings']],
    ['me', undefined],
  ]);
});

test('every mutation is an action, filled in with the key of the record that it surely takes', () => {
  const filled = (id: string, target: string) => {
    const action = model.actions.find((candidate) => candidate.id === id);
    return action && actionValuesFor(action, at(collection(target), { id: '7' }));
  };
  expect(model.actions).toHaveLength(6);
  expect(filled('publishPost', 'posts')).toEqual({ id: '7' });
  expect(filled('admin.ban', 'authors')).toEqual({ authorId: '7' });
  expect([filled('addTagToPost', 'posts'), filled('addTagToPost', 'tags')]).toEqual([null, null]);
});

test('a default keeps its digits', () => {
  const { model } = apiOf(
    `scalar Long scalar JSON type Query { ok: Boolean }
     type Mutation { limit(max: Long = 9223372036854775807, rates: JSON = { vat: [0.20] }): Boolean }`,
  );
  expect(model.actions[0].arguments.map(({ defaultValue }) => defaultValue)).toEqual([
    { $num: '9223372036854775807' },
    { vat: [{ $num: '0.20' }] },
  ]);
});
