import { describe, expect, test } from 'vitest';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import { planLink } from '@/lib/operations/planLink';
import { planCreate, planUpdate } from '@/lib/operations/planWrite';
import { prepareLink } from '@/lib/operations/prepareLinks';
import { apiOf, referenceWith } from '@/tests/support/schemas/api';
import { at } from '../../support/schemas/api';
import { addressIn } from '../../support/session';

const [one, two, three] = ['1', '2', '3'].map(referenceWith);
const POST = { id: '9', title: 'Kept' };
const PARENT = { variant: {}, collection: 'posts', key: { id: '9' }, relation: 'tags' };

function tagged({ input = '', types = '', tagFields = '', mutations = '', root = {}, corrections = {} }) {
  const api = apiOf(
    `type Tag { id: ID! name: String ${tagFields} }
     type Post { id: ID! title: String tags: [Tag] }
     input Unique { id: ID } input PostInput { title: String ${input} } ${types}
     type Query { posts: [Post] post(id: ID!): Post tags: [Tag] tag(id: ID!): Tag }
     type Mutation { createPost(data: PostInput!): Post updatePost(id: ID!, data: PostInput!): Post ${mutations} }`,
    root,
    corrections,
  );
  const plan = (kind) => (references, tags?) =>
    planLink(api.model, at(api.collection('posts'), { ...POST, ...(tags && { tags }) }), {
      kind,
      relation: 'tags',
      references,
    });
  return { ...api, link: plan('link'), unlink: plan('unlink') };
}

describe('where the API adds and takes away', () => {
  test('nothing else of the list is sent', () => {
    const types = 'input Tags { set: [Unique!] connect: [Unique!] delete: [Unique!] disconnect: [Unique!] }';
    const { link, unlink, variablesOf } = tagged({ input: 'tags: Tags', types });
    expect(variablesOf(link([one]))).toEqual({ id: '9', data: { tags: { connect: [{ id: '1' }] } } });
    expect(variablesOf(unlink([one]))).toEqual({ id: '9', data: { tags: { disconnect: [{ id: '1' }] } } });
  });

  test('a verb is told from the same word in the relation’s name', () => {
    const api = apiOf(
      `type AddOn { id: ID! } type Plan { id: ID! title: String addOns: [AddOn] }
       type Query { plans: [Plan] addOns: [AddOn] }
       type Mutation { updatePlan(id: ID!, title: String, addAddOnIds: [ID!], removeAddOnIds: [ID!]): Plan }`,
    );
    const change = { relation: 'addOns', references: [one] };
    const [linked, unlinked] = ['link', 'unlink'].map((kind) =>
      api.variablesOf(planLink(api.model, at(api.collection('plans'), POST), { ...change, kind })),
    );
    expect(linked).toEqual({ id: '9', addAddOnIds: ['1'] });
    expect(unlinked).toEqual({ id: '9', removeAddOnIds: ['1'] });
  });

  test('that can be by lists of ids', () => {
    const { link, unlink, variablesOf } = tagged({ input: 'addTagIDs: [ID!] removeTagIDs: [ID!]' });
    expect(variablesOf(link([one])).data).toEqual({ addTagIDs: ['1'] });
    expect(variablesOf(unlink([one])).data).toEqual({ removeTagIDs: ['1'] });
  });

  test('or by a mutation of its own', () => {
    const { link, variablesOf } = tagged({ mutations: 'addTagsToPost(id: ID!, relationIds: [ID!]!): Post' });
    expect(variablesOf(link([one, two]))).toEqual({ id: '9', relationIds: ['1', '2'] });
  });
});

describe('where the API replaces the list', () => {
  const root = { post: { ...POST, tags: [{ id: 1 }, { id: 2 }] }, tag: ({ id }) => ({ id }) };
  const { link, unlink, variablesOf, execute, model, collection } = tagged({ input: 'tags: [ID!]', root });

  test('it is never replaced from a partly loaded one', () => {
    const refusal = { ok: false, reason: 'partlyLoaded' };
    expect(link([three])).toMatchObject(refusal);
    expect(unlink([one])).toMatchObject(refusal);
  });

  test('nor by an update, which knows nothing of what it holds', () => {
    expect(planUpdate(model, at(collection('posts'), POST), { tags: [one] })).toMatchObject({
      ok: false,
      reason: 'partlyLoaded',
    });
  });

  test('the others stay', async () => {
    expect(variablesOf(unlink([one], [one, two])).data).toEqual({
      tags: ['2'],
    });
    const prepared = await prepareLink({ execute, model }, PARENT, { kind: 'link', reference: three });
    expect(prepared).toMatchObject({
      plan: { operation: { variables: { data: { tags: ['1', '2', '3'] } } } },
    });
  });

  test('an input that requires it is sent the list that was just read, or nothing at all', async () => {
    const planFor = async (tags) => {
      const api = tagged({ input: 'tags: [ID!]!', root: { post: { ...POST, tags } } });
      const { row } = await loadForWrite(api, addressIn('posts', '9'));
      return planUpdate(api.model, at(api.collection('posts'), { ...row }), { title: 'New' });
    };
    expect(await planFor([{ id: 1 }])).toMatchObject({
      operation: { variables: { data: { title: 'New', tags: ['1'] } } },
    });
    expect(await planFor([{ id: 1 }, null])).toMatchObject({ ok: false, fields: ['tags'] });
  });

  test.each(['addOns', 'addOnIds'])('%s is such a list, though its name starts with a verb', (input) => {
    const api = apiOf(
      `type AddOn { id: ID! } type Plan { id: ID! title: String addOns: [AddOn] }
       type Query { plans: [Plan] addOns: [AddOn] }
       type Mutation { updatePlan(id: ID!, title: String, ${input}: [ID!]): Plan }`,
    );
    const plan = planLink(api.model, at(api.collection('plans'), { ...POST, addOns: [one] }), {
      kind: 'link',
      relation: 'addOns',
      references: [two],
    });
    expect(api.variablesOf(plan)).toEqual({ id: '9', [input]: ['1', '2'] });
  });

  test('an update asks first if it would leave a list of whole records to its default', () => {
    const api = tagged({ input: 'tags: [TagInput!] = []', types: 'input TagInput { name: String! }' });
    expect(planUpdate(api.model, at(api.collection('posts'), POST), { title: 'New' })).toMatchObject({
      reason: 'unreadValues',
      fields: ['tags'],
    });
  });

  test('a link does not leave another input of the list to its default', () => {
    const api = tagged({ input: 'addTagIds: [ID!] tagIds: [ID!] = []' });
    const change = { kind: 'link', relation: 'tags', references: [two] };
    const plan = planLink(api.model, at(api.collection('posts'), { ...POST, tags: [one] }), change);
    expect(api.variablesOf(plan).data).toEqual({ tagIds: ['1'], addTagIds: ['2'] });
    expect(api.link([two])).toMatchObject({ reason: 'missingValues', fields: ['tags'] });
  });

  test('an update asks first if its input is the whole record, and lists whole records', () => {
    const input = 'tags: [TagInput!]';
    const types = 'input TagInput { name: String! }';
    const mutations = 'replacePost(id: ID!, data: PostInput!): Post';
    const api = tagged({ input, types, mutations, corrections: { posts: { update: 'replacePost' } } });
    expect(planUpdate(api.model, at(api.collection('posts'), POST), { title: 'New' })).toMatchObject({
      reason: 'unreadValues',
      fields: ['tags'],
    });
  });

  test('unless it also takes their keys, which are sent again', () => {
    const api = tagged({
      input: 'tags: [TagInput!] tagIds: [ID!]',
      types: 'input TagInput { name: String! }',
      mutations: 'replacePost(id: ID!, data: PostInput!): Post',
      corrections: { posts: { update: 'replacePost' } },
    });
    const plan = planUpdate(api.model, at(api.collection('posts'), { ...POST, tags: [one] }), {
      title: 'New',
    });
    expect(api.variablesOf(plan).data).toEqual({ title: 'New', tagIds: ['1'] });
  });

  test.each(['tags: [TagInput!]', 'tags: [TagInput!] = null', 'removeTagIds: [ID!] = []'])(
    'an update need not ask about %s, which leaves the list alone',
    (input) => {
      const api = tagged({ input, types: 'input TagInput { name: String! }' });
      const plan = planUpdate(api.model, at(api.collection('posts'), POST), { title: 'New' });
      expect(api.variablesOf(plan).data).toEqual({ title: 'New' });
    },
  );

  test('a new record can be given its list', () => {
    expect(variablesOf(planCreate(collection('posts'), {}, { tags: [one] }))).toEqual({
      data: { tags: ['1'] },
    });
  });
});

describe('unlinking never deletes', () => {
  const existing = [one];

  test.each([
    [
      'only a delete is offered',
      { input: 'tags: Tags', types: 'input Tags { connect: [Unique!] delete: [Unique!] }' },
    ],
    [
      'the list takes whole records',
      { input: 'tags: [TagInput!]', types: 'input TagInput { id: ID name: String }' },
    ],
    ['the other record cannot be without its parent', { input: 'tags: [ID!]', tagFields: 'post: Post!' }],
  ])('so it is refused where %s', (_case, schema) => {
    expect(tagged(schema).unlink([one], existing)).toMatchObject({ ok: false, reason: 'unsupported' });
  });
});

test('a one-to-many relation is changed at its other end, leaving records that have moved on', async () => {
  const { execute, model } = tagged({
    tagFields: 'post: Post',
    mutations: 'updateTag(id: ID!, postId: ID): Tag',
    root: { post: POST, tag: ({ id }) => ({ id, post: { id: id === '1' ? 9 : 5 } }) },
  });
  const variablesFor = async (kind) => {
    const prepared = [one, two].map((reference) =>
      prepareLink({ execute, model }, PARENT, { kind, reference }, { accepts: () => true }),
    );
    return (await Promise.all(prepared)).flatMap(({ plan }) => plan?.operation.variables ?? []);
  };
  expect(await variablesFor('link')).toEqual([{ id: '2', postId: '9' }]);
  expect(await variablesFor('unlink')).toEqual([{ id: '1', postId: null }]);
});
