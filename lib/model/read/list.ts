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
  isList,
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
import { filtersIn } from './filters';
import { type SortContext, sortingOf } from './sorting';

const FILTER_NAME = /^(where|filters?|filterby|conditions?|criteria|query|match)$|filter$/;
const OPTIONS_NAME =
  /^(paging|pagination|paginate|page|pager|slice|offset|cursor|options?|input|params|args|request|search|data)$|^(pag(e|ing|ination)|list|query)\w+/;
const SEARCHES =
  vocabulary(`search q searchterm searchtext searchquery searchstring keyword keywords term fulltext
  query text`);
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
    if (takesPaging(input, layout)) return true;
    if (layout.shape.named(input.name)) return false;
    return FILTER_NAME.test(name) || OPTIONS_NAME.test(name);
  });
  const pagingHolders = holders.filter(
    (holder) => !isFilterHolder(holder) || firstNamed(holder.inputs, PAGING_SIGNS),
  );
  const paging = pagingOf(pagingHolders, shape, layout.shape);
  const paged = placesOf(paging);

  const usable = holders.filter((holder) => isUsable(holder, paged));
  const { filters, filterHolder } = bestFilters(usable, layout, paged);
  const open = usable.filter((holder) => holder === filterHolder || !isFilterHolder(holder));
  const order = sortingOf(open, sortContextOf(layout, filters));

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
    allOfAt: filterHolder && allOfPlace(filterHolder),
    searchAt: searchPlace(open, layout),
    sorting: order && {
      ...order.sorting,
      ...(isOrderRequired && { fallback: order.sorting.terms[0]?.ascending }),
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

/** Flat arguments, and the richest filter object: an API that has two often refuses both at once. */
function bestFilters(
  holders: Holder[],
  layout: RowLayout,
  paged: Place[],
): { filters: FieldFilter[]; filterHolder?: Holder } {
  const offers = holders.map((holder) => {
    const inputs = holder.inputs.filter(
      ({ name }) => !paged.some((place) => isSamePlace(place, [...holder.at, name])),
    );
    return { holder, filters: filtersIn({ ...holder, inputs }, layout) };
  });
  const [best] = ranked(
    offers.filter(({ holder }) => isFilterHolder(holder)),
    ({ filters }) => [-filters.reduce((count, { operators }) => count + Object.keys(operators).length, 0)],
  );
  const flat = offers.filter(({ holder }) => !isFilterHolder(holder)).flatMap(({ filters }) => filters);
  return { filters: [...(best?.filters ?? []), ...flat], filterHolder: best?.holder };
}

function allOfPlace({ at, inputs }: Holder): Place | undefined {
  const allOf = firstNamed(inputs, ['and']);
  const isOfSameFilter =
    allOf &&
    inputs.every(
      (input) =>
        input === allOf ||
        /^_?(or|not)$/i.test(input.name) ||
        inputsOf(allOf).some(({ name }) => name === input.name),
    );
  return allOf && isList(allOf) && isOfSameFilter ? [...at, allOf.name] : undefined;
}

function searchPlace(holders: Holder[], layout: RowLayout): Place | undefined {
  const texts = holders.flatMap(({ at, inputs }) =>
    inputs
      .filter(
        (input) => isSingleLeaf(input) && typeOf(input).name === 'String' && !layout.shape.named(input.name),
      )
      .filter((input) => !isRequired(input))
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
