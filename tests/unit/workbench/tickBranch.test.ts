import fc from 'fast-check';
import { buildSchema, parse, validate } from 'graphql';
import { expect, test } from 'vitest';
import { branchesOf } from '@/lib/features/workbench/schemaTree';
import { toggle } from '@/lib/features/workbench/tickBranch';

const schema = buildSchema(`
  type User { name: String id: ID! posts(first: Int, after: String): [Post] }
  type Post { title: String author: User }
  union Hit = User | Post
  type Query { user(id: ID!): User me: User search(first: Int): [Hit] version: String }
  type Mutation { publish(id: ID!): Post }`);

/** Clicks a box such as `user/posts(first)`. */
function click(text, box, cursor = 0) {
  const [, place, argumentName] = /^([^(]+)(?:\((\w+)\))?$/.exec(box);
  const type = place.startsWith('publish') ? 'mutation' : 'query';
  const path = [];
  for (const name of place.split('/')) {
    path.push(
      branchesOf(schema, path.at(-1)?.inner ?? schema.getRootType(type)).find(
        (branch) => branch.name === name,
      ),
    );
  }
  const argument = path.at(-1).args.find(({ name }) => name === argumentName);
  return toggle(text, cursor, {
    type,
    rootFields: Object.keys(schema.getRootType(type).getFields()),
    path,
    argument,
  })
    .toSorted((a, b) => b.from - a.from)
    .reduce((edited, { from, to, insert }) => edited.slice(0, from) + insert + edited.slice(to), text);
}

test.each([
  ['', 'user/name', 'query User($id: ID!) {\n  user(id: $id) {\n    name\n  }\n}\n'],
  ['{ version }', 'me', '{ version me { id } }'],
  ['{ version }', 'search/... on Post', '{ version search { ... on Post { title } } }'],
  [
    '{ me { posts { title } } }',
    'me/posts(first)',
    'query ($first: Int) { me { posts(first: $first) { title } } }',
  ],
  ['{\n    version # why\n}', 'me/name', '{\n    version # why\n    me {\n      name\n    }\n}'],
  ['{\n  version # why\n  me { id }\n}', 'me/id', '{\n  version # why\n}'],
  [
    'query Q($a: Int, $b: String) { me { posts(first: $a, after: $b) { title } } }',
    'me/posts(first)',
    'query Q($b: String) { me { posts(after: $b) { title } } }',
  ],
  ['query Q($id: ID!) { version user(id: $id) { id } }', 'user', 'query Q { version }'],
  [
    'query Q($n: Int) { search(first: $n) { __typename } ...F } fragment F on Query { me { posts(first: $n) { title } } }',
    'search',
    'query Q($n: Int) { ...F } fragment F on Query { me { posts(first: $n) { title } } }',
  ],
  [
    'query A { version }',
    'publish',
    'query A { version }\n\nmutation Publish($id: ID!) {\n  publish(id: $id) {\n    title\n  }\n}\n',
  ],
  ['query Version { version }', 'version', ''],
  ['query Mine { me }', 'me/name', 'query Mine { me { name } }'],
  [
    'query Mine {\n  me\n}',
    'me/posts/title',
    'query Mine {\n  me {\n    posts {\n      title\n    }\n  }\n}',
  ],
  ['query Mine {\n  me\n}', 'me', 'query Mine {\n}'],
  ['query Mine {\n}', 'version', 'query Mine {\n  version\n}'],
  ['query Mine { me {} }', 'me/name', 'query Mine { me { name} }'],
  ['query Mine($id: ID!) { user(id: $id) { id } }', 'user/id', 'query Mine { }'],
])('in %j, a click on %s', (text, box, expected) => expect(click(text, box)).toBe(expected));

test('edits the operation at the cursor', () => {
  expect(click('query A { version } query B { version }', 'me', 25)).toBe(
    'query A { version } query B { version me { id } }',
  );
});

test('any run of clicks leaves a valid document, and its comment', () => {
  const box = fc.constantFrom(
    ...[
      'version',
      'me',
      'me/name',
      'me/posts',
      'me/posts(first)',
      'me/posts(after)',
      'me/posts/author/posts(first)',
    ],
    ...[
      'user',
      'user/id',
      'search(first)',
      'search/... on User/posts(after)',
      'search/__typename',
      'publish/author',
    ],
  );
  const property = fc.property(fc.array(box, { maxLength: 25, size: 'max' }), (boxes) => {
    const text = boxes.reduce((edited, one) => click(edited, one), '# mine');
    expect(text).toMatch(/^# mine(\n|$)/);
    if (text.trim() !== '# mine') expect(validate(schema, parse(text))).toEqual([]);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});
