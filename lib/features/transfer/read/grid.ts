import { plainTextOf } from '@/lib/operations/rows';
import { counted } from '@/lib/values/counted';
import { invalidInput } from '@/lib/values/failure';
import type { Json } from '@/lib/values/json';
import { NULL_ROW } from '../formats';
import { checkShape } from './limits';
import { type Sheet, type SheetRow, simplified } from './sheet';

/** How far down a header is looked for. */
export const MAX_TITLE_ROWS = 50;

/** Cells as they lie in a spreadsheet, with null for an empty one. */
export type Grid = Json[][];

export interface HeaderRow {
  index: number;
  /** How many of its cells name a field. */
  matches: number;
  width: number;
}

/** The first row that names the most fields; where none names any, the first of the widest. */
export function findHeader(grid: Grid, fieldNames: string[]): HeaderRow {
  const known = new Set(fieldNames.map(simplified));
  const candidates = grid.slice(0, MAX_TITLE_ROWS).map((line, index) => {
    const names = line.filter((cell) => !isEmpty(cell)).map((cell) => simplified(plainTextOf(cell) ?? ''));
    return { index, matches: new Set(names.filter((name) => known.has(name))).size, width: names.length };
  });
  const best = candidates.toSorted(byLikelihood)[0] ?? { index: 0, matches: 0, width: 0 };
  // Below a full row, a cell that reads like a field's name is more likely a value.
  const above = candidates.find(({ index, width }) => index < best.index && width >= best.width);
  return above && best.matches < 2 ? above : best;
}

export function byLikelihood(a: HeaderRow, b: HeaderRow): number {
  return b.matches - a.matches || b.width - a.width;
}

/** `isMeant` says of a line with nothing but blanks that its file spells them out, so that it is a row all the same. */
export function sheetFrom(grid: Grid, fieldNames: string[], isMeant: (line: number) => boolean): Sheet {
  const { index, width } = findHeader(grid, fieldNames);
  if (width === 0) throw invalidInput('The file is empty.');
  const names = (grid[index] ?? []).map(nameIn);
  checkShape(grid.length - index - 1, names.length);

  // Files that were joined end to end repeat their header. In a single column that could as well be a value.
  const isHeader = (cells: Json[]): boolean =>
    names.length > 1 && names.every((name, column) => nameIn(cells[column]) === name);
  const rows: SheetRow[] = [];
  for (const [line, cells] of grid.entries()) {
    if (line <= index || (!isMeant(line) && (cells.every(isEmpty) || isHeader(cells)))) continue;
    if (!isMeant(line) && isNullRow(cells)) cells[0] = null;
    const problem = overflowOf(cells, names.length);
    rows.push({ number: line + 1, cells, ...(problem && { problem }) });
  }

  const isUsed = (column: number): boolean => rows.some(({ cells }) => !isEmpty(cells[column]));
  const titles = grid.slice(0, index).filter((cells) => !cells.every(isEmpty)).length;
  return {
    headers: names.map((name, column) => name || (isUsed(column) ? `Column ${column + 1}` : '')),
    rows,
    isJson: false,
    marksEmptyText: rows.some(({ cells }) => cells.includes('')),
    notes: titles > 0 ? [`Passed over ${counted(titles, 'row')} above the header.`] : [],
  };
}

function isNullRow([first, ...others]: Json[]): boolean {
  return first === NULL_ROW && others.every((cell) => cell === null);
}

function nameIn(cell: Json | undefined): string {
  return plainTextOf(cell)?.trim() ?? '';
}

function isEmpty(cell: Json | undefined): boolean {
  return cell === undefined || cell === null || (typeof cell === 'string' && cell.trim() === '');
}

function overflowOf(cells: Json[], width: number): string | undefined {
  if (cells.slice(width).every(isEmpty)) return undefined;
  return `It has ${cells.length} cells, and the header ${width}. A value that holds the separator needs quotes.`;
}
