import { expect, test } from 'vitest';
import { listOperation } from '@/lib/operations/loadPage';
import { apiOf, flawsOf } from '@/tests/support/schemas/api';
import { addressIn, sessionOf } from '@/tests/support/session';

test('a relation that is offered as a list and as a connection is one, and answers to both names', async () => {
  const tags = [{ id: '7', name: 'bread' }];
  const session = await sessionOf(
    `type Tag { id: ID! name: String } type Tags { nodes: [Tag!]! }
     type Post { id: ID! tags_connection: Tags tags: [Tag] oldTags: [Tag] }
     type Query { posts: [Post] post(id: ID!): Post tags: [Tag] }`,
    { post: { id: '1', tags } },
  );
  expect(session.collection('posts').relations.map(({ name }) => name)).toEqual(['tags', 'oldTags']);
  expect(await session.related(addressIn('posts', '1'), 'tags_connection')).toMatchObject([
    { label: 'bread' },
  ]);
});

function postsWithRelations(count: number) {
  const list = '(where: TagFilter, orderBy: [TagOrder!]): [Tag]';
  const fields = Array.from({ length: 30 }, (_, index) => `f${index}`);
  return apiOf(`
    enum Direction { asc desc }
    type Tag { id: ID! ${fields.map((name) => `${name}: String`)} }
    input TagFilter { ${fields.map((name) => `${name}: String ${name}Contains: String`)} }
    input TagOrder { ${fields.map((name) => `${name}: Direction`)} }
    type Post { id: ID! ${Array.from({ length: count }, (_, index) => `tags${index}${list}`)} }
    type Query { posts: [Post] post(id: ID!): Post tags${list} }`);
}

test('relations to one type share their filters and sorting, so each adds little to the model', () => {
  const [one, many] = [postsWithRelations(1), postsWithRelations(101)];
  const [small, large] = [one, many].map(({ model }) => JSON.stringify(model).length);
  expect((large - small) / 100).toBeLessThan(100);

  const operation = listOperation(JSON.parse(JSON.stringify(many.model)), many.collection('tags'), {
    parent: { ...addressIn('posts', '1'), relation: 'tags99' },
    filters: [{ field: 'f3', operator: 'contains', value: 'a' }],
    sort: [{ field: 'f4', direction: 'descending' }],
  });
  expect(flawsOf(many.schema, operation)).toEqual([]);
  expect(operation.document).toContain('tags99(');
  expect(operation.variables).toEqual({ id: '1', where: { f3Contains: 'a' }, orderBy: [{ f4: 'desc' }] });
});
