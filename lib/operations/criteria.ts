import { findField } from '@/lib/model/lookup';
import { merged, withValue } from '@/lib/model/places';
import type { Collection, Model, StoredList } from '@/lib/model/types';
import { invalidInput } from '@/lib/values/failure';
import { humanise } from '@/lib/values/humanise';
import type { Variables } from '@/lib/values/json';
import { isRelated, testsOf } from './filters/filter';
import { nameSearchesOf } from './filters/nameSearch';
import { type FilterScope, scopeOfList } from './filters/scope';
import { spellFilter } from './filters/spellFilter';
import type { Criteria, Filter, Sort } from './view';

export interface SpelledCriteria {
  /** The arguments that choose the rows, without those that order them. */
  variables: Variables;
  server: Criteria;
  local: Criteria;
}

/**
 * Spells as much of the criteria as a list's arguments can say, and leaves the rest to be done locally.
 * Throws for a filter that can be applied in neither place.
 */
export function spellCriteria(
  model: Model,
  collection: Collection,
  list: StoredList,
  base: Variables,
  { filters = [], search = '', sort = [] }: Partial<Criteria>,
): SpelledCriteria {
  const server: Criteria = { filters: [], search: '', sort: [] };
  const local: Criteria = { filters: [], search: '', sort: [] };
  const scope = scopeOfList(model, list);
  let variables = base;

  for (const filter of filters) {
    const narrowed = spellFilter(model, scope, variables, filter);
    if (!narrowed) checkIsLocal(collection, filter);
    (narrowed ? server : local).filters.push(filter);
    variables = narrowed ?? variables;
  }

  const text = search.trim();
  if (text !== '') {
    const narrowed = list.searchAt
      ? withValue(variables, list.searchAt, text)
      : withNameSearch(model, scope, variables, nameSearchesOf(collection, text));
    (narrowed ? server : local).search = text;
    variables = narrowed ?? variables;
  }

  const canSort = sort.every((term) => termOf(list, term)) && (list.sorting?.multiple || sort.length < 2);
  (canSort ? server : local).sort = sort;
  return { variables, server, local };
}

/** The arguments for an order, with ties broken by `tieBreakers` as far as the list allows. */
export function spellOrder(list: StoredList, sort: Sort[], tieBreakers: string[]): Variables {
  const unsorted = tieBreakers.filter((field) => !sort.some((term) => term.field === field));
  const wanted = [...sort, ...unsorted.map((field): Sort => ({ field, direction: 'ascending' }))];
  const terms = wanted.flatMap((term) => [termOf(list, term)].filter((order) => order !== undefined));
  return terms.slice(0, list.sorting?.multiple ? undefined : 1).reduce<Variables>(merged, {});
}

function termOf(list: StoredList, { field, direction }: Sort): Variables | undefined {
  return list.sorting?.terms.find((term) => term.field === field)?.[direction];
}

/** Without a search argument, the label is searched: the server sees every row, and this side only some. */
function withNameSearch(
  model: Model,
  scope: FilterScope,
  base: Variables,
  ways: Filter[][],
): Variables | undefined {
  const spelled = ways.map((filters) =>
    filters.reduce<Variables | undefined>(
      (sofar, filter) => sofar && spellFilter(model, scope, sofar, filter),
      base,
    ),
  );
  return spelled.find(Boolean);
}

/** Loaded rows hold neither their related records nor the fields that only a filter has. */
function checkIsLocal(collection: Collection, filter: Filter): void {
  const tests = testsOf(filter);
  const unread = tests.find((test) => isRelated(test) || !findField(collection, test.field));
  if (!unread) return;
  const way = tests.length > 1 ? 'in this any-of group' : 'in this way';
  throw invalidInput(
    `This API cannot filter ${collection.name.toLowerCase()} by ${humanise(unread.field)} ${way}.`,
  );
}
