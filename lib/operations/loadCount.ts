import { firstPageOf } from '@/lib/model/paging';
import { merged, nest, readPath } from '@/lib/model/places';
import type { Call, Collection, Model } from '@/lib/model/types';
import { withPage } from '@/lib/model/withPage';
import { buildOperation } from './document';
import type { Execute } from './execute';
import { type ListSource, listSourceOf, missingArguments, pathThrough } from './listSource';
import type { Total } from './paging';
import { totalFrom } from './paging';
import type { View } from './view';

/** How many rows the server's part of a view matches, or null where the API does not say. */
export async function loadCount(
  execute: Execute,
  model: Model,
  collection: Collection,
  view: View = {},
): Promise<Total | null> {
  if (missingArguments(collection, view).length > 0) return null;
  const source = listSourceOf(model, collection, view);
  const { call, totalAt, paging, sorting } = source.list;
  if (!totalAt) return countSeparately(execute, collection, source);

  const oneRow = withPage({}, paging, { offset: 0, size: 1, firstPage: firstPageOf(paging) });
  const values = [sorting?.fallback ?? {}, oneRow].reduce(merged, source.variables);
  const steps = [...source.outer, { call, values }];
  const { data } = await execute(buildOperation('query', `Count ${collection.id}`, steps, nest(totalAt)));
  return totalFrom(readPath(data, [...pathThrough(steps), ...totalAt]));
}

/** Asks the collection's count query, provided that it takes every argument that chooses the rows. */
export async function countSeparately(
  execute: Execute,
  { id, count }: Collection,
  source: ListSource,
): Promise<Total | null> {
  if (!count || source.outer.length > 0) return null;
  const { call, totalAt } = count;
  if (!takesCriteriaOf(call, source)) return null;

  const steps = [{ call, values: merged(call.constants, source.variables) }];
  const { data } = await execute(buildOperation('query', `Count ${id}`, steps, nest(totalAt)));
  return totalFrom(readPath(data, [...call.path, ...totalAt]));
}

/** Whether a call takes every argument that chooses the source's rows, just as their list does. */
export function takesCriteriaOf(call: Call, { list, variables }: ListSource): boolean {
  return Object.entries(variables).every(
    ([name, value]) =>
      bare(call.arguments[name]) === bare(list.call.arguments[name]) || JSON.stringify(value) === '{}',
  );
}

function bare(type: unknown): string {
  return String(type).replace(/!$/, '');
}
