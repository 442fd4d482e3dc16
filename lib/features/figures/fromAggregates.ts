import type { CollectionReader } from '@/lib/features/transfer/readPages';
import { findField } from '@/lib/model/lookup';
import { splitView } from '@/lib/operations/listSource';
import { loadCount } from '@/lib/operations/loadCount';
import { loadSum } from '@/lib/operations/loadSum';
import type { Filter, View } from '@/lib/operations/view';
import { digitsOf, type Json, own } from '@/lib/values/json';
import type { Group, Grouping, Question } from './figures';

/** Each value costs a few requests, so with more of them the rows are cheaper to read. */
const MAX_VALUES = 24;

/**
 * The groups as the server works them out, or undefined if it cannot. A field with few possible values is grouped by
 * asking for each in turn, which any API with a filter can answer. What does not add up to its total is not trusted.
 */
export async function groupsFromAggregates(
  source: CollectionReader,
  view: View,
  { sumOf, by }: Question,
): Promise<Group[] | undefined> {
  const values = by ? valuesOf(source, by) : [null];
  if (!values || (sumOf !== undefined && !own(source.collection.sums?.fields, sumOf))) return undefined;
  const total = await countOf(source, view);
  if (total === undefined) return undefined;

  const groups: Group[] = [];
  for (const value of values) {
    const narrowed = by ? withFilter(view, filterFor(by.field, value)) : view;
    const group = sumOf
      ? await summed(source, narrowed, sumOf)
      : await counted(source, narrowed, by ? undefined : total);
    if (!group) return undefined;
    if (group.count > 0) groups.push({ value, ...group });
  }
  return groups.reduce((all, { count }) => all + count, 0) === total ? groups : undefined;
}

/** The filter that leaves one group's rows. */
export function filterFor(field: string, value: Json): Filter {
  return value === null ? { field, operator: 'isNull' } : { field, operator: 'equals', value };
}

type Amounts = Omit<Group, 'value'>;

async function counted(source: CollectionReader, view: View, known?: number): Promise<Amounts | undefined> {
  const count = known ?? (await countOf(source, view));
  return count === undefined ? undefined : { count, filled: 0, sum: null };
}

async function summed(source: CollectionReader, view: View, field: string): Promise<Amounts | undefined> {
  const answer = isForServer(source, view)
    ? await loadSum(source, source.collection, view, field)
    : undefined;
  if (!answer) return undefined;
  const mayLack = answer.count > 0 && findField(source.collection, field)?.type.nullable;
  const filled = mayLack
    ? await countOf(source, withFilter(view, { field, operator: 'isNotNull' }))
    : answer.count;
  return filled === undefined
    ? undefined
    : { count: answer.count, filled, sum: filled > 0 ? answer.sum : null };
}

async function countOf(source: CollectionReader, view: View): Promise<number | undefined> {
  const { execute, model, collection } = source;
  const total = isForServer(source, view) ? await loadCount(execute, model, collection, view) : null;
  return total === null ? undefined : Number(digitsOf(total));
}

function isForServer({ model, collection }: CollectionReader, view: View): boolean {
  const { filters, search } = splitView(model, collection, view).local;
  return filters.length === 0 && search === '';
}

function valuesOf({ model, collection }: CollectionReader, { field }: Grouping): Json[] | undefined {
  const type = findField(collection, field)?.type;
  const members = type?.kind === 'enum' ? own(model.types.enums, type.name) : undefined;
  const values = type?.kind === 'boolean' ? [true, false] : members?.map(({ name }) => name);
  return values && values.length <= MAX_VALUES ? [...values, ...(type?.nullable ? [null] : [])] : undefined;
}

function withFilter(view: View, filter: Filter): View {
  return { ...view, filters: [...(view.filters ?? []), filter] };
}
