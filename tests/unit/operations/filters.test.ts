import { describe, expect, test } from 'vitest';
import { filtersFromJson } from '@/lib/features/table/filterJson';
import { filterSubjectsOf } from '@/lib/operations/filters/subjects';
import { splitView } from '@/lib/operations/listSource';
import { listOperation } from '@/lib/operations/loadPage';
import { refineRows } from '@/lib/operations/localRows';
import { apiOf, flawsOf } from '@/tests/support/schemas/api';

/** Posts with tags, under a filter that has these inputs. Filters are written as a URL holds them. */
function postsFilteredBy(inputs: string, types = '') {
  const { model, schema, collection } = apiOf(`
    scalar DateTime scalar Date
    type Tag { id: ID! name: String secret: String }
    type Post { id: ID! title: String views: Int labels: [String!] createdAt: DateTime ownerID: ID tags: [Tag!]! }
    input Text { eq: String }
    input Ids { eq: ID isNull: Boolean }
    input TagFilter { id: Ids name: Text secret: Text }
    input PostFilter { ${inputs} } ${types}
    type Query { posts(where: PostFilter): [Post] tags(where: TagFilter): [Tag] }`);
  const posts = collection('posts');
  return {
    posts,
    subjects: filterSubjectsOf(model, posts),
    split: (...json) => splitView(model, posts, { filters: filtersFromJson(json) }),
    where(...json) {
      const operation = listOperation(model, posts, { filters: filtersFromJson(json) });
      expect(flawsOf(schema, operation)).toEqual([]);
      return operation.variables.where;
    },
  };
}

const titled = (title) => ['title', 'equals', title];

describe('any-of groups', () => {
  const [a, b] = [{ title: { eq: 'a' } }, { title: { eq: 'b' } }];
  const group = { anyOf: [titled('a'), titled('b')] };

  test('stand apart from the other conditions', () => {
    const { where } = postsFilteredBy('title: Text AND: [PostFilter!] OR: [PostFilter!]');
    expect(where(titled('a'), group, group)).toEqual({ ...a, AND: [{ OR: [a, b] }, { OR: [a, b] }] });
  });

  test('are never merged with each other where groups do not nest', () => {
    const api = postsFilteredBy('title: Text AND: [Inner] OR: [Inner]', 'input Inner { title: Text }');
    expect(api.where(group, group)).toEqual({ OR: [a, b] });
    expect(api.split(group, group).local.filters).toHaveLength(1);
  });

  test('are applied whole to the loaded rows if the server lacks one part', () => {
    const api = postsFilteredBy('title: Text OR: [PostFilter!]');
    const mixed = { anyOf: [titled('a'), ['views', 'between', [5, 7]]] };
    const rows = [
      { title: 'a', views: 1 },
      { title: 'b', views: 7 },
      { title: 'c', views: 8 },
    ];
    expect(api.where(mixed)).toBeUndefined();
    expect(refineRows(api.posts, rows, api.split(mixed).local)).toEqual(rows.slice(0, 2));
  });

  test('are refused if loaded rows cannot stand in', () => {
    const { split } = postsFilteredBy('sku: Text OR: [PostFilter!]');
    expect(() => split({ anyOf: [titled('a'), ['sku', 'equals', 'x']] })).toThrow(
      'cannot filter posts by SKU',
    );
  });
});

describe('to-many conditions', () => {
  const inner = { name: { eq: 'x' } };
  const named = (quantifier) => ['tags', quantifier, ['name', 'equals', 'x']];
  const MANY = 'input Many { some: TagFilter none: TagFilter all: TagFilter }';
  const anyTag = { id: { isNull: false } };

  test.each([
    ['tags: Many', named('every'), { tags: { all: inner } }],
    ['tags: Many', ['tags', 'none'], { tags: { none: anyTag } }],
    ['tags: Many tagsExist: Boolean', ['tags', 'none'], { tagsExist: false }],
    ['tags_some: TagFilter tags_none: TagFilter', named('none'), { tags_none: inner }],
    ['tags: TagFilter', named('some'), { tags: inner }],
    ['tags: TagFilter _not: PostFilter', ['tags', 'none'], { _not: { tags: anyTag } }],
    ['hasTagsWith: [TagFilter!] not: PostFilter', named('none'), { not: { hasTagsWith: [inner] } }],
    ['hasTags: Boolean', ['tags', 'some'], { hasTags: true }],
  ])('%s spells %j', (inputs, filter, where) => {
    expect(postsFilteredBy(inputs, MANY).where(filter)).toEqual(where);
  });

  test('two of them can be met by different records', () => {
    const both = [named('some'), ['tags', 'some', ['id', 'equals', '1']]];
    expect(postsFilteredBy('tags: Many and: [PostFilter]', MANY).where(...both)).toEqual({
      tags: { some: inner },
      and: [{ tags: { some: { id: { eq: '1' } } } }],
    });
    expect(() => postsFilteredBy('tags: Many', MANY).split(...both)).toThrow('cannot filter posts by Tags');
  });

  test('a `not` that may only negate a join is not taken for "none"', () => {
    const { subjects, split } = postsFilteredBy('tags: TagFilter not: PostFilter');
    expect(subjects.at(-1)).toMatchObject({
      name: 'tags',
      bare: ['some'],
      related: { quantifiers: ['some'] },
    });
    expect(() => split(named('none'))).toThrow('cannot filter');
  });

  test('offer only what the server can test of the related records, and no secret', () => {
    const { related } = postsFilteredBy('tags: TagFilter').subjects.at(-1);
    expect(related.subjects().map(({ name, operators }) => [name, operators])).toEqual([
      ['id', ['equals', 'isNull', 'isNotNull']],
      ['name', ['equals']],
    ]);
  });
});

describe('fields that only the filter has', () => {
  test('are offered with their operators, unlike operators, searches and secrets', () => {
    const { subjects, where } = postsFilteredBy(`sku: Text rank: Int rankGT: Int search: String password: Text
      ownerID: ID ownerIDNEQ: ID ownerIDIn: [ID!] ownerIDIsNil: Boolean ownerIDEqualFold: ID`);
    expect(subjects.filter(({ isFilterOnly }) => isFilterOnly)).toMatchObject([
      { name: 'sku', type: { kind: 'text' }, operators: ['equals'] },
      { name: 'rank', type: { kind: 'int' }, operators: ['equals', 'greaterThan'] },
    ]);
    expect(where(['sku', 'equals', 'x'], ['rank', 'greaterThan', 1], ['ownerID', 'notEquals', '2'])).toEqual({
      sku: { eq: 'x' },
      rankGT: 1,
      ownerIDNEQ: '2',
    });
  });
});

describe('lists of values', () => {
  test('use the server’s operators', () => {
    const api = postsFilteredBy('labels: Items', 'input Items { hasSome: [String!] isEmpty: Boolean }');
    expect(api.where(['labels', 'hasSome', ['a', 'b']])).toEqual({ labels: { hasSome: ['a', 'b'] } });
    expect(api.where(['labels', 'isNotEmpty'])).toEqual({ labels: { isEmpty: false } });
  });

  test.each([
    [['labels', 'hasSome', ['a', 'c']], [0]],
    [
      ['labels', 'hasEvery', ['b']],
      [0, 1],
    ],
    [['labels', 'hasEvery', ['a', 'c']], []],
    [['labels', 'isEmpty'], [2]],
  ])('are tested item by item on loaded rows: %j', (filter, indexes) => {
    const { posts, split } = postsFilteredBy('title: Text');
    const rows = [{ labels: ['a', 'b'] }, { labels: ['ab', 'b'] }, { labels: [] }];
    expect(refineRows(posts, rows, split(filter).local).map((row) => rows.indexOf(row))).toEqual(indexes);
  });
});

describe('pairs of bounds', () => {
  const TYPES = `input Both { start: Int! end: Int! } input Either { gte: Int lte: Int }
    input Between { between: Both } input Ranged { range: Either } input Days { gte: Date lte: Date }`;

  test.each([
    ['views: Between', { views: { between: { start: 1, end: 5 } } }],
    ['views: Both', { views: { start: 1, end: 5 } }],
    ['viewsBetween: Both', { viewsBetween: { start: 1, end: 5 } }],
    ['views: Either', { views: { gte: 1, lte: 5 } }],
    ['views: Ranged', { views: { range: { gte: 1, lte: 5 } } }],
    ['minViews: Int maxViews: Int', { minViews: 1, maxViews: 5 }],
    ['views_from: Int views_to: Int', { views_from: 1, views_to: 5 }],
  ])('%s', (inputs, where) => {
    expect(postsFilteredBy(inputs, TYPES).where(['views', 'between', [1, 5]])).toEqual(where);
  });

  test('`createdAfter` and `createdBefore` bound `createdAt`', () => {
    const { where } = postsFilteredBy('createdAfter: DateTime createdBefore: DateTime');
    expect(where(['createdAt', 'equals', '2031-05-29'])).toEqual({
      createdAfter: '2031-05-28T23:59:59.999999Z',
      createdBefore: '2031-05-30T00:00:00Z',
    });
  });

  test('`createdFrom` is no bound unless it takes a moment', () => {
    expect(postsFilteredBy('createdFrom: ID').where(['createdAt', 'atLeast', '2031-05-29'])).toBeUndefined();
  });

  test('dates bound a timestamp only where they say the same', () => {
    const { where } = postsFilteredBy('createdAt: Days', TYPES);
    const day = ['createdAt', 'equals', '2031-05-29'];
    expect(where(day)).toEqual({ createdAt: { gte: '2031-05-29', lte: '2031-05-29' } });
    expect(where([...day, { zone: 'Asia/Tokyo' }])).toBeUndefined();
  });
});
