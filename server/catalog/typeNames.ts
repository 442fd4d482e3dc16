import pluralize from 'pluralize';
import type { Table } from './model';
import { camelCase, Namespace, pascalCase, wordsOf } from './names';

/** The types that go with a table's or an enum's own, by what they add to its name. */
const TABLE_TYPES = [
  '',
  'Connection',
  'Edge',
  'Filter',
  'ListFilter',
  'OrderBy',
  'CreateInput',
  'Patch',
  'ChangeEvent',
];
const VALUE_TYPES = ['', 'Filter', 'ListFilter'];

const SCALARS = 'String Boolean Int Float BigInt Decimal UUID Date Time DateTime LocalDateTime JSON File';
const OTHERS = 'Query Mutation Subscription ID Upload PageInfo SortDirection ChangeAction';
const RESERVED = new Set(`${SCALARS} ${OTHERS}`.split(' '));

interface Named {
  schema: string;
  name: string;
}

/** Gives out the names that the whole GraphQL schema shares: those of types and of root fields. */
export class TypeNames {
  // Root fields are kept with a leading dot, as they may be spelled like a type.
  readonly #names = new Namespace([
    ...SCALARS.split(' ').flatMap((scalar) => VALUE_TYPES.map((ending) => scalar + ending)),
    ...RESERVED,
  ]);

  forTable(table: Named): Pick<Table, 'typeName' | 'singular' | 'plural'> & { collided: boolean } {
    const words = qualifiedWords(table);
    const last = pluralize.singular(words.pop() ?? '') || 's';
    const [one, many] = [
      [...words, last],
      [...words, pluralize.plural(last)],
    ];
    const singular = camelCase(one);
    const plural = camelCase(many) === singular ? `${singular}List` : camelCase(many);
    // `files` is too common a table to be left with `File_2`.
    const typeName = pascalCase(RESERVED.has(pascalCase(one)) ? [...one, 'record'] : one);

    const suffix = this.#names.claimFamily((suffix) => [
      ...TABLE_TYPES.map((ending) => typeName + suffix + ending),
      `.${singular}${suffix}`,
      `.${plural}${suffix}`,
    ]);
    return {
      typeName: typeName + suffix,
      singular: singular + suffix,
      plural: plural + suffix,
      collided: suffix !== '',
    };
  }

  forEnum(type: Named): string {
    const name = pascalCase(qualifiedWords(type));
    return name + this.#names.claimFamily((suffix) => VALUE_TYPES.map((ending) => name + suffix + ending));
  }
}

/** Names outside `public` always carry their schema, so that adding a schema renames nothing. */
function qualifiedWords({ schema, name }: Named): string[] {
  return schema === 'public' ? wordsOf(name) : [...wordsOf(schema), ...wordsOf(name)];
}
