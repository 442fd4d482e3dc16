import { traitsOf } from '@/lib/values/kinds';
import { memoised } from '@/lib/values/memo';
import { folded } from '@/lib/values/words';
import { firstNamed, vocabulary } from '../names';
import { merged } from '../places';
import { draftReadArguments } from '../rows/drafts';
import { pagingOf, placesOf } from '../rows/paging';
import type { RowLayout } from '../rows/rowLayout';
import { variantSlotsOf, withVariantSlots } from '../rows/variants';
import {
  callOf,
  type Input,
  inputsOf,
  isLeaf,
  isOneOf,
  isRequired,
  isSingleLeaf,
  type RootField,
  typeOf,
} from '../schema/graph';
import { type Holder, holdersOf, isSamePlace, startsWith } from '../schema/holders';
import type { ListShape } from '../schema/listShape';
import type { TypeCatalogue } from '../schema/namedTypes';
import { ranked } from '../schema/ranking';
import { requirementsOf } from '../schema/requirements';
import type { FieldFilter, List, Place } from '../types';
import { filterCatalogueOf } from './filterCatalogue';
import { SEARCHES } from './filterOnlyFields';
import { hiddenDraftsOf } from './hiddenDrafts';
import { type SortContext, sortingOf } from './sorting';

const FILTER_NAME = /^(where|filters?|filterby|conditions?|criteria|query|match)$|filter$/;
const OPTIONS_NAME =
  /^(paging|pagination|paginate|page|pager|slice|offset|cursor|options?|input|params|args|request|search|data)$|^(pag(e|ing|ination)|list|query)\w+/;
const PAGING_SIGNS = vocabulary('limit take offset skip perpage pagesize');

/** Everything about how one field lists its rows. */
export function listOf(
  root: Pick<RootField, 'path' | 'field'>,
  shape: ListShape,
  layout: RowLayout,
  types: TypeCatalogue,
): List {
  const { field } = root;
  const holders = holdersOf(field, 2, (input, parent) => {
    const name = folded(input.name);
    if (isFilterHolder(parent) || /Unique/.test(typeOf(input).name)) return false;
    const isNamedSo = !layout.shape.named(input.name) && (FILTER_NAME.test(name) || OPTIONS_NAME.test(name));
    return isNamedSo || takesPaging(input, layout);
  });
  const pagingHolders = holders.filter(
    (holder) => !isFilterHolder(holder) || firstNamed(holder.inputs, PAGING_SIGNS),
  );
  const paging = pagingOf(pagingHolders, shape, layout.shape);
  const paged = placesOf(paging);

  const usable = holders.filter((holder) => isUsable(holder, paged));
  const { filters, filterArguments, chosen, others } = bestFilters(usable, layout, paged);
  const order = sortingOf(others, sortContextOf(layout, filters));

  const withoutOrder = requirementsOf(field.args, paged);
  const isOrderRequired = withoutOrder.unmet.some(({ at }) =>
    order?.places.some((place) => startsWith(at, place)),
  );
  const { constants, unmet } = isOrderRequired
    ? requirementsOf(field.args, [...paged, ...(order?.places ?? [])])
    : withoutOrder;
  const asked = field.args.filter(({ name }) => unmet.some(({ at }) => at[0] === name));

  return {
    call: withVariantSlots(
      callOf(root, merged(constants, draftReadArguments(field, layout.shape))),
      variantSlotsOf(field, layout),
    ),
    requiredArguments: asked.map((input) => {
      const argument = types.inputField(input);
      return { ...argument, type: { ...argument.type, nullable: false } };
    }),
    itemsAt: shape.itemsAt,
    rowAt: shape.rowAt,
    totalAt: shape.totalAt,
    paging,
    filters,
    filterArguments,
    hiddenDrafts: hiddenDraftsOf(field, chosen, layout.shape),
    searchAt: searchPlace(others, layout),
    sorting: order && {
      ...order.sorting,
      ...(isOrderRequired && {
        fallback: order.sorting.terms[0]?.ascending ?? order.sorting.terms[0]?.descending,
      }),
    },
  };
}

/** Whatever it is called, an object with a `skip` or a `pageSize` holds the list's options. */
function takesPaging(input: Input, { shape }: RowLayout): boolean {
  const sign = firstNamed(inputsOf(input).filter(isSingleLeaf), PAGING_SIGNS);
  return sign !== undefined && !shape.named(sign.name);
}

function isFilterHolder({ chain }: Holder): boolean {
  const input = chain.at(-1);
  return input !== undefined && FILTER_NAME.test(folded(input.name));
}

/** An optional object cannot be used for one of its inputs while another that it requires has no value. */
function isUsable({ at, chain }: Holder, paged: Place[]): boolean {
  return chain.every((input, index) => {
    const isAlwaysSent = chain.slice(0, index + 1).every(isRequired);
    const isPaged = ({ name }: Input): boolean =>
      paged.some((place) => startsWith(place, [...at.slice(0, index + 1), name]));
    return !isOneOf(input) && (isAlwaysSent || inputsOf(input).filter(isRequired).every(isPaged));
  });
}

interface BestFilters extends Pick<List, 'filters' | 'filterArguments'> {
  /** The holders that may be filled together. */
  chosen: Holder[];
  /** The same, without the inputs of a filter object that are known to be filters. */
  others: Holder[];
}

/** Flat arguments, and the richest filter object: an API that has two often refuses both at once. */
function bestFilters(holders: Holder[], layout: RowLayout, paged: Place[]): BestFilters {
  const catalogue = filterCatalogueOf(layout.typeContext);
  const offers = holders.map((holder) => {
    const taken = paged
      .filter((place) => isSamePlace(place.slice(0, -1), holder.at))
      .map((place) => place.at(-1));
    const inputs = holder.inputs.filter(({ name }) => !taken.includes(name));
    const object = isFilterHolder(holder) ? holder.chain.at(-1) : undefined;
    const offer = object ? catalogue.ofObject(object, inputs, layout) : catalogue.ofArguments(inputs, layout);
    return { holder, ...offer };
  });
  const [best] = ranked(
    offers.filter(({ holder }) => isFilterHolder(holder)),
    ({ fields }) => [
      -[...fields.values()].reduce((count, operators) => count + Object.keys(operators).length, 0),
    ],
  );
  const open = offers.filter((offer) => offer === best || !isFilterHolder(offer.holder));
  const used = [...(best ? [best] : []), ...offers.filter(({ holder }) => !isFilterHolder(holder))];
  return {
    filters: used.flatMap(({ holder: { at }, fields }) =>
      [...fields].map(([field, operators]) => ({ field, at, operators })),
    ),
    filterArguments: used.flatMap(({ holder: { at }, name }) => (name ? { at, input: name } : [])),
    chosen: open.map(({ holder }) => holder),
    others: open.map(({ holder, rest }) => (holder === best?.holder ? { ...holder, inputs: rest } : holder)),
  };
}

function searchPlace(holders: Holder[], layout: RowLayout): Place | undefined {
  const texts = holders.flatMap(({ at, inputs }) =>
    inputs
      .filter((input) => SEARCHES.includes(folded(input.name)) && !layout.shape.named(input.name))
      .filter((input) => isSingleLeaf(input) && typeOf(input).name === 'String' && !isRequired(input))
      .map(({ name }) => ({ name, at: [...at, name] })),
  );
  return firstNamed(texts, SEARCHES)?.at;
}

const sortableNamesOf = memoised((layout: RowLayout) =>
  layout.columns
    .filter(
      ({ type, member }) => !traitsOf(type.kind).isUnordered && isLeaf(member.field) && !member.recordOnly,
    )
    .map(({ name }) => name),
);

function sortContextOf(layout: RowLayout, filters: FieldFilter[]): SortContext {
  const names = sortableNamesOf(layout);
  const isGenerated = filters.filter(({ operators }) => Object.keys(operators).length > 2).length > 1;
  // What a generated API can filter by is what it stores, and so what it can sort by.
  const stored = new Set(filters.map(({ field }) => field));
  return { names, isGenerated, likelyNames: isGenerated ? names.filter((name) => stored.has(name)) : names };
}
