import { buildSchema } from 'graphql';
import { describe, expect, it } from 'vitest';
import { neighboursOf, referencesOf } from '@/lib/features/schema/references';
import { asIntrospection, asSdl } from '@/lib/features/schema/schemaFile';
import { indexSchema, searchSchema, snippetOf } from '@/lib/features/schema/search';

const schema = buildSchema(`
  interface Node { id: ID! }
  "Something that was written, and can be read by a subscriber"
  type Post implements Node { id: ID!, author: User, editor: User, next: Post, slug: ID @deprecated }
  type User implements Node { id: ID!, posts(order: PostOrder): [Post!]! }
  union Hit = Post | User
  enum PostOrder { NEW }
  type Query { post: Post, search: [Hit] }
`);

describe('searchSchema', () => {
  const index = indexSchema(schema);
  const found = (text) => searchSchema(index, text).map(({ coordinate }) => coordinate);

  it('lists the types by kind when there is nothing to look for', () => {
    expect(found(' ').slice(0, 6)).toEqual(['Query', 'Post', 'User', 'Node', 'Hit', 'PostOrder']);
  });

  it('puts whole names before their starts, and types before members', () => {
    expect(found('POST').slice(0, 4)).toEqual(['Post', 'Query.post', 'PostOrder', 'User.posts']);
    expect(found('user posts')).toEqual(['User.posts', 'User.posts(order:)']);
  });

  it('looks in descriptions and deprecations, and shows where it found the word', () => {
    expect(found('@deprecated')).toEqual(['Post.slug']);
    expect(searchSchema(index, 'subscriber').map((entry) => snippetOf(entry, 'subscriber'))).toEqual([
      '…an be read by a subscriber',
    ]);
    expect(found('(*')).toEqual([]);
  });
});

it('finds what uses a type and what it uses, without scalars or itself', () => {
  const references = referencesOf(schema);
  expect(references.filter(({ to }) => to === 'PostOrder')).toMatchObject([
    { coordinate: 'User.posts(order:)' },
  ]);
  expect(neighboursOf(schema, references, 'User').used.map(({ name }) => name)).toEqual(['Post', 'Node']);
  expect(neighboursOf(schema, references, 'Post')).toEqual({
    users: [
      { name: 'User', via: ['posts'] },
      { name: 'Hit', via: ['may be'] },
      { name: 'Query', via: ['post'] },
    ],
    used: [
      { name: 'User', via: ['author', 'editor'] },
      { name: 'Node', via: ['implements'] },
    ],
  });
});

describe('a schema file', () => {
  const sdl = `directive @cost(by: Big = 9007199254740995) on FIELD

scalar Big

input Range {
  from: Float = 1.50
}

type Query {
  a(id: Big = 9007199254740993, where: Big = {in: [1.0]}, range: Range): Int
}
`;

  it('keeps every default to the digit, from SDL to JSON and back', () => {
    expect(asIntrospection(sdl)).toContain('"defaultValue": "9007199254740993"');
    expect(asSdl(asIntrospection(sdl))).toBe(sdl);
  });

  it('is the very text that was loaded, if that was SDL', () => {
    expect(asSdl(`# Ours\n${sdl}`)).toBe(`# Ours\n${sdl}`);
  });
});
