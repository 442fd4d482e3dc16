import { addressOf, addressText } from '@/lib/operations/address';
import type { Row } from '@/lib/operations/rows';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { counted } from '@/lib/values/counted';
import { type ReadOptions, readAll, type Scope } from './readAll';
import { RecordFinder } from './recordFinder';

/** The rows that an export or a bulk write is about: all that a table's view matches, or those selected in it. */
export interface RowScope {
  view: Scope;
  selected?: Row[];
}

/** An extent's rows as the server has them now, with these columns. */
export function readExtent(
  context: CollectionContext,
  { view, selected }: RowScope,
  columns: string[],
  observer: ReadOptions,
): AsyncIterable<Row[]> {
  return selected
    ? readAgain(context, selected, columns, observer)
    : readAll(context, { ...view, columns }, observer, view.columns);
}

export function isNarrowed({ filters = [], search = '', parent }: Scope): boolean {
  return filters.length > 0 || search.trim() !== '' || parent !== undefined;
}

export function widened({ columns, sort, arguments: variant }: Scope): Scope {
  return { columns, sort, arguments: variant };
}

async function* readAgain(
  context: CollectionContext,
  selected: Row[],
  columns: string[],
  { onProgress, onGap }: ReadOptions,
): AsyncGenerator<Row[]> {
  const addresses = selected.map((row) => addressOf(context.collection, row, context.variant));
  const found = await new RecordFinder(context, columns).find(
    addresses.filter((address) => address !== null),
    onProgress,
  );
  // A row with no key cannot be asked for, so it stays as the table has it.
  const records = addresses.map((address, index) =>
    address ? found.get(addressText(address)) : selected[index],
  );
  const rows = records.filter((record) => typeof record === 'object');
  yield rows;

  const gone = records.filter((record) => record === undefined).length;
  if (gone > 0) onGap(`${counted(gone, 'selected row')} can no longer be found.`);
  for (const trouble of new Set(records.filter((record) => typeof record === 'string'))) onGap(trouble);
  for (const name of columns) {
    if (rows.some((row) => !Object.hasOwn(row, name))) onGap(`The column ${name} could not be read.`);
  }
}
