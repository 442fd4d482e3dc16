import { grouped } from '@/lib/values/counted';
import { invalidInput } from '@/lib/values/failure';

const MEGABYTE = 1_000_000;

export const MAX_FILE_BYTES = 200 * MEGABYTE;
/** A workbook is compressed, and a small one can unpack to any size. */
export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;
export const MAX_ROWS = 1_000_000;
const MAX_COLUMNS = 2000;
/** Every row takes room for every column, so a small file with scattered values could fill the memory. */
const MAX_CELLS = 50_000_000;

export function checkSize(bytes: number, limit = MAX_FILE_BYTES, subject = 'The file'): void {
  if (bytes > limit)
    throw invalidInput(`${subject} is over the limit of ${limit / MEGABYTE} MB. Split it up.`);
}

export function checkShape(rows: number, columns: number): void {
  if (rows > MAX_ROWS) throw invalidInput(`The file has over ${grouped(MAX_ROWS)} rows. Split it up.`);
  if (columns > MAX_COLUMNS) throw invalidInput(`The file has over ${grouped(MAX_COLUMNS)} columns.`);
  if (rows * columns > MAX_CELLS) {
    throw invalidInput(
      `The file’s ${grouped(rows)} rows and ${grouped(columns)} columns make over ${grouped(MAX_CELLS)} cells. Split it up.`,
    );
  }
}
