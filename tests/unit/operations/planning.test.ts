import { validate as isUuid } from 'uuid';
import { describe, expect, test } from 'vitest';
import { findConflicts, formFields, formValues } from '@/lib/operations/form';
import { listOperation } from '@/lib/operations/loadPage';
import { planAction, planCreate, planDelete, planUpdate } from '@/lib/operations/planWrite';
import { prepareDelete } from '@/lib/operations/prepareWrite';
import { accepted, apiOf, referenceWith } from '@/tests/support/schemas/api';
import { at } from '../../support/schemas/api';

/** A blog whose posts are updated through an input with the given fields. */
function blog(inputFields: string, types = '') {
  const api = apiOf(`
    scalar Upload
    type Author { id: ID! name: String }
    type Seo { title: String length: Int }
    type Post { id: ID title: String! note: String views: Int authorId: ID author: Author seo: Seo cover: String _version: Int }
    input PostInput { ${inputFields} } ${types}
    type Query { posts: [Post] post(id: ID!): Post authors: [Author] }
    type Mutation { createPost(input: PostInput!): Post updatePost(id: ID!, input: PostInput!): Post deletePost(id: ID!): Post }`);
  const posts = api.collection('posts');
  const plan = (changes, current: object = POST, assurances = {}) =>
    planUpdate(api.model, at(posts, { ...current }), changes, assurances);
  return {
    ...api,
    posts,
    plan,
    inputOf: (...args: Parameters<typeof plan>) => api.variablesOf(plan(...args)).input,
  };
}

const POST = {
  id: '1',
  title: 'Old',
  note: 'Kept',
  views: 3,
  authorId: '7',
  author: referenceWith('7'),
  seo: { title: 's', length: 1 },
  _version: 4,
};

describe('a write names one record by its whole key', () => {
  const { model, posts, plan } = blog('title: String');

  test.each([{ id: null, title: 'Old' }, { title: 'Old' }])('so nothing is sent for %j', (row) => {
    expect(plan({ title: 'New' }, row)).toMatchObject({ ok: false, reason: 'noKey' });
    expect(planDelete(model, at(posts, row))).toMatchObject({ ok: false, reason: 'noKey' });
  });

  test('with every digit of it', () => {
    const id = { $num: '9007199254740993' };
    expect(accepted(planDelete(model, at(posts, { id }))).operation.variables).toEqual({ id });
  });

  test('which a change cannot move', () => {
    expect(blog('id: ID title: String').plan({ id: '2' })).toMatchObject({
      ok: false,
      reason: 'invalidValues',
      fields: ['id'],
    });
  });

  test('and all the parts of a composite one', () => {
    const { model, collection } = apiOf(`
      type Line { order: Int item: Int } type Query { lines: [Line] line(order: Int!, item: Int!): Line }
      type Mutation { deleteLine(order: Int, item: Int): Line }`);
    expect(planDelete(model, at(collection(), { order: 1, item: null }))).toMatchObject({
      ok: false,
      reason: 'noKey',
    });
    expect(accepted(planDelete(model, at(collection(), { order: 1, item: 2 }))).operation.variables).toEqual({
      order: 1,
      item: 2,
    });
  });
});

describe('a chosen mutation with no row cap', () => {
  const uncapped = (matching: object[]) =>
    apiOf(
      `type Post { id: ID! title: String } input Ids { eq: ID } input Filter { id: Ids title: Ids }
       type Query { posts(where: Filter): [Post] } type Mutation { deletePosts(where: Filter): Int }`,
      { posts: matching },
      { posts: { delete: 'deletePosts' } },
    );

  test('is sent once the same filter has read exactly one row', async () => {
    const { execute, model, collection, sent, variablesOf } = uncapped([{ id: 1 }]);
    expect(planDelete(model, at(collection(), { id: '1' }))).toMatchObject({
      ok: false,
      reason: 'notOneMatch',
    });
    const variables = variablesOf(await prepareDelete({ execute, model }, at(collection(), { id: '1' })));
    expect(variables).toEqual({ where: { id: { eq: '1' } } });
    expect(sent.map((operation) => operation.variables)).toEqual([variables]);
  });

  test.each([[[]], [[{ id: 1 }, { id: 1 }]]])('is refused when it reads %j', async (rows) => {
    const { execute, model, collection } = uncapped(rows);
    expect(await prepareDelete({ execute, model }, at(collection(), { id: '1' }))).toMatchObject({
      ok: false,
      reason: 'notOneMatch',
    });
  });
});

describe('an update', () => {
  test('sends only what changed, and tells null from empty from left out', () => {
    const { inputOf, plan } = blog('title: String note: String views: Int');
    expect(inputOf({ title: 'New', views: 3 })).toEqual({ title: 'New' });
    expect(inputOf({ note: '' })).toEqual({ note: '' });
    expect(inputOf({ note: null })).toEqual({ note: null });
    expect(plan({ title: 'Old' })).toMatchObject({ ok: false, reason: 'unchanged' });
    expect(plan({ cover: 'a' })).toMatchObject({ ok: false, reason: 'invalidValues', fields: ['cover'] });
  });

  test('keeps what a default would reset, and passes on the version', () => {
    expect(blog('title: String views: Int = 0 _version: Int').inputOf({ title: 'New' })).toEqual({
      title: 'New',
      views: 3,
      _version: 4,
    });
  });

  test('empties a field by its flag, where there is one', () => {
    expect(blog('note: String clearNote: Boolean').inputOf({ note: null })).toEqual({ clearNote: true });
  });

  test('sends current values for the rest of a full replacement', () => {
    const { inputOf } = blog(
      'title: String! note: String authorId: ID seo: SeoInput',
      'input SeoInput { title: String }',
    );
    expect(inputOf({ title: 'New' })).toEqual({
      title: 'New',
      note: 'Kept',
      authorId: '7',
      seo: { title: 's' },
    });
  });

  test('keeps a foreign key whose record is out of sight', () => {
    expect(blog('title: String! authorId: ID').inputOf({ title: 'New' }, { ...POST, author: null })).toEqual({
      title: 'New',
      authorId: '7',
    });
  });

  test('names what a full replacement cannot read, and goes on only if the user agrees', () => {
    const { plan, inputOf } = blog('title: String! note: String cover: Upload');
    const { note: _failed, ...partlyRead } = POST;
    expect(plan({ title: 'New' }, partlyRead)).toMatchObject({
      ok: false,
      reason: 'unreadValues',
      fields: ['note', 'cover'],
    });
    expect(inputOf({ title: 'New' }, partlyRead, { accepts: () => true })).toEqual({ title: 'New' });
  });

  test('never makes up a required value', () => {
    const refusal = blog('title: String reason: String!').plan({ title: 'New' }, POST, {
      accepts: () => true,
    });
    expect(refusal).toMatchObject({ ok: false, reason: 'missingValues', fields: ['reason'] });
  });
});

describe('a to-one relation', () => {
  const UNIQUE = 'input Unique { id: ID }';

  test.each([
    ['authorId: ID', '', { authorId: '8' }, { authorId: null }],
    ['author: Int', '', { author: 8 }, { author: null }],
    ['author: Unique', UNIQUE, { author: { id: '8' } }, { author: null }],
    [
      'author: Nested',
      `${UNIQUE} input Nested { connect: Unique delete: Boolean disconnect: Boolean }`,
      { author: { connect: { id: '8' } } },
      { author: { disconnect: true } },
    ],
  ])('spelled as %s takes a reference', (field, types, linked, emptied) => {
    const { posts, inputOf } = blog(field, types);
    expect(formFields(posts, 'update')).toEqual([
      { name: 'author', type: { kind: 'relation', collection: 'authors', nullable: true }, readable: true },
    ]);
    expect(inputOf({ author: referenceWith('8') })).toEqual(linked);
    expect(inputOf({ author: null })).toEqual(emptied);
  });

  test('is not emptied where that would take deleting the other record', () => {
    const { plan } = blog('author: Nested', `${UNIQUE} input Nested { connect: Unique delete: Boolean }`);
    expect(plan({ author: null })).toMatchObject({ ok: false, reason: 'invalidValues' });
  });

  test('is unchanged by a new label, and can be set by its foreign key if the two agree', () => {
    const { plan, inputOf } = blog('authorId: ID');
    expect(plan({ author: { key: { id: 7 }, label: 'Renamed' } })).toMatchObject({ reason: 'unchanged' });
    expect(inputOf({ authorId: '8' })).toEqual({ authorId: '8' });
    expect(plan({ authorId: '8', author: referenceWith('9') })).toMatchObject({ reason: 'invalidValues' });
  });
});

describe('saving a draft does not publish it', () => {
  test('where an argument chooses the version', () => {
    const { model, collection, variablesOf } = apiOf(`
      enum Stage { DRAFT PUBLISHED } type Post { id: ID! title: String } input Data { title: String }
      type Query { posts(status: Stage = PUBLISHED): [Post] }
      type Mutation { updatePost(id: ID!, data: Data!, status: Stage = PUBLISHED): Post }`);
    expect(listOperation(model, collection()).variables).toEqual({ status: 'DRAFT' });
    expect(
      variablesOf(planUpdate(model, at(collection(), { id: '1', title: null }), { title: 'a' })).status,
    ).toBe('DRAFT');
  });

  test('where a flag does', () => {
    const { model, collection, variablesOf } = apiOf(`
      enum Status { draft published } type Post { id: ID! title: String _status: Status }
      input Data { title: String _status: Status }
      type Query { posts(draft: Boolean): [Post] } type Mutation { updatePost(id: ID!, data: Data!, draft: Boolean): Post }`);
    const flagFor = (current, changes) =>
      variablesOf(planUpdate(model, at(collection(), { id: '1', title: null, ...current }), changes)).draft;
    expect(listOperation(model, collection()).variables).toEqual({ draft: true });
    expect(flagFor({ _status: 'draft' }, { title: 'a' })).toBe(true);
    expect(flagFor({}, { title: 'a' })).toBe(true);
    expect(flagFor({ _status: 'published' }, { title: 'a' })).toBeUndefined();
    expect(flagFor({ _status: 'draft' }, { _status: 'published' })).toBeUndefined();
  });
});

describe('a create', () => {
  const { model, collection } = apiOf(`
    scalar UUID type Post { id: UUID! title: String! } type Query { posts: [Post] }
    type Mutation { createPost(id: UUID, title: String!): Post }`);

  test('carries a key that is made here', () => {
    const { operation, address } = accepted(planCreate(collection(), {}, { title: 'a' }));
    expect(isUuid(operation.variables.id)).toBe(true);
    expect(address.key).toEqual({ id: operation.variables.id });
    expect(accepted(planCreate(collection(), {}, { id: 'mine', title: 'a' })).address.key).toEqual({
      id: 'mine',
    });
  });

  test('is refused without what it requires, as an action is', () => {
    const refusal = { ok: false, reason: 'missingValues', fields: ['title'] };
    expect(planCreate(collection(), {}, {})).toMatchObject(refusal);
    expect(model.actions.map((action) => planAction(action, {}))).toMatchObject([refusal]);
  });
});

test('a form opens with only the values that it could write back', () => {
  const { model, posts } = blog(
    'title: String cover: Upload seo: SeoInput',
    'input SeoInput { title: String }',
  );
  expect(formValues(model, posts, 'update', { ...POST, cover: 'a.png' })).toEqual({
    title: 'Old',
    seo: { title: 's' },
  });
});

test('a conflict is a field being saved that someone else has set to something else', () => {
  const opened = { a: 1, b: 1, c: 1, d: 1, to: { key: { id: 1 }, label: 'Old' } };
  const fresh = { a: 2, b: 2, c: 3, d: 1, to: { key: { id: 1 }, label: 'Renamed' } };
  expect(findConflicts(opened, fresh, { a: 3, c: 3, d: 3, to: null })).toEqual([
    { field: 'a', opened: 1, theirs: 2, mine: 3 },
  ]);
});
