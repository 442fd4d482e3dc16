import readXlsx from 'read-excel-file/universal';
import { Failed, invalidInput, messageOf } from '@/lib/values/failure';
import { isNumberToken, type Json, numberFrom } from '@/lib/values/json';
import { SPREADSHEET_DIGITS, significantDigitsOf } from '../formats';
import { byLikelihood, findHeader, type Grid, sheetFrom } from './grid';
import { MARKS, repackWorkbook } from './repackWorkbook';
import type { Sheet } from './sheet';
import { asLiteral } from './spreadsheetErrors';

// read-excel-file hands over a number's own text. hucre, SheetJS and ExcelJS all round it to a double first.

/** The digits that it takes to spell any double. */
const DOUBLE_DIGITS = 17;

/** The sheet of a workbook whose header names the most fields. */
export async function readWorkbook(bytes: Uint8Array, fieldNames: string[]): Promise<Sheet> {
  const [chosen, ...others] = (await gridsIn(bytes))
    .map(({ name, grid }) => ({ ...findHeader(grid, fieldNames), name, grid }))
    .filter(({ width }) => width > 0)
    .sort(byLikelihood);
  const grid = chosen?.grid ?? [];
  const isMeant = (cells: Json[] = []): boolean =>
    cells.includes('') || (cells.length === 1 && /^\s+$/.test(`${cells[0]}`));
  const sheet = sheetFrom(grid, fieldNames, (line) => isMeant(grid[line]));
  if (!chosen || others.length === 0) return sheet;
  const note = `Read the sheet “${chosen.name}”, and not ${others.map(({ name }) => `“${name}”`).join(', ')}.`;
  return { ...sheet, notes: [note, ...sheet.notes] };
}

async function gridsIn(bytes: Uint8Array): Promise<{ name: string; grid: Grid }[]> {
  try {
    const sheets = await readXlsx(repackWorkbook(bytes), { trim: false, parseNumber });
    return sheets.map(({ sheet, data }) => ({ name: sheet, grid: data.map((line) => line.map(cellFrom)) }));
  } catch (error) {
    if (error instanceof Failed) throw error;
    throw invalidInput(`The file cannot be read as an xlsx workbook: ${messageOf(error)}`);
  }
}

/** Excel stores 19.9 as 19.899999999999999. Whole numbers, and any too long for a double, keep their digits. */
function parseNumber(stored: string): Json {
  const digits = significantDigitsOf(stored);
  const shortest = String(Number(stored));
  const isFraction = shortest.includes('.') && !shortest.includes('e+') && digits <= DOUBLE_DIGITS;
  const isShort = significantDigitsOf(shortest) <= SPREADSHEET_DIGITS;
  const token = isFraction && isShort ? shortest : stored;
  return isNumberToken(token) ? numberFrom(token) : stored;
}

function cellFrom(value: unknown): Json {
  if (value instanceof Date) return momentFrom(value);
  if (typeof value !== 'string') return value as Json;
  if (value.startsWith(MARKS.error)) return value.slice(MARKS.error.length);
  return value === MARKS.emptyText ? '' : asLiteral(value) || null;
}

/** A workbook's date is a count of days with no zone, which the reader gives as UTC, up to 1 ms short. */
function momentFrom(date: Date): string {
  const time = date.getTime();
  const second = Math.round(time / 1000) * 1000;
  const written = new Date(Math.abs(time - second) <= 1 ? second : time).toJSON() ?? '#NUM!';
  const [day = '', clock = ''] = written.replace(/(\.000)?Z$/, '').split('T');
  const isTimeAlone = day.startsWith('1899-12-3');
  if (isTimeAlone) return clock;
  return clock === '00:00:00' || clock === '' ? day : `${day}T${clock}`;
}
