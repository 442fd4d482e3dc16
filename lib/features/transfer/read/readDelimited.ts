import Papa from 'papaparse';
import { invalidInput } from '@/lib/values/failure';
import { unguarded } from '../formulaGuard';
import { byLikelihood, findHeader, type Grid, MAX_TITLE_ROWS, sheetFrom } from './grid';
import { MAX_ROWS } from './limits';
import type { Sheet } from './sheet';

const DELIMITERS = [',', '\t', ';', '|'];
/** Excel's own way to name the separator. */
const SEPARATOR_LINE = /^"?sep=([,;|\t])"?(?=[\r\n])/i;
const SAMPLE_LENGTH = 100_000;

/** CSV or TSV with any usual separator and any mixture of line ends. */
export function readDelimited(whole: string, fieldNames: string[]): Sheet {
  const text = whole.replace(SEPARATOR_LINE, '');
  const { delimiter, isPadded, isQuoted } = dialectOf(text, SEPARATOR_LINE.exec(whole)?.[1], fieldNames);

  // A program that quotes its header quotes every cell, its nulls too.
  const { data, errors } = parse(text, delimiter, { marksEmptyText: !isQuoted });
  const [error] = errors;
  if (error) {
    const fault =
      error.code === 'MissingQuotes' ? 'is never closed' : 'has a quote inside it that is not doubled';
    throw invalidInput(`A quoted value in row ${(error.row ?? 0) + 1} ${fault}.`);
  }

  const grid: Grid = data.map((line) =>
    line.map((cell) => {
      const trimmed = isPadded ? cell.trim() : cell;
      return trimmed === '' ? null : unguarded(trimmed);
    }),
  );
  return { ...sheetFrom(grid, fieldNames), marksEmptyText: grid.some((line) => line.includes('')) };
}

interface Dialect {
  delimiter: string;
  /** Spaces line the cells up, or follow each separator. */
  isPadded: boolean;
  isQuoted: boolean;
}

/** Judged by the header alone: the one row whose cells are known. */
function dialectOf(text: string, declared: string | undefined, fieldNames: string[]): Dialect {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const [{ delimiter, names } = { delimiter: ',', names: [] }] = (declared ? [declared] : DELIMITERS)
    .map((delimiter) => {
      const { data } = parse(sample, delimiter, { maxRows: MAX_TITLE_ROWS });
      const header = findHeader(data, fieldNames);
      return { ...header, delimiter, names: data[header.index] ?? [] };
    })
    .sort(byLikelihood);

  const padded = names.slice(1).filter((name) => name !== name.trim());
  const named = names.filter(Boolean);
  return {
    delimiter,
    isPadded: padded.length > (names.length - 1) / 2,
    isQuoted: named.length > 0 && named.every((name) => sample.includes(`"${name}"`)),
  };
}

/**
 * The parser takes one kind of line end, no space before a quote, and cannot tell `""` from nothing. So the
 * text is first put into that form, with a lone apostrophe for empty text.
 */
function parse(
  text: string,
  delimiter: string,
  { marksEmptyText = false, maxRows = MAX_ROWS + MAX_TITLE_ROWS + 1 },
): Papa.ParseResult<string[]> {
  const edge = `[${delimiter}\\r\\n]`;
  const quotedOrReturn = new RegExp(
    `(?<=^|${edge}) *("[^"]*(?:""[^"]*)*") *(?=${edge}|$)|\\r\\r?\\n|\\r`,
    'g',
  );
  const regular = text.replace(quotedOrReturn, (_match, quoted = '\n') =>
    quoted === '""' && marksEmptyText ? "'" : quoted,
  );
  return Papa.parse<string[]>(regular, { delimiter, newline: '\n', preview: maxRows });
}
