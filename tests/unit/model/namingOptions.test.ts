import { type FieldDefinitionNode, parse, print, visit } from 'graphql';
import { describe, expect, test } from 'vitest';
import { folded, wordsOf } from '@/lib/values/words';
import { apiOf, flawsOf, operationsOf } from '@/tests/support/schemas/api';
import { CONVENTIONS } from '@/tests/support/schemas/conventions';
import { GENERATORS } from '@/tests/support/schemas/generators';

/** The list, key, get, create, update and delete. */
function findingsIn(sdl: string): string[] {
  const books = apiOf(sdl).collection();
  const calls = [books.getters[0], books.create, books.update, books.delete];
  return [books.id, books.key.join(), ...calls.map((use) => use?.call.path.join('.') ?? '-')];
}

function withRootFields(
  sdl: string,
  change: (fields: readonly FieldDefinitionNode[], root: string) => FieldDefinitionNode[],
): string {
  return print(
    visit(parse(sdl), {
      ObjectTypeDefinition(type) {
        if (!/^(Query|Mutation)$/.test(type.name.value)) return undefined;
        const fields = change(type.fields ?? [], type.name.value);
        return fields.length > 0 ? { ...type, fields } : null;
      },
    }),
  );
}

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const SPELLINGS: [string, (name: string) => string][] = [
  ['snake case', (name) => wordsOf(name).join('_')],
  ['Pascal case', (name) => wordsOf(name).map(capitalised).join('')],
  ['a prefix', (name) => `cms_${name}`],
];

test.each(GENERATORS)('$name is inferred whole', ({ sdl, expected, paging }) => {
  const api = apiOf(sdl);
  expect(findingsIn(sdl).join(' ')).toBe(expected);
  expect(api.collection().list.paging.style).toBe(paging);
  expect(operationsOf(api).flatMap((operation) => flawsOf(api.schema, operation))).toEqual([]);
});

describe.each([...CONVENTIONS, ...GENERATORS])('$name', ({ sdl, expected }) => {
  const findings = expected.split(' ');

  test.each(SPELLINGS)('is inferred alike with root fields in %s', (_spelling, spell) => {
    const renamed = withRootFields(sdl, (fields) =>
      fields.map((field) => ({ ...field, name: { ...field.name, value: spell(field.name.value) } })),
    );
    const plain = (name: string): string => folded(name.replace(/^cms_/, ''));
    expect(findingsIn(renamed).map(plain)).toEqual(findings.map(plain));
  });

  test('has each write without the others', () => {
    for (const [slot, write] of [...findings.entries()].slice(3).filter(([, name]) => name !== '-')) {
      const alone = withRootFields(sdl, (fields, root) =>
        fields.filter(({ name }) => root === 'Query' || name.value === write.split('.')[0]),
      );
      expect(findingsIn(alone)[slot]).toBe(write);
    }
  });
});
