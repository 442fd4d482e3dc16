import { buildSchema } from 'graphql';
import { expect, it } from 'vitest';
import { inferModel } from '@/lib/model/infer';

it.each([
  ['', 'none'],
  ['after: ID', 'cursor'],
  ['after: ID, page: Int', 'page'],
  ['page: Int, skip: Int', 'offset'],
  ['page: Int!, skip: Int', 'page'],
])('pages a plain list that takes (%s) in the style %s', (taken, style) => {
  const schema = buildSchema(`
    type Post { id: ID!, title: String }
    type Query { posts(limit: Int ${taken}): [Post!]! }`);
  expect(inferModel(schema).collections[0].list.paging).toMatchObject({ style, sizeAt: ['limit'] });
});
