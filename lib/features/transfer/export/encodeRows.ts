import type { Row } from '@/lib/operations/rows';
import { stringifyExact } from '@/lib/values/exactJson';
import { own } from '@/lib/values/json';
import type { FileFormat } from '../formats';
import { type ExportColumn, plainValue } from './columns';
import { BYTE_ORDER_MARK, type Delimiter, delimitedLines, delimitedRows } from './delimited';

export type Pages = AsyncIterable<Row[]> | Iterable<Row[]>;
export type Chunk = string | Uint8Array<ArrayBuffer>;

/** A file, piece by piece. Each page is let go before the next is asked for. */
export async function* encodeRows(
  pages: Pages,
  columns: ExportColumn[],
  format: FileFormat,
): AsyncGenerator<Chunk> {
  switch (format) {
    case 'csv':
      return yield* delimitedChunks(pages, columns, ',');
    case 'tsv':
      return yield* delimitedChunks(pages, columns, '\t');
    case 'json':
      return yield* jsonChunks(pages, columns);
    case 'ndjson':
      for await (const rows of pages) yield rows.map((row) => `${jsonOf(row, columns)}\n`).join('');
      return;
    case 'xlsx':
      return yield* (await import('./workbook')).workbookChunks(pages, columns);
  }
}

async function* delimitedChunks(
  pages: Pages,
  columns: ExportColumn[],
  delimiter: Delimiter,
): AsyncGenerator<string> {
  // The header waits for the first page, so that an export which cannot start writes nothing.
  let header = BYTE_ORDER_MARK + delimitedLines([columns.map(({ name }) => name)], delimiter);
  for await (const rows of pages) {
    yield header + delimitedRows(rows, columns, delimiter);
    header = '';
  }
  yield header;
}

async function* jsonChunks(pages: Pages, columns: ExportColumn[]): AsyncGenerator<string> {
  let isFirst = true;
  for await (const rows of pages) {
    if (rows.length === 0) continue;
    yield (isFirst ? '[\n' : ',\n') + rows.map((row) => `  ${jsonOf(row, columns)}`).join(',\n');
    isFirst = false;
  }
  yield isFirst ? '[]\n' : '\n]\n';
}

/** A value that could not be read is left out, which an import takes for "leave it as it is". */
function jsonOf(row: Row, columns: ExportColumn[]): string {
  const entries = columns.map(({ name, type }) => {
    const value = own(row, name);
    return [name, value === undefined ? undefined : plainValue(value, type)];
  });
  return stringifyExact(Object.fromEntries(entries));
}
