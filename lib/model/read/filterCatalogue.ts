import { memoised } from '@/lib/values/memo';
import type { KeyedRows, TypeContext } from '../rows/keyedRows';
import type { RowLayout } from '../rows/rowLayout';
import { type Input, inputsOf, typeOf } from '../schema/graph';
import { withoutName } from '../sharedSpellings';
import type { FilterInput, FilterTable, Operators, Spellings } from '../types';
import { filterLogicOf } from './filterLogic';
import { filterOnlyFieldsOf } from './filterOnlyFields';
import { columnFiltersOf } from './filters';
import { relationFiltersOf } from './relationFilters';

/** What some inputs offer on the rows' own fields, and their name in the table if they offer anything. */
interface FilterOffer {
  name?: string;
  fields: Map<string, Operators>;
  /** The inputs that are about no column or relation, among which may be a search or an order. */
  rest: Input[];
}

/** Describes each filter input once, however many lists and other filters take it. */
class FilterCatalogue {
  readonly #table: FilterTable = { inputs: {}, spellings: [] };
  readonly #spellingIndexes = new Map<string, number>();
  readonly #names = new Map<string, string>();
  readonly #taken = new Set<string>();
  readonly #offers = new Map<string, FilterOffer>();
  /** The filters of related records that others lead to. */
  readonly #reached = new Map<string, { object: Input; target: KeyedRows }>();

  ofObject(object: Input, inputs: readonly Input[], layout: RowLayout): FilterOffer {
    // A condition object, unlike other filters, documents null as a test for null.
    const takesNull = object.name === 'condition';
    const name = this.#nameOf(object, layout);
    const offer =
      this.#offers.get(name) ?? this.#describe(name, inputs, layout, { isObject: true, takesNull });
    this.#offers.set(name, offer);
    return offer;
  }

  /** Among a list's other arguments, only those that are named after the rows' fields are filters. */
  ofArguments(inputs: readonly Input[], layout: RowLayout): FilterOffer {
    const name = this.#unused(layout.id);
    return this.#describe(name, inputs, layout, { isObject: false, takesNull: false });
  }

  table(layoutOf: (target: KeyedRows) => RowLayout): FilterTable {
    // The map grows as it is walked, which follows recursive filters without recursion.
    for (const { object, target } of this.#reached.values())
      this.ofObject(object, inputsOf(object), layoutOf(target));
    return this.#table;
  }

  #describe(
    name: string,
    inputs: readonly Input[],
    layout: RowLayout,
    { isObject, takesNull }: { isObject: boolean; takesNull: boolean },
  ): FilterOffer {
    const { relations, used } = relationFiltersOf(inputs, layout);
    const open = inputs.filter((input) => !used.has(input) || layout.filtered(input.name));
    const { fields, others: rest } = columnFiltersOf(open, layout, takesNull);
    const filterOnly = isObject ? filterOnlyFieldsOf(rest, layout) : [];
    if (fields.size + relations.length + filterOnly.length === 0) return { fields, rest };

    const input: FilterInput = { collection: layout.id, fields: {}, ...(isObject && filterLogicOf(inputs)) };
    for (const [field, operators] of fields) input.fields[field] = this.#share(operators, field);
    for (const { field, operators, type } of filterOnly) {
      input.fields[field] = this.#share(operators, field);
      input.filterOnly = { ...input.filterOnly, [field]: type };
    }
    if (relations.length > 0) {
      input.relations = Object.fromEntries(
        relations.map(({ field, spellings, object, target }) => {
          const shared = this.#share(spellings, field);
          return [field, object ? [shared, this.#reach(object, target)] : [shared]];
        }),
      );
    }
    this.#taken.add(name);
    this.#table.inputs[name] = input;
    return { name, fields, rest };
  }

  #reach(object: Input, target: KeyedRows): string {
    const name = this.#nameOf(object, target);
    if (!this.#reached.has(name)) this.#reached.set(name, { object, target });
    return name;
  }

  /** One input type can serve several collections, and means something else for each. */
  #nameOf(object: Input, { id }: KeyedRows): string {
    const type = typeOf(object).name;
    const name = this.#names.get(`${type} ${id}`) ?? this.#unused(type);
    this.#names.set(`${type} ${id}`, name);
    this.#taken.add(name);
    return name;
  }

  #unused(name: string): string {
    return this.#taken.has(name) ? `${name} ${this.#taken.size}` : name;
  }

  #share(spellings: Spellings, field: string): number {
    const shared = withoutName(spellings, field);
    const key = JSON.stringify(shared);
    const index = this.#spellingIndexes.get(key) ?? this.#table.spellings.push(shared) - 1;
    this.#spellingIndexes.set(key, index);
    return index;
  }
}

export const filterCatalogueOf = memoised((_schema: TypeContext) => new FilterCatalogue());
