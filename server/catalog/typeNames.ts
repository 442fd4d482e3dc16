import pluralize from 'pluralize';
import { BULK_MUTATIONS, HELPER_TYPES, type Helper, MINOR_HELPER_TYPES, type Table } from './model';
import { camelCase, Namespace, pascalCase, wordsOf } from './names';

/** In a table's comment, this chooses its name. */
const CHOSEN_NAME = /^@graphdeck-name +(\S+) *$/m;

/** The types that go with a scalar's or an enum's own, by what they add to its name. */
const VALUE_TYPES = ['', 'Filter', 'ListFilter'];

const SCALARS = 'String Boolean Int Float BigInt Decimal UUID Date Time DateTime LocalDateTime JSON File';
const OTHERS =
  'Query Mutation Subscription ID Upload PageInfo SortDirection ChangeAction GroupByValue GroupByPeriod';
const RESERVED = new Set([
  ...SCALARS.split(' ').flatMap((scalar) => VALUE_TYPES.map((ending) => scalar + ending)),
  ...OTHERS.split(' '),
]);

type OwnNames = Pick<Table, 'typeName' | 'singular' | 'plural'>;

interface Named {
  schema: string;
  name: string;
  description: string | null;
}

/** Gives out the names that the whole GraphQL schema shares: those of types and of root fields. */
export class TypeNames {
  // Root fields are kept with a leading dot, as they may be spelled like a type.
  readonly #names = new Namespace(RESERVED);

  forTable(table: Named): OwnNames & { collided: boolean } {
    const chosen = chosenNameOf(table);
    const words = chosen ? wordsOf(chosen) : qualifiedWords(table);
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
      typeName + suffix,
      ...['create', 'update'].map((verb) => `.${verb}${typeName}${suffix}`),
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

  /** One whose name a table has is set apart: beside `charge_filters`, the filter of `charges` is `Charge_Filter`. */
  forHelpers({ typeName }: OwnNames, endings: readonly Helper[] = HELPER_TYPES): Partial<Table['names']> {
    const nameFor = (ending: string): string =>
      this.#names.claim(this.#names.has(typeName + ending) ? `${typeName}_${ending}` : typeName + ending);
    return Object.fromEntries(endings.map((ending) => [ending, nameFor(ending)]));
  }

  forMinorHelpers(table: OwnNames): Partial<Table['names']> {
    const plural = table.plural.replace(/^./, (letter) => letter.toUpperCase());
    const mutations = BULK_MUTATIONS.map((verb) => [verb, this.#names.claim(`.${verb}${plural}`).slice(1)]);
    return { ...this.forHelpers(table, MINOR_HELPER_TYPES), ...Object.fromEntries(mutations) };
  }

  forEnum(type: Named): string {
    const name = pascalCase(qualifiedWords(type));
    return name + this.#names.claimFamily((suffix) => VALUE_TYPES.map((ending) => name + suffix + ending));
  }
}

export function chosenNameOf({ description }: Named): string | undefined {
  return CHOSEN_NAME.exec(description ?? '')?.[1];
}

/** Names outside `public` always carry their schema, so that adding a schema renames nothing. */
function qualifiedWords({ schema, name }: Named): string[] {
  return schema === 'public' ? wordsOf(name) : [...wordsOf(schema), ...wordsOf(name)];
}
