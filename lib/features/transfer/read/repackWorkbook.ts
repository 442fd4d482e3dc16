import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { invalidInput } from '@/lib/values/failure';
import { checkShape, checkSize, MAX_UNPACKED_BYTES } from './limits';
import { timeStylesIn, withTimesAsText } from './workbookTimes';

/** Characters that XML cannot hold, spelled as a workbook does, mark what the reader would not tell from other cells. */
export const MARKS = { error: '\x00error:', emptyText: '\x00empty' };
const spelled = (mark: string): string => mark.replace('\x00', '_x0000_');

const ERROR_CELL = /(<(?:\w+:)?c [^<>]*?\bt=)"e"([^<>]*>(?:(?!<\/(?:\w+:)?c>).)*?<(?:\w+:)?v>)/gs;
const EMPTY_TEXT = /<is><t(?: [^<>]*)?(?:\/>|><\/t>)<\/is>/g;
const UNCALCULATED =
  /<(?:\w+:)?f\b[^<>]*(?:\/>|>[^<]*<\/(?:\w+:)?f>)(?:<(?:\w+:)?v ?\/>|<v><\/v>)?<\/(?:\w+:)?c>/;
const ROW_OR_CELL = /<(?:\w+:)?(?:row|c) [^<>]*>/g;
const ADDRESS = /\br=["']([A-Z]*)(\d+)["']/;
/** Excel's own. Empty rows down to here are common, as a whole column can be formatted. */
const LAST_ROW = 1_048_576;

/**
 * The workbook uncompressed, because the reader inflates a large one in a blob worker, which an extension may
 * not start. Its size is checked on the way.
 */
export function repackWorkbook(bytes: Uint8Array): Blob {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      checkSize(size, MAX_UNPACKED_BYTES, 'Unpacked, the workbook');
      return true;
    },
  });
  const styles = Object.entries(parts).find(([name]) => name.endsWith('styles.xml'))?.[1];
  const timeStyles = styles ? timeStylesIn(strFromU8(styles)) : [];
  for (const [name, part] of Object.entries(parts)) {
    // The reader knows only one of the two ways to say that days count from 1904.
    if (name.endsWith('workbook.xml'))
      parts[name] = strToU8(strFromU8(part).replace(/(\bdate1904=["'])true/, (_all, start) => `${start}1`));
    if (!name.includes('worksheets/')) continue;
    const xml = strFromU8(part);
    checkExtent(xml);
    parts[name] = strToU8(
      withTimesAsText(withFaultsShown(xml), timeStyles).replace(
        EMPTY_TEXT,
        `<is><t>${spelled(MARKS.emptyText)}</t></is>`,
      ),
    );
  }
  return new Blob([zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>]);
}

/** The reader gives null for `#N/A` and for a formula with no result, and to import that would erase a value. */
function withFaultsShown(xml: string): string {
  const at = xml.search(UNCALCULATED);
  const cell = at === -1 ? '' : xml.slice(xml.lastIndexOf('c r="', at), at);
  if (at !== -1 && !cell.includes('t="str"')) {
    const address = /"(\w+)"/.exec(cell)?.[1] ?? 'a cell';
    throw invalidInput(
      `The formula in ${address} has no result. Open the file in a spreadsheet and save it.`,
    );
  }
  return xml.replace(ERROR_CELL, `$1"str"$2${spelled(MARKS.error)}`);
}

/** The reader fills in every cell up to the farthest value, so one stray value could make billions. */
function checkExtent(xml: string): void {
  let [rows, columns] = [0, 0];
  for (const [tag] of xml.matchAll(ROW_OR_CELL)) {
    const [, letters = '', digits = '0'] = ADDRESS.exec(tag) ?? [];
    const hasValue = letters !== '' && !tag.endsWith('/>');
    if (hasValue || Number(digits) > LAST_ROW) rows = Math.max(rows, Number(digits));
    if (hasValue) columns = Math.max(columns, columnNumberOf(letters));
  }
  // The first row is the header.
  checkShape(rows - 1, columns);
}

/** A is 1, and AA is 27. */
function columnNumberOf(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + Number.parseInt(letter, 36) - 9, 0);
}
