import { describe, expect, test } from 'vitest';
import { planAction, planDelete, planUpdate } from '@/lib/operations/planWrite';
import { readOutcome } from '@/lib/operations/readOutcome';
import { accepted, apiOf } from '@/tests/support/schemas/api';
import { at } from '../../support/schemas/api';

const POST = { id: '1', firstName: 'New' };
const TYPES = `
  type Post { id: ID! firstName: String error: String }
  type UserError { field: [String!] message: String! }
  type TooLongError { message: String! field: String limit: Int }
  type TakenError { message: String limit: String }
  union AnyError = TooLongError | TakenError
  type Info { messages: [UserError!]! }
  type Status { succeeded: Boolean! message: String }
  enum Verdict { DELETED NOT_DELETED }
  input PostInput { firstName: String }
  type Query { posts: [Post] }`;

function apiAnswering(type: string, answer: unknown) {
  const declaration = type.startsWith('{')
    ? `type Answer ${type}`
    : type.includes('|')
      ? `union Answer = ${type}`
      : '';
  const name = declaration ? 'Answer' : type;
  const api = apiOf(
    `${TYPES} ${declaration} scalar Void
     type Mutation { updatePost(id: ID!, input: PostInput!): ${name} deletePost(id: ID!): ${name} }`,
    { updatePost: answer, deletePost: answer },
  );
  const run = async (plan) => readOutcome(plan, await api.execute(plan.operation));
  const updatePlan = accepted(
    planUpdate(api.model, at(api.collection(), { id: '1', firstName: 'Old' }), { firstName: 'New' }),
  );
  return {
    updatePlan,
    update: () => run(updatePlan),
    remove: () => run(accepted(planDelete(api.model, at(api.collection(), { id: '1' })))),
    act: () =>
      Promise.all(api.model.actions.slice(1).map((action) => run(accepted(planAction(action, { id: '1' }))))),
  };
}

describe('failure inside a successful answer', () => {
  const atField = { message: 'Too long', field: 'firstName' };
  const anywhere = { message: 'Too long' };

  test.each([
    [
      '{ post: Post userErrors: [UserError!]! }',
      { userErrors: [{ field: ['input', 'first_name'], message: 'Too long' }] },
      atField,
    ],
    ['{ post: Post errors: [String!]! }', { post: POST, errors: ['Too long'] }, anywhere],
    ['{ post: Post error: String }', { error: 'Too long' }, anywhere],
    ['{ post: Post errors: [AnyError!] }', { errors: [{ __typename: 'TooLongError', ...atField }] }, atField],
    ['{ success: Boolean message: String }', { success: false, message: 'Too long' }, anywhere],
    ['{ responseResult: Status }', { responseResult: { succeeded: false, message: 'Too long' } }, anywhere],
    ['{ result: Verdict message: String }', { result: 'NOT_DELETED', message: 'Too long' }, anywhere],
    ['Post | TooLongError | TakenError', { __typename: 'TooLongError', ...atField }, atField],
    [
      'Post | Info',
      { __typename: 'Info', messages: [{ field: ['firstName'], message: 'Too long' }] },
      atField,
    ],
  ])('is read from %s', async (type, answer, failure) => {
    const { update, remove, act } = apiAnswering(type, answer);
    expect((await update()).failures).toEqual([failure]);
    expect([await remove(), ...(await act())]).toMatchObject([
      { failures: [anywhere] },
      { failures: [anywhere] },
    ]);
  });

  test.each([
    ['Post', null],
    ['Boolean', false],
    ['Int', 0],
    ['{ post: Post }', { post: null }],
    ['{ post: Post rowsAffected: Int }', { post: POST, rowsAffected: 0 }],
  ])('includes %s answering %j', async (type, answer) => {
    expect(await apiAnswering(type, answer).update()).toMatchObject({
      ok: false,
      failures: [{ message: expect.stringContaining('wrote nothing') }],
    });
  });
});

describe('success', () => {
  test.each([
    ['Post', { ...POST, error: 'A value of the record' }],
    ['{ post: Post errors: [UserError!]! ok: Boolean }', { post: POST, errors: [], ok: true }],
    ['Post | TakenError', { __typename: 'Post', ...POST }],
  ])('gives the written row from %s', async (type, answer) => {
    expect(await apiAnswering(type, answer).update()).toMatchObject({ ok: true, row: POST });
  });

  test.each([
    ['{ post: Post errors: [String!]! }', { post: null, errors: [] }],
    ['Boolean', true],
    ['Void', null],
  ])('of a delete needs no row from %s', async (type, answer) => {
    expect((await apiAnswering(type, answer).remove()).ok).toBe(true);
  });

  test('is not undone by a field that fails to be read back', async () => {
    const firstName = () => {
      throw new Error('Forbidden');
    };
    const outcome = await apiAnswering('Post', { id: '1', firstName }).update();
    expect(outcome).toMatchObject({ ok: true, warnings: ['Forbidden'] });
    expect(outcome.row).toStrictEqual({ id: '1' });
    expect(await apiAnswering('Post', { id: '1', firstName }).act()).toMatchObject([
      { ok: true, warnings: ['Forbidden'] },
    ]);
  });
});

describe('a top-level error', () => {
  const { updatePlan } = apiAnswering('Post', null);
  const failuresOf = (error) => readOutcome(updatePlan, { data: null, errors: [error] }).failures;

  test.each([
    { message: 'Too long', extensions: { field: 'firstName' } },
    { message: 'Invalid', extensions: { data: { errors: [{ path: 'firstName', message: 'Too long' }] } } },
    { message: 'Invalid', extensions: { validation: { 'input.firstName': ['Too long'] } } },
    {
      message: 'Invalid',
      extensions: { validationErrors: [{ property: 'firstName', constraints: { max: 'Too long' } }] },
    },
  ])('is shown at the field that %j names', (error) => {
    expect(failuresOf(error)).toEqual([{ message: 'Too long', field: 'firstName' }]);
  });

  test('about a variable is shown at its field', () => {
    const message = 'Variable "$input" got invalid value 1 at "input.firstName"; String cannot represent 1';
    expect(failuresOf({ message })).toEqual([{ message, field: 'firstName' }]);
  });

  test('gives the real message from its extensions, and no stack trace', () => {
    const extensions = { response: { message: ['Quota used up'] }, stacktrace: [{ message: 'at x' }] };
    expect(failuresOf({ message: 'Bad Request', extensions })).toEqual([
      { message: 'Bad Request: Quota used up' },
    ]);
  });
});

describe('an error whose text has a line for each field', () => {
  const outcomeOf = (message: string) =>
    readOutcome(apiAnswering('Post', POST).updatePlan, { data: { updatePost: null }, errors: [{ message }] });

  test('is shown at those fields, and its other lines are kept', () => {
    expect(outcomeOf('Invalid data.\n  - Post.firstName: is too long\n  - Post: is locked')).toMatchObject({
      failures: [{ field: 'firstName', message: 'is too long' }, { message: '- Post: is locked' }],
    });
  });

  test('stays whole when it names none of the form’s fields', () => {
    const message = 'Invalid data.\n  - Post.slug: is taken';
    expect(outcomeOf(message)).toEqual({ ok: false, result: null, failures: [{ message }] });
  });
});

describe('a name that only starts like a failure’s', () => {
  async function outcomeOf(types: string, answer: object) {
    const api = apiOf(`${types} type Query { ok: Boolean } type Mutation { run: Answer }`, { run: answer });
    const plan = accepted(planAction(api.model.actions[0], {}));
    return readOutcome(plan, await api.execute(plan.operation));
  }

  test.each([
    ['NOTIFIED', true],
    ['UNSUBSCRIBED', true],
    ['UNDER_REVIEW', true],
    ['NOT_SENT', false],
    ['UNAUTHORIZED', false],
  ])('as the status %s means success: %s', async (status, ok) => {
    const types = `enum Status { DONE ${status} } type Answer { status: Status }`;
    expect(await outcomeOf(types, { status })).toMatchObject({ ok });
  });

  test.each([
    ['InvalidateCacheResult', true],
    ['InvalidInput', false],
  ])('as the member %s means success: %s', async (__typename, ok) => {
    const types = `type ${__typename} { at: String } type Other { why: String } union Answer = ${__typename} | Other`;
    expect(await outcomeOf(types, { __typename, at: 'now' })).toMatchObject({ ok });
  });
});
