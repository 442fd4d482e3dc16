import { merged, nest, readPath } from '@/lib/model/places';
import type { Collection } from '@/lib/model/types';
import { digitsOf, isNumber, own } from '@/lib/values/json';
import { digitsIn } from '@/lib/values/numbers';
import { buildOperation } from './document';
import type { Reader } from './execute';
import { listSourceOf, pathThrough } from './listSource';
import { takesCriteriaOf } from './loadCount';
import { totalFrom } from './paging';
import type { View } from './view';

export interface ServerSum {
  /** How many rows the server added up. */
  count: number;
  /** Null where none of them has a value. */
  sum: string | null;
}

/** The server's own sum of a field over its part of a view. Undefined where it has none that is surely exact. */
export async function loadSum(
  { execute, model }: Reader,
  collection: Collection,
  view: View,
  field: string,
): Promise<ServerSum | undefined> {
  const { sums } = collection;
  const sumAt = own(sums?.fields, field);
  const source = listSourceOf(model, collection, view);
  if (!sums || !sumAt || source.outer.length > 0) return undefined;
  const { call = collection.list.call, countAt } = sums;
  if (!takesCriteriaOf(call, source)) return undefined;

  const steps = [{ call, values: merged(call.constants, source.variables) }];
  const selection = [...nest(countAt), ...nest(sumAt)];
  const { data, errors } = await execute(buildOperation('query', `Sum ${collection.id}`, steps, selection));
  const [count, sum] = [countAt, sumAt].map((at) => readPath(data, [...pathThrough(steps), ...at]));
  const total = totalFrom(count);
  if (errors?.length || total === null) return undefined;
  const digits = sum === null ? null : digitsIn(sum);
  // A bare number this large may have been a float on its way.
  const mayBeRounded = isNumber(sum) && Math.abs(Number(digitsOf(sum))) > Number.MAX_SAFE_INTEGER;
  return digits === undefined || mayBeRounded ? undefined : { count: Number(digitsOf(total)), sum: digits };
}
