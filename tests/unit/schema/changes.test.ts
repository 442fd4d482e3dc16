import { buildSchema } from 'graphql';
import { describe, expect, it } from 'vitest';
import { compareSchemas } from '@/lib/features/schema/compareSchemas';
import { invalidOperations } from '@/lib/features/schema/invalidOperations';
import { asIntrospection } from '@/lib/features/schema/schemaFile';
import { newQuery } from '@/lib/features/workbench/query';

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
  const found = invalidOperations(
    saved,
    buildSchema('type Query { a: Int, b: Int }'),
    buildSchema('type Query { a: Int }'),
  );
  const lacksB = [expect.stringContaining('Cannot query field "b"')];
  expect(found.map(({ operation, problems }) => [operation.name, problems])).toEqual([
    ['broken', lacksB],
    ['both', lacksB],
  ]);
});
