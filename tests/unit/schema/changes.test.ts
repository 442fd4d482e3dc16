import { buildSchema } from 'graphql';
import { describe, expect, it } from 'vitest';
import { brokenWork } from '@/lib/features/schema/brokenWork';
import { compareSchemas } from '@/lib/features/schema/compareSchemas';
import { asIntrospection } from '@/lib/features/schema/schemaFile';
import { parametersOf } from '@/lib/features/table/viewState';
import { newQuery } from '@/lib/features/workbench/query';
import { inferModel } from '@/lib/model/infer';

const compared = (before, after) => compareSchemas(before, after).map(Object.values);

describe('compareSchemas', () => {
  it('finds nothing in another order, other descriptions or another format', () => {
    const sdl = 'type Query { a(x: Int = 1): Int, b: Int }';
    expect(compared(sdl, 'type Query { "Words" b: Int, a(x: Int = 1): Int }')).toEqual([]);
    expect(compared(sdl, asIntrospection(sdl))).toEqual([]);
  });

  it('gives each change its severity and its place, worst first', () => {
    const before = `type Query { a: Int, gone: Float, b: Int, s: Size, old: Old } enum Size { S M } type Old { a: Int }`;
    const after = `type Query { a: Int!, b(x: Int!): Int @deprecated(reason: "Use a."), s: Size, old: New, n: New }
      enum Size { S L } type New { a: Int }`;
    expect(compared(before, after)).toEqual([
      ['breaking', 'Old was removed.', null],
      ['breaking', 'Query.gone was removed.', 'Query.gone'],
      ['breaking', 'A required arg x on Query.b was added.', 'Query.b'],
      ['breaking', 'Query.old changed type from Old to New.', 'Query.old'],
      ['breaking', 'M was removed from enum type Size.', 'Size'],
      ['dangerous', 'L was added to enum type Size.', 'Size'],
      ['safe', 'Query.n was added.', 'Query.n'],
      ['safe', 'New was added.', 'New'],
      ['safe', 'Query.a changed type from Int to Int!.', 'Query.a'],
      ['safe', 'Query.b was deprecated: Use a.', 'Query.b'],
    ]);
  });

  it('compares defaults by their digits, also objects of a custom scalar', () => {
    const sdl = (digits) => `scalar J type Query { a(x: J = { id: ${digits} }): Int }`;
    expect(compared(asIntrospection(sdl('9007199254740992')), sdl('9007199254740993'))).toEqual([
      [
        'dangerous',
        'The default of Query.a(x:) changed from {id: 9007199254740992} to {id: 9007199254740993}.',
        'Query.a(x:)',
      ],
    ]);
  });

  it('calls a lost default breaking where the input is then required, and a lost root too', () => {
    const types = (input) => `input I { ${input} } type Query { a(i: I): Int } type M { a: Int }`;
    const changes = compared(
      `${types('x: Int! = 1')} schema { query: Query, mutation: M }`,
      types('x: Int!'),
    );
    expect(changes).toEqual([
      ['breaking', 'The mutation root was removed.', null],
      ['breaking', 'The default of I.x changed from 1 to none.', 'I.x'],
    ]);
  });
});

it('blames a change only for the faults that it brought to saved operations', () => {
  const documents = {
    sound: '{ a }',
    broken: '{ b }',
    faulty: '{ ab }',
    both: '{ nope b }',
    unparsed: '{ b',
  };
  const saved = Object.entries(documents).map(([name, document]) => ({
    name,
    query: newQuery({ document }),
  }));
  const found = brokenBy('type Query { a: Int, b: Int }', 'type Query { a: Int }', {
    operations: saved,
  }).operations;
  const lacksB = [expect.stringContaining('Cannot query field "b"')];
  expect(found.map(({ name, problems }) => [name, problems])).toEqual([
    ['broken', lacksB],
    ['both', lacksB],
  ]);
});

function brokenBy(before, after, work) {
  const apiOf = (sdl) => ({ schema: buildSchema(sdl), model: () => inferModel(buildSchema(sdl)) });
  return brokenWork(
    { hostId: 'h', operations: [], pins: [], variables: [], ...work },
    apiOf(before),
    apiOf(after),
  );
}

const shop = ({ states = 'OPEN PAID', more = '', total = 'total: Int' }) => `
  enum State { ${states} }
  input OrderFilter { state: State ${more} }
  type Order { id: ID!, state: State, ${total} }
  type Query { orders(filter: OrderFilter, limit: Int, offset: Int): [Order!]! }`;
const withVariables = (name, variables) => ({
  id: name,
  name,
  query: newQuery({ document: 'query ($f: OrderFilter) { orders(filter: $f) { id } }', variables }),
});

it.each([
  ['an enum value is removed', { states: 'OPEN' }, ['paid', 'named'], /^\$f\.state: /],
  [
    'an input gains a required field',
    { more: 'shop: ID!' },
    ['paid', 'open', 'named', 'unknown'],
    /^\$f\.shop: /,
  ],
])('lists the operations whose variables no longer fit when %s', (_what, change, names, problem) => {
  const operations = [
    withVariables('paid', '{"f": {"state": "PAID"}} // ours'),
    withVariables('open', '{"f": {"state": "OPEN"}}'),
    withVariables('named', '{"f": {"state": "{{state}}"}}'),
    withVariables('unknown', '{"f": {"state": "{{unset}}"}}'),
    withVariables('none', ''),
  ];
  const variables = [{ name: 'state', value: 'PAID', secret: false }];
  expect(brokenBy(shop({}), shop(change), { operations, variables }).operations).toMatchObject(
    names.map((name) => ({ name, problems: [expect.stringMatching(problem)] })),
  );
});

it('does not blame a change for a value that was wrong before it', () => {
  const operations = [withVariables('wrong', '{"f": {"state": "NOPE"}}')];
  expect(brokenBy(shop({}), shop({ states: 'OPEN PAID SENT' }), { operations }).operations).toEqual([]);
});

it('lists the pins that a change breaks, by their query, their filter or their field', () => {
  const pin = (title, source, measure = { kind: 'count' }) => ({
    hostId: 'h',
    title,
    source,
    shape: { kind: 'number', measure },
  });
  const view = (state = {}) => ({ kind: 'view', collectionId: 'orders', parameters: parametersOf(state) });
  const pins = [
    pin('count', view()),
    pin('sum', view(), { kind: 'sum', field: 'total' }),
    pin('filtered', view({ filters: [{ field: 'state', operator: 'equals', value: 'PAID' }] })),
    pin('query', { kind: 'query', savedId: 'paid', operationName: null }),
  ];
  const operations = [withVariables('paid', '{"f": {"state": "PAID"}}')];
  const found = brokenBy(shop({}), shop({ states: 'OPEN', total: '' }), { operations, pins });
  expect(found.pins.map(({ name }) => name)).toEqual(['sum', 'filtered', 'query']);
});
