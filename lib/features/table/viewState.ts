import type { Question } from '@/lib/features/figures/figures';
import type { Variant } from '@/lib/operations/address';
import type { Key } from '@/lib/operations/rows';
import type { Criteria, Parent, Sort } from '@/lib/operations/view';
import { parseExact, stringifyExact } from '@/lib/values/exactJson';
import { invalidInput } from '@/lib/values/failure';
import { isEmpty, isObject, type Json, type JsonObject } from '@/lib/values/json';
import { filtersFromJson, filterToJson } from './filterJson';

/** A record that is open. One with no key is new: blank, a copy of a record, or made again from a change that deleted it. */
export type OpenRecord = { variant?: Variant } & (
  | { key: Key }
  | { key: null; copyOf?: Key; restores?: string }
);

/** All that a collection's view shows, as it is kept in the URL. */
export interface ViewState extends Criteria {
  columns?: string[];
  arguments?: JsonObject;
  parent?: Parent;
  /** The language to show, where records hold a list of translations. Any other language is among `arguments`. */
  language?: string;
  /** What the summary above the table answers, where it is open. */
  summary?: Question;
  /** The record in the side panel. One with no key is being created. */
  record?: OpenRecord;
}

export function parametersOf(view: Partial<ViewState>): Record<string, string> {
  const { search, filters = [], sort = [], record } = view;
  const json = (value: unknown): string | undefined => (value ? stringifyExact(value) : undefined);
  const parameters = {
    search,
    filter: json(filters.length > 0 && filters.map(filterToJson)),
    sort: sort.map(({ field, direction }) => (direction === 'descending' ? `-${field}` : field)).join(),
    columns: view.columns?.join(),
    arguments: json(view.arguments),
    parent: json(view.parent),
    language: view.language,
    summary: json(view.summary),
    record: record && (json(record.key) ?? 'new'),
    copy: json(record?.key === null && record.copyOf),
    restores: record?.key === null ? record.restores : undefined,
    variant: json(!isEmpty(record?.variant) && record?.variant),
  };
  return Object.fromEntries(
    Object.entries(parameters).filter((entry): entry is [string, string] => !!entry[1]),
  );
}

/** Throws for a damaged link: to drop a filter from it would show more rows than its sender meant. */
export function viewStateFrom(parameters: URLSearchParams): ViewState {
  function read<T>(name: string, convert: (json: Json) => T | undefined): T | undefined {
    const text = parameters.get(name);
    if (!text) return undefined;
    try {
      const value = convert(parseExact(text));
      if (value !== undefined) return value;
    } catch {
      // Reported below, like any other damage.
    }
    throw invalidInput(`This link is damaged: its “${name}” cannot be read.`);
  }

  const listed = (name: string): string[] | undefined => parameters.get(name)?.split(',').filter(Boolean);
  const isNew = parameters.get('record') === 'new';
  const key = isNew ? undefined : read('record', asObject);
  const [variant, restores] = [read('variant', asObject), parameters.get('restores') ?? undefined];
  return {
    search: parameters.get('search') ?? '',
    filters: read('filter', filtersFromJson) ?? [],
    sort: listed('sort')?.map(sortFrom) ?? [],
    columns: listed('columns'),
    arguments: read('arguments', asObject),
    parent: read('parent', asParent),
    language: parameters.get('language') ?? undefined,
    summary: read('summary', asQuestion),
    record: isNew
      ? { key: null, copyOf: read('copy', asObject), restores, variant }
      : key && { key, variant },
  };
}

function sortFrom(term: string): Sort {
  return { field: term.replace(/^-/, ''), direction: term.startsWith('-') ? 'descending' : 'ascending' };
}

function asObject(json: Json): JsonObject | undefined {
  return isObject(json) ? json : undefined;
}

function asParent(json: Json): Parent | undefined {
  const { collection, relation, key, variant = {} } = asObject(json) ?? {};
  const isWhole =
    typeof collection === 'string' && typeof relation === 'string' && isObject(key) && isObject(variant);
  return isWhole ? { collection, relation, key, variant } : undefined;
}

function asQuestion(json: Json): Question | undefined {
  const { sumOf, by } = asObject(json) ?? {};
  const { field, byMonth } = asObject(by ?? null) ?? {};
  return {
    sumOf: typeof sumOf === 'string' ? sumOf : undefined,
    by: typeof field === 'string' ? { field, byMonth: byMonth === true } : undefined,
  };
}
