import { describe, expect, test } from 'vitest';
import { apiOf } from '@/tests/support/schemas/api';

const TYPES = `
  type Post { id: ID! title: String authorId: ID }
  type Comment { id: ID! text: String }
  type Affected { count: Int! }
  input Ids { eq: ID }
  input PostFilter { id: Ids title: Ids }
  input PostInput { id: ID title: String }
  input Owner { id: ID! }
  type Query { posts(where: PostFilter): [Post!]! post(id: ID!): Post comments: [Comment!]! }`;

function postsWith(mutations: string, extra = '') {
  return apiOf(`${TYPES} ${extra} type Mutation { ${mutations} }`).collection('posts');
}

describe('an update is withheld', () => {
  test.each([
    ['takes no key', 'updatePost(title: String): Post'],
    ['takes another record’s key', 'updatePost(owner: Owner!, title: String): Post'],
    [
      'takes a filter and has no cap, in an API that also writes by key',
      'updatePost(where: PostFilter, data: PostInput): [Post] deleteComment(id: ID!): Comment',
    ],
    [
      'takes a filter there, though it answers with one row',
      'updatePost(where: PostFilter, data: PostInput): Post deleteComment(id: ID!): Comment',
    ],
    [
      'takes a filter, where the delete takes the key',
      'updatePosts(where: PostFilter, data: PostInput): [Post] deletePost(id: ID!): Post',
    ],
    [
      'is the bulk form, though there is no other',
      'updateManyPosts(where: PostFilter, data: PostInput): [Post]',
    ],
    [
      'finds its record by something else than the id in its values',
      'updatePost(ref: String!, data: PostInput): Post',
    ],
    ['answers with a count', 'updatePost(id: ID!, title: String): Affected'],
    ['is for many', 'updateManyPosts(id: ID!, title: String): Post'],
    ['sets one named thing', 'updatePostTitle(id: ID!, title: String): Post'],
    ['sets nothing of the record', 'updatePost(id: ID!, notify: Boolean): Post'],
    ['works by another field', 'updatePostByAuthor(id: ID!, title: String): Post'],
    ['is a save that takes no key', 'savePost(title: String): Post'],
    [
      'is an upsert that needs a new record too',
      'upsertPost(id: ID!, create: PostInput!, update: PostInput!): Post',
    ],
    ['is about a part of the record', 'updatePostItem(id: ID!, title: String): Post'],
    [
      'has an equal rival',
      'updatePost(id: ID!, title: String): Post postUpdate(id: ID!, title: String): Post',
    ],
  ])('when it %s', (_case, mutations) => {
    expect(postsWith(mutations).update).toBeUndefined();
  });

  test('with the reason, and the mutations that could be chosen', () => {
    const posts = postsWith(
      'updatePost(id: ID!, title: String): Post postUpdate(id: ID!, title: String): Post',
    );
    expect(posts.explanations.update).toEqual({
      why: 'updatePost and postUpdate fit equally well, so neither is assumed.',
      candidates: ['updatePost', 'postUpdate'],
    });
  });
});

describe('a delete is withheld', () => {
  test.each([
    ['only answers with the type', 'deleteComment(id: ID!): Post'],
    ['takes a foreign key', 'deletePost(authorId: ID!): Boolean'],
    ['is named for something other than the key', 'deletePostByAuthor(id: ID!): Post'],
    ['acts on the caller', 'deletePostBySelf(id: ID!): Post'],
    ['takes a list of keys', 'deletePosts(ids: [ID!]!): Boolean'],
    ['is plural, and does not answer with the record', 'deletePosts(id: ID!): Boolean'],
    ['takes a filter and has no cap', 'deletePost(where: PostFilter!): Affected'],
    ['requires something that the record does not have', 'deletePost(id: ID!, password: String!): Post'],
    ['removes something from the record', 'removeTagFromPost(id: ID!): Post postRemoveTag(id: ID!): Post'],
  ])('when it %s', (_case, mutations) => {
    expect(postsWith(mutations).delete).toBeUndefined();
  });

  test('when only the list goes by its noun', () => {
    const { collection } = apiOf(`
      type User { id: ID! name: String }
      type Member { id: ID! role: String }
      type Query { members: [User!]! favourites: [User!]! }
      type Mutation { deleteMember(id: ID!): Boolean removeFavourite(id: ID!): User }`);
    expect(collection('members').delete).toBeUndefined();
    expect(collection('favourites').delete).toBeUndefined();
  });
});

test.each([
  ['says who may call it', 'deletePostByAdmin(id: ID!): Post', 'deletePostByAdmin'],
  ['calls the record an account', 'deletePostAccount(postId: ID!): Post', 'deletePostAccount'],
  ['is about an account, which is a type', 'deletePostAccount(id: ID!): Account', undefined],
  ['is about admin posts, which have a list', 'delete_admin_posts_by_pk(id: ID!): Boolean', undefined],
])('a delete that %s', (_case, mutation, expected) => {
  const extra = `type AdminPost { id: ID! } extend type Query { adminPosts: [AdminPost] }
    ${mutation.endsWith('Account') ? 'type Account { id: ID! }' : ''}`;
  expect(postsWith(mutation, extra).delete?.call.path[0]).toBe(expected);
});

describe('a save or an upsert', () => {
  test.each(['savePost', 'upsertPost', 'createOrUpdatePost'])(
    '%s is both writes where there are no others',
    (name) => {
      const { create, update } = postsWith(`${name}(input: PostInput!): Post`);
      expect(update).toMatchObject({
        call: { path: [name] },
        key: [{ at: ['input', 'id'] }],
        replaces: true,
      });
      expect(create?.fields.map((field) => field.name)).toEqual(['title']);
    },
  );

  test('gives way to the update', () => {
    const posts = postsWith('savePost(input: PostInput!): Post editPostById(id: ID!, title: String): Post');
    expect(posts.update?.call.path).toEqual(['editPostById']);
  });

  test.each(['upsertPost(title: String!): Post', 'savePost(id: ID!, title: String): Post'])(
    '%s is not the create, as it may overwrite',
    (mutation) => expect(postsWith(mutation).create).toBeUndefined(),
  );
});

test('a mutation by key wins over a capped filter', () => {
  const posts = postsWith(`
    updatePost(where: PostFilter, set: PostInput, atMost: Int): [Post]
    updatePostById(id: ID!, set: PostInput): Post`);
  expect(posts.update?.call.path).toEqual(['updatePostById']);
});

test('a delete that answers with the parent is still the child’s', () => {
  const { collection } = apiOf(`${TYPES} type Mutation { deleteComment(id: ID!): Post }`);
  expect(collection('comments').delete?.call.path).toEqual(['deleteComment']);
});

test('signing up is not the create', () => {
  expect(postsWith('register(title: String!): Post signUp(title: String!): Post').create).toBeUndefined();
});

test('collections of one type each get their own mutations', () => {
  const { collection } = apiOf(`
    type User { id: ID! name: String }
    type Query { customers: [User!]! staff: [User!]! }
    type Mutation { customerUpdate(id: ID!, name: String): User staffUpdate(id: ID!, name: String): User }`);
  expect(collection('customers').update?.call.path).toEqual(['customerUpdate']);
  expect(collection('staff').update?.call.path).toEqual(['staffUpdate']);
});

test('a noun goes to the type that is listed by it, not to one that is merely named so', () => {
  const { collection } = apiOf(`
    type ProductType { id: ID! name: String }
    type ProductTypeType { id: ID! name: String }
    type Query { products: [ProductType!]! productTypes: [ProductTypeType!]! }
    type Mutation { deleteProduct(id: ID!): Boolean deleteProductType(id: ID!): Boolean }`);
  expect(collection('products').delete?.call.path).toEqual(['deleteProduct']);
  expect(collection('productTypes').delete?.call.path).toEqual(['deleteProductType']);
});

test('types that differ only by case are told apart by the answer, or not at all', () => {
  const { collection } = apiOf(`
    type Note { id: ID! text: String }
    type note { id: ID! text: String }
    type Query { Notes: [Note!]! notes: [note!]! }
    type Mutation { updateNote(id: ID!, text: String): Note deleteNote(id: ID!): Boolean }`);
  expect(collection('Notes').update?.call.path).toEqual(['updateNote']);
  expect([collection('notes').update, collection('notes').delete, collection('Notes').delete]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('an id that is only part of the key is not taken for the whole', () => {
  const { collection } = apiOf(`
    type Line { id: Int! tenant: Int! text: String }
    input Pk { id: Int! tenant: Int! }
    type Query { lines: [Line!]! line(id: Int!, tenant: Int!): Line }
    type Mutation { updateLine(key: Pk!, text: String): Line }`);
  expect(collection().key).toEqual(['id', 'tenant']);
  expect(collection().update?.key.map(({ at }) => at.join('.'))).toEqual(['key.id', 'key.tenant']);
});

test('an opaque id is never sent where a number is wanted', () => {
  const { collection } = apiOf(`
    interface Node { id: ID! }
    type Post implements Node { id: ID! title: String }
    type Query { posts: [Post!]! }
    type Mutation { deletePost(id: Int!): Boolean }`);
  expect(collection().delete).toBeUndefined();
});
