import type { GraphQLSchema } from 'graphql';
import {
  coordinateOf,
  isDeprecated,
  kindOf,
  membersOf,
  type SchemaMember,
  TYPE_KINDS,
  type TypeKind,
  typesOf,
} from '@/lib/model/schema/members';

/** A type, member or argument, ready to be searched. */
export interface SchemaEntry {
  coordinate: string;
  /** That of a type. Members and arguments have none. */
  kind?: TypeKind;
  description: string;
  isDeprecated: boolean;
  /** In lower case. `all` is the coordinate and the description, and says if it is deprecated. */
  keys: { name: string; coordinate: string; all: string };
}

const SNIPPET_LEAD = 16;

/** The types, by kind and then by name, followed by all that they hold. */
export function indexSchema(schema: GraphQLSchema): SchemaEntry[] {
  const { compare } = new Intl.Collator('en');
  const types = typesOf(schema).sort((a, b) => compare(a.name, b.name));
  const typeEntries = types.map((type) => ({ ...entryOf(type.name, type), kind: kindOf(schema, type) }));
  const memberEntries = types.flatMap((type) =>
    membersOf(type).flatMap((member) => [
      entryOf(coordinateOf(type.name, member.name), member),
      ...(member.args ?? []).map((arg) => entryOf(coordinateOf(type.name, member.name, arg.name), arg)),
    ]),
  );
  return [
    ...TYPE_KINDS.flatMap((kind) => typeEntries.filter((entry) => entry.kind === kind)),
    ...memberEntries,
  ];
}

/** The entries that hold every word of `text`, best first. With no words, the types. */
export function searchSchema(index: SchemaEntry[], text: string): SchemaEntry[] {
  const words = wordsOf(text);
  if (words.length === 0) return index.filter(({ kind }) => kind);
  return index
    .filter(({ keys }) => words.every((word) => keys.all.includes(word)))
    .map((entry) => ({ entry, rank: rankOf(entry, words) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

/** An entry's description, from just before the word that it alone accounts for. */
export function snippetOf({ description, keys }: SchemaEntry, text: string): string {
  const word = wordsOf(text).find((one) => !keys.coordinate.includes(one));
  const place = word ? description.toLowerCase().indexOf(word) : 0;
  return place > SNIPPET_LEAD ? `…${description.slice(place - SNIPPET_LEAD)}` : description;
}

function entryOf(coordinate: string, member: SchemaMember): SchemaEntry {
  const description = member.description ?? '';
  const deprecation = isDeprecated(member) ? `@deprecated ${member.deprecationReason}` : '';
  return {
    coordinate,
    description,
    isDeprecated: isDeprecated(member),
    keys: {
      name: member.name.toLowerCase(),
      coordinate: coordinate.toLowerCase(),
      all: `${coordinate} ${description} ${deprecation}`.toLowerCase(),
    },
  };
}

function rankOf({ keys: { name, coordinate } }: SchemaEntry, words: string[]): number {
  const joined = words.join('');
  const tests = [
    name === joined || coordinate === joined || coordinate === words.join('.'),
    name.startsWith(joined),
    words.every((word) => name.includes(word)),
    words.every((word) => coordinate.includes(word)),
  ];
  return tests.includes(true) ? tests.indexOf(true) : tests.length;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().split(/\s+/).filter(Boolean);
}
