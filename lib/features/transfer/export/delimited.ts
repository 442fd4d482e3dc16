import Papa from 'papaparse';
import type { Row } from '@/lib/operations/rows';
import { own } from '@/lib/values/json';
import { textOf } from '@/lib/values/textOf';
import { NULL_ROW } from '../formats';
import { guarded } from '../formulaGuard';
import { looksLikeError } from '../read/spreadsheetErrors';
import type { ExportColumn } from './columns';

/** Without it Excel reads a file in the system's code page, and garbles all but ASCII. */
export const BYTE_ORDER_MARK = '\ufeff';
const LINE_END = '\r\n';

export type Delimiter = ',' | '\t';

/** Lines that are safe to open in a spreadsheet. Null is an empty cell, and empty text a pair of quotes. */
export function delimitedLines(
  lines: (string | null)[][],
  delimiter: Delimiter,
  needsQuotes: (text: string) => boolean = () => false,
): string {
  if (lines.length === 0) return '';
  const cells = lines.map((line) => line.map((text) => text && guarded(text)));
  // Where the list separator is a semicolon, a spreadsheet splits there, and could find a formula after it.
  const quotes = (text: string): boolean => text === '' || /[;\t]/.test(text) || needsQuotes(text);
  return Papa.unparse(cells, { delimiter, newline: LINE_END, quotes }) + LINE_END;
}

/** Rows as a file has them, which an import reads back to the same values. */
export function delimitedRows(rows: Row[], columns: ExportColumn[], delimiter: Delimiter): string {
  const needsQuotes = (text: string): boolean => text === NULL_ROW || looksLikeError(text);
  const lines = rows.map((row) => textsOf(row, columns));
  if (!lines.some(isAllNull)) return delimitedLines(lines, delimiter, needsQuotes);
  const nullRow = delimitedLines([[NULL_ROW, ...columns.slice(1).map(() => null)]], delimiter);
  return lines
    .map((line) => (isAllNull(line) ? nullRow : delimitedLines([line], delimiter, needsQuotes)))
    .join('');
}

/** Rows to paste into a spreadsheet. */
export function clipboardText(rows: Row[], columns: ExportColumn[]): string {
  return delimitedLines(
    rows.map((row) => textsOf(row, columns)),
    '\t',
  ).slice(0, -LINE_END.length);
}

function textsOf(row: Row, columns: ExportColumn[]): (string | null)[] {
  return columns.map(({ name, type }) => {
    const value = own(row, name) ?? null;
    return value === null ? null : textOf(value, type);
  });
}

function isAllNull(line: (string | null)[]): boolean {
  return line.every((text) => text === null);
}
