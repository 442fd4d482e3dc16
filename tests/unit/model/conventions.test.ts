import { describe, expect, test } from 'vitest';
import { listOperation } from '@/lib/operations/loadPage';
import { planUpdate } from '@/lib/operations/planWrite';
import { apiOf, flawsOf, operationsOf } from '@/tests/support/schemas/api';
import { CONVENTIONS } from '@/tests/support/schemas/conventions';
import { at } from '../../support/schemas/api';

describe.each(CONVENTIONS)('$name', ({ sdl, expected, paging }) => {
  test('is inferred whole', () => {
    const api = apiOf(sdl);
    const books = api.collection();
    const calls = [books.getters[0], books.create, books.update, books.delete];
    const found = [books.id, books.key.join(), ...calls.map((use) => use?.call.path.join('.') ?? '-')];
    expect(found.join(' ')).toBe(expected);
    expect(books).toMatchObject({ labelField: 'title', list: { paging: { style: paging } } });
    expect(operationsOf(api).flatMap((operation) => flawsOf(api.schema, operation))).toEqual([]);
  });
});

test.each(CONVENTIONS.filter(({ criteria }) => criteria))(
  'filters and sorts with $name',
  ({ sdl, criteria }) => {
    const { model, schema, collection } = apiOf(sdl);
    const operation = listOperation(model, collection(), {
      filters: [{ field: 'title', operator: 'equals', value: 'a' }],
      sort: [{ field: 'title', direction: 'descending' }],
    });
    expect(operation.variables).toMatchObject({ ...criteria });
    expect(flawsOf(schema, operation)).toEqual([]);
  },
);

test.each(CONVENTIONS.filter(({ update }) => update))(
  'sends only the key and the change with $name',
  ({ sdl, update }) => {
    const { model, collection, variablesOf } = apiOf(sdl);
    const current = { [collection().key.join()]: '1', title: 'old', content: 'kept' };
    expect(variablesOf(planUpdate(model, at(collection(), current), { title: 'a' }))).toEqual(update);
  },
);
