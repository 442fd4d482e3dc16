import { findField } from '@/lib/model/lookup';
import { operandOf } from '@/lib/model/operators';
import { asScalar, merged, valueAt, withValue } from '@/lib/model/places';
import type { Collection, List, OperatorSpelling, Place } from '@/lib/model/types';
import { isObject, type Json, type Value, type Variables } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import { plainTextOf } from './rows';
import type { Criteria, Filter, Sort } from './view';

export interface SpelledCriteria {
  /** The arguments that choose the rows, without those that order them. */
  variables: Variables;
  server: Criteria;
  local: Criteria;
}

/** Spells as much of the criteria as a list's arguments can say, and leaves the rest to be done locally. */
export function spellCriteria(
  collection: Collection,
  list: List,
  base: Variables,
  { filters = [], search = '', sort = [] }: Partial<Criteria>,
): SpelledCriteria {
  const server: Criteria = { filters: [], search: '', sort: [] };
  const local: Criteria = { filters: [], search: '', sort: [] };
  let variables = base;

  for (const filter of filters) {
    const narrowed = withFilter(list, variables, filter);
    (narrowed ? server : local).filters.push(filter);
    variables = narrowed ?? variables;
  }

  const text = search.trim();
  if (text !== '') {
    const narrowed = withSearch(collection, list, variables, text);
    (narrowed ? server : local).search = text;
    variables = narrowed ?? variables;
  }

  const canSort = sort.every((term) => termOf(list, term)) && (list.sorting?.multiple || sort.length < 2);
  (canSort ? server : local).sort = sort;
  return { variables, server, local };
}

/** The arguments for an order, with ties broken by `tieBreakers` as far as the list allows. */
export function spellOrder(list: List, sort: Sort[], tieBreakers: string[]): Variables {
  const unsorted = tieBreakers.filter((field) => !sort.some((term) => term.field === field));
  const wanted = [...sort, ...unsorted.map((field): Sort => ({ field, direction: 'ascending' }))];
  const terms = wanted.flatMap((term) => [termOf(list, term)].filter((order) => order !== undefined));
  return terms.slice(0, list.sorting?.multiple ? undefined : 1).reduce<Variables>(merged, {});
}

function termOf(list: List, { field, direction }: Sort): Variables | undefined {
  return list.sorting?.terms.find((term) => term.field === field)?.[direction];
}

/** Without a search argument, the label is searched: the server sees every row, and this side only some. */
function withSearch(
  collection: Collection,
  list: List,
  base: Variables,
  text: string,
): Variables | undefined {
  if (list.searchAt) return withValue(base, list.searchAt, text);
  const label = collection.labelField && findField(collection, collection.labelField);
  return label ? withFilter(list, base, { field: label.name, operator: 'contains', value: text }) : undefined;
}

function withFilter(list: List, base: Variables, filter: Filter): Variables | undefined {
  for (const { field, at, operators } of list.filters) {
    const spelling = field === filter.field ? operators[filter.operator] : undefined;
    const operand = spelling && operandFor(filter, spelling);
    if (!spelling || operand === undefined) continue;

    const { caseless } = spelling;
    const put = (root: Variables, filterAt: Place): Variables => {
      const spelled = withValue(root, [...filterAt, ...spelling.at], operand);
      return caseless ? withValue(spelled, [...filterAt, caseless.name], caseless.value) : spelled;
    };
    const place = [...at, ...spelling.at];
    const { allOfAt } = list;
    const holder = allOfAt?.slice(0, -1) ?? [];
    const isInHolder = allOfAt && holder.every((step, index) => step === at[index]);
    // Some servers read only the first operator that a field is given.
    if (isInHolder && valueAt(base, place.slice(0, holder.length + 1)) !== undefined) {
      return merged(base, put({}, [...allOfAt, 0, ...at.slice(holder.length)]));
    }
    if (isVacant(base, place)) return put(base, at);
  }
  return undefined;
}

function isVacant(value: Value | undefined, [step, ...rest]: Place): boolean {
  if (value === undefined) return true;
  return step !== undefined && isObject(value) && isVacant(valueAt(value, [step]), rest);
}

/** Undefined where there is nothing to compare with: many servers take a null or `[]` for "no filter". */
function operandFor(
  { operator, value }: Filter,
  { constant, wrap, scalar }: OperatorSpelling,
): Value | undefined {
  if (operandOf(operator) === 'none') return constant;
  const items = operandOf(operator) === 'many' && Array.isArray(value) ? value : [value ?? null];
  const operands = items.map(comparable);
  const [first] = operands;
  if (first === undefined || operands.includes(null)) return undefined;
  if (operandOf(operator) === 'many' || wrap === 'list')
    return operands.map((item) => asScalar(item, scalar));
  if (!wrap) return asScalar(first, scalar);
  return wrap.replace('_', () => (plainTextOf(first) ?? '').replace(/[\\%_]/g, '\\$&'));
}

function comparable(value: Json): Json {
  return isReference(value) ? (Object.values(value.key)[0] ?? null) : value;
}
