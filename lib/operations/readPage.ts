import { identifyingFields } from '@/lib/model/lookup';
import { isTypeCondition, merged, nest, readPath } from '@/lib/model/places';
import type { Collection, Field, Selection } from '@/lib/model/types';
import { withPage } from '@/lib/model/withPage';
import type { Json } from '@/lib/values/json';
import { spellOrder } from './criteria';
import { buildOperation } from './document';
import { type BuiltOperation, type Execute, ReadFailure } from './execute';
import { type ListSource, pathThrough } from './listSource';
import { selectPaging, smallerSize } from './paging';
import type { Position } from './position';
import { selectRow } from './rows';
import { type RowsRead, readTolerantly } from './tolerantRead';

export interface PageRequest {
  collection: Collection;
  source: ListSource;
  fields: Field[];
  position: Position;
  withTotal: boolean;
}

export interface PageRead extends RowsRead {
  /** The answer of the list's own field. */
  list: Json;
  /** As it had to be changed for the server to accept it. */
  position: Position;
}

export function pageOperation(
  request: PageRequest,
  ofRow: Selection = selectRow(request.fields),
): BuiltOperation {
  const { collection, source, position, withTotal } = request;
  const { list, outer, server, variables } = source;
  const order = spellOrder(list, server.sort, position.unordered ? [] : collection.key);
  const values = [order, withPage({}, list.paging, position)].reduce(merged, variables);
  const chosen = list.sorting?.fallback && Object.keys(order).length === 0 ? list.sorting.fallback : {};
  const selection: Selection = [
    ...(list.itemsAt.some(isTypeCondition) ? ['__typename'] : []),
    ...nest([...list.itemsAt, ...list.rowAt], ofRow),
    ...selectPaging(list.paging, list.itemsAt),
    ...(withTotal && list.totalAt ? nest(list.totalAt) : []),
  ];
  const steps = [...outer, { call: list.call, values: merged(chosen, values) }];
  return buildOperation('query', `List ${collection.id}`, steps, selection);
}

/** One page, asking for less until the server agrees: fewer rows, fewer fields, no total, no order of ours. */
export async function readPage(execute: Execute, request: PageRequest): Promise<PageRead> {
  const { collection, source, position } = request;
  const listAt = [...pathThrough(source.outer), ...source.list.call.path];
  const canShrink = source.list.paging.sizeAt !== undefined;
  try {
    const read = await readTolerantly(execute, {
      operationFor: (selection) => pageOperation(request, selection),
      itemsAt: [...listAt, ...source.list.itemsAt],
      rowAt: source.list.rowAt,
      essential: request.fields.filter(({ name }) => identifyingFields(collection).includes(name)),
      wanted: request.fields,
      isFatal: (errors) => canShrink && smallerSize(errors, position.size) !== undefined,
    });
    return { ...read, position, list: readPath(read.answer.data, listAt) ?? null };
  } catch (error) {
    const lesser = error instanceof ReadFailure && lesserRequest(request, error);
    if (!lesser) throw error;
    const read = await readPage(execute, lesser);
    if (read.position.size === position.size || read.fields.length === request.fields.length) return read;
    // Fields had to go in the end, so it may have been they, and not the rows, that cost too much.
    const retried = await readPage(execute, { ...request, fields: read.fields });
    return { ...retried, failed: [...read.failed, ...retried.failed] };
  }
}

function lesserRequest(request: PageRequest, { errors }: ReadFailure): PageRequest | undefined {
  const { collection, source, position } = request;
  const size = source.list.paging.sizeAt && smallerSize(errors, position.size);
  if (size) return { ...request, position: { ...position, size } };
  if (request.withTotal && source.list.totalAt) return { ...request, withTotal: false };
  const isOrderedByKey = source.list.sorting?.terms.some(({ field }) => collection.key.includes(field));
  // Changing the order after the first page would lose and repeat rows.
  if (isOrderedByKey && position.pages === 0 && !position.unordered) {
    return { ...request, position: { ...position, unordered: true } };
  }
  return undefined;
}
