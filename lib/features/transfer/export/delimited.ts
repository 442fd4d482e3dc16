import Papa from 'papaparse';
import type { Row } from '@/lib/operations/rows';
import { own } from '@/lib/values/json';
import { textOf } from '@/lib/values/textOf';
import { guarded } from '../formulaGuard';
import type { ExportColumn } from './columns';

/** Without it Excel reads a file in the system's code page, and garbles all but ASCII. */
export const BYTE_ORDER_MARK = '\ufeff';
const LINE_END = '\r\n';

export type Delimiter = ',' | '\t';

/** Lines that are safe to open in a spreadsheet. Null is an empty cell, and empty text a pair of quotes. */
export function delimitedLines(lines: (string | null)[][], delimiter: Delimiter): string {
  if (lines.length === 0) return '';
  const cells = lines.map((line) => line.map((text) => text && guarded(text)));
  // Where the list separator is a semicolon, a spreadsheet splits there, and could find a formula after it.
  const quotes = (text: unknown): boolean => text === '' || /[;\t]/.test(String(text));
  return Papa.unparse(cells, { delimiter, newline: LINE_END, quotes }) + LINE_END;
}

export function delimitedRows(rows: Row[], columns: ExportColumn[], delimiter: Delimiter): string {
  const textsOf = (row: Row): (string | null)[] =>
    columns.map(({ name, type }) => {
      const value = own(row, name) ?? null;
      return value === null ? null : textOf(value, type);
    });
  return delimitedLines(rows.map(textsOf), delimiter);
}

/** Rows to paste into a spreadsheet. */
export function clipboardText(rows: Row[], columns: ExportColumn[]): string {
  return delimitedRows(rows, columns, '\t').slice(0, -LINE_END.length);
}
