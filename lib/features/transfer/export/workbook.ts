import { writeXlsxStream } from 'hucre/xlsx';
import type { Row } from '@/lib/operations/rows';
import { grouped } from '@/lib/values/counted';
import { invalidInput } from '@/lib/values/failure';
import { digitsOf, isNumber, isNumberToken, type Json, own } from '@/lib/values/json';
import { isNumberKind } from '@/lib/values/numbers';
import { textOf } from '@/lib/values/textOf';
import { NULL_ROW, SPREADSHEET_DIGITS } from '../formats';
import type { ExportColumn } from './columns';

/** Excel calls a workbook with a longer cell damaged. */
const MAX_CELL_LENGTH = 32_767;

type Cell = string | number | boolean | null;

/** hucre writes rows as they come, so an export is never whole in memory. Its reader is not used: it rounds. */
export async function* workbookChunks(
  pages: AsyncIterable<Row[]> | Iterable<Row[]>,
  columns: ExportColumn[],
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  async function* lines(): AsyncGenerator<Cell[]> {
    for await (const rows of pages) {
      for (const row of rows) {
        const cells = columns.map((column) => cellOf(own(row, column.name) ?? null, column));
        yield cells.every((cell) => cell === null) ? [NULL_ROW] : cells;
      }
    }
  }

  const reader = writeXlsxStream(lines(), {
    name: 'Rows',
    columns: columns.map(({ name }) => ({ header: name, width: Math.max(14, name.length + 2) })),
    freezePane: { rows: 1 },
  }).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    yield read.value as Uint8Array<ArrayBuffer>;
  }
}

/** A text cell is never run as a formula, so it needs no guard. */
function cellOf(value: Json, { name, type }: ExportColumn): Cell {
  if (value === null || (typeof value === 'boolean' && type.kind === 'boolean')) return value;
  const text = isNumber(value) ? digitsOf(value) : textOf(value, type);
  if (isNumberKind(type.kind) && fitsSpreadsheet(text)) return Number(text);
  if (text.length > MAX_CELL_LENGTH) {
    throw invalidInput(
      `A value of ${name} is longer than the ${grouped(MAX_CELL_LENGTH)} characters that Excel allows in a cell. Leave that column out, or choose another format.`,
    );
  }
  // The format spells control characters as _x000D_, so text that looks like one has its underscore spelled so.
  return text.replace(/_(?=x[\da-f]{4})/gi, '_x005F_');
}

function fitsSpreadsheet(text: string): boolean {
  return isNumberToken(text) && !/e/i.test(text) && text.replace(/\D/g, '').length <= SPREADSHEET_DIGITS;
}
