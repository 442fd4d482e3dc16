import { findField } from '@/lib/model/lookup';
import { addressOf } from '@/lib/operations/address';
import { valueText } from '@/lib/operations/batch/readByValues';
import { unlessUnreadable } from '@/lib/operations/execute';
import { listSourceOf, variantOfView } from '@/lib/operations/listSource';
import type { Page } from '@/lib/operations/loadPage';
import { loadRecord } from '@/lib/operations/loadRecord';
import type { Position } from '@/lib/operations/position';
import type { Row } from '@/lib/operations/rows';
import type { View } from '@/lib/operations/view';
import type { Json } from '@/lib/values/json';
import { own } from '@/lib/values/json';
import { isTextKind } from '@/lib/values/parseText';
import type { CollectionReader, PageReader } from './readPages';

/** Keys of these kinds come back exactly as they are stored, which a timestamp may not. */
const EXACT_KINDS = ['id', 'uuid', 'int', 'bigInt', 'decimal', 'date'];

/**
 * The pages of a view, each asked for as the rows after a key, which no insert or delete can shift. The rows with a
 * page's last key are left for the next, as more may share it. Undefined if the API cannot page so.
 */
export async function pagesByKey(
  source: CollectionReader,
  reader: PageReader,
  view: View,
  first: Page,
): Promise<AsyncGenerator<Page> | undefined> {
  const [field = ''] = source.collection.key;
  const after = (key: Json): View => ({
    ...view,
    filters: [...(view.filters ?? []), { field, operator: 'greaterThan', value: key }],
  });
  const opening = cut(first, field);
  if (!first.next || first.next.unordered || !opening || !canPageByKey(source, after(opening.key), field))
    return undefined;

  const start: Position = {
    ...first.next,
    offset: 0,
    pages: 0,
    seen: [],
    cursor: undefined,
    total: undefined,
  };
  const second = await reader.next(after(opening.key), start).catch(unlessUnreadable);
  if (!second || !(await followsOn(source, view, opening.held, second))) return undefined;

  return (async function* (): AsyncGenerator<Page> {
    yield { ...first, rows: opening.rows };
    let [page, current] = [second, after(opening.key)];
    while (page.next) {
      const parts = cut(page, field);
      yield parts ? { ...page, rows: parts.rows } : page;
      // A page that is all one key can only be left in the list's own way.
      if (parts) current = after(parts.key);
      page = await reader.next(current, parts ? start : page.next);
    }
    yield page;
  })();
}

function canPageByKey({ model, collection }: CollectionReader, view: View, name: string): boolean {
  const { type, sortable } = findField(collection, name) ?? {};
  const { server, local } = listSourceOf(model, collection, view);
  const [order = { field: name, direction: 'ascending' }] = server.sort;
  // A filter would pass over the rows whose key is null.
  const isUsable =
    type && !type.nullable && sortable && (EXACT_KINDS.includes(type.kind) || isTextKind(type.kind));
  const isFiltered = !local.filters.includes(view.filters?.at(-1) as (typeof local.filters)[number]);
  return Boolean(isUsable) && isFiltered && order.field === name && order.direction === 'ascending';
}

/** A page's rows before its last key, the key before that, and the first row that is held back. */
function cut({ rows, withheld }: Page, field: string): { rows: Row[]; key: Json; held: Row } | undefined {
  const last = valueText(own(rows.at(-1), field));
  const end = rows.findLastIndex((row) => valueText(own(row, field)) !== last) + 1;
  const [key = null, held] = [own(rows[end - 1], field), rows[end]];
  return key !== null && held && withheld === 0 ? { rows: rows.slice(0, end), key, held } : undefined;
}

/** Whether the filter agrees with the order: a server may sort ids as text and compare them as numbers. */
async function followsOn(
  source: CollectionReader,
  view: View,
  held: Row,
  { rows: [next] }: Page,
): Promise<boolean> {
  const { collection } = source;
  const [field = ''] = collection.key;
  if (valueText(own(next, field)) === valueText(own(held, field))) return true;
  const address = addressOf(collection, held, variantOfView(collection, view));
  const record = address && (await loadRecord(source, address, { fields: [] }).catch(unlessUnreadable));
  return record?.row === null;
}
