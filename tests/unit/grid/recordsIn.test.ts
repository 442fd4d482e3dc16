import { buildSchema, parse } from 'graphql';
import { expect, it } from 'vitest';
import { recordsIn } from '@/lib/features/workbench/result/recordsIn';
import { inferModel } from '@/lib/model/infer';

const schema = buildSchema(`
  directive @upper on FIELD
  interface Node { id: ID! }
  type Post implements Node { id: ID!, title: String, body(format: String): String, author: Author }
  type Author implements Node { id: ID!, title: String, posts: [Post!]! }
  type Page { id: ID!, title: String }
  type Query {
    posts: [Post!]!, authors: [Author!]!, author(id: ID!): Author, everything: [Node!]!
    pages(locale: String): [Page!]!, page(id: ID!, locale: String): Page
  }
  type Mutation { touchPosts: [Post!]!, updatePage(id: ID!, locale: String, title: String): Page }
`);
const model = inferModel(schema);

function columnsIn(text, path) {
  const records = recordsIn(model, { schema, document: parse(text) }, path.split('.'));
  return (
    records && [
      records.collection.id,
      ...records.columns.map(({ name, path }) => `${path.join('.')} > ${name}`),
    ]
  );
}

it.each([
  ['{ posts { id: title title: id } }', 'posts', ['posts', 'id > title', 'title > id']],
  ['{ authors: posts { id } }', 'authors', ['posts', 'id > id']],
  ['{ author(id: 1) { posts { id } } }', 'author.posts', ['posts', 'id > id']],
  ['{ posts { title: body(format: "html") } }', 'posts', ['posts', 'title > title (read-only)']],
  [
    '{ posts { title @upper id @skip(if: false) } }',
    'posts',
    ['posts', 'title > title (read-only)', 'id > id'],
  ],
  ['{ posts { author { title } } }', 'posts', ['posts', 'author.title > author_title (read-only)']],
  [
    '{ posts { ...N } } fragment N on Node { id ... on Author { name: title } ... on Post { title } }',
    'posts',
    ['posts', 'id > id', 'title > title'],
  ],
  ['{ everything { id } }', 'everything', undefined],
  ['{ pages(locale: "de") { id title } }', 'pages', undefined],
  ['mutation { touchPosts { id } }', 'touchPosts', undefined],
])('%s', (text, path, expected) => {
  expect(columnsIn(text, path)).toEqual(expected);
});
