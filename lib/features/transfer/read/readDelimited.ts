import Papa from 'papaparse';
import { invalidInput } from '@/lib/values/failure';
import { unguarded } from '../formulaGuard';
import { byLikelihood, findHeader, type Grid, MAX_TITLE_ROWS, sheetFrom } from './grid';
import { MAX_ROWS } from './limits';
import type { Sheet } from './sheet';
import { asLiteral, SPREADSHEET_ERROR } from './spreadsheetErrors';

const DELIMITERS = [',', '\t', ';', '|'];
/** Excel's own way to name the separator. */
const SEPARATOR_LINE = /^"?sep=([,;|\t])"?(?=[\r\n])/i;
const SAMPLE_LENGTH = 100_000;
/** Without quotes these are nothing, a row of nulls, and a spreadsheet's error. */
const MEANS_MORE_IN_QUOTES = new RegExp(String.raw`^"(?:[ \n]*|\\N|'*${SPREADSHEET_ERROR})"$`);
/** No file that is read has this character. */
const QUOTED = '\0';

/** CSV or TSV with any usual separator and any mixture of line ends. */
export function readDelimited(whole: string, fieldNames: string[]): Sheet {
  const text = whole.replace(SEPARATOR_LINE, '');
  const { delimiter, isPadded, isQuoted } = dialectOf(text, SEPARATOR_LINE.exec(whole)?.[1], fieldNames);

  // A program that quotes its header quotes every cell, its nulls too.
  const { data, errors } = parse(text, delimiter, { marksQuoted: !isQuoted });
  const [error] = errors;
  if (error) {
    const fault =
      error.code === 'MissingQuotes' ? 'is never closed' : 'has a quote inside it that is not doubled';
    throw invalidInput(`A quoted value in row ${(error.row ?? 0) + 1} ${fault}.`);
  }

  const spelledOut = new Set<number>();
  function cellOf(text: string, line: number): string | null {
    if (text.startsWith(QUOTED)) {
      spelledOut.add(line);
      return asLiteral(text.slice(1));
    }
    const trimmed = isPadded ? text.trim() : text;
    return trimmed === '' ? null : unguarded(trimmed);
  }
  // In place, as a second copy of a large file would double the memory.
  const grid: Grid = data;
  for (const [line, texts] of data.entries()) grid[line] = texts.map((cell) => cellOf(cell, line));
  return sheetFrom(grid, fieldNames, (line) => spelledOut.has(line) || (grid[line]?.includes('') ?? false));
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
 * text is first put into that form, with a mark in the cells whose quotes matter.
 */
function parse(
  text: string,
  delimiter: string,
  { marksQuoted = false, maxRows = MAX_ROWS + MAX_TITLE_ROWS + 1 },
): Papa.ParseResult<string[]> {
  const edge = `[${delimiter}\\r\\n]`;
  const quotedOrReturn = new RegExp(
    `(?<=^|${edge}) *("[^"]*(?:""[^"]*)*") *(?=${edge}|$)|\\r\\r?\\n|\\r`,
    'g',
  );
  const regular = text.replace(quotedOrReturn, (_match, quoted = '\n') =>
    marksQuoted && MEANS_MORE_IN_QUOTES.test(quoted) ? `"${QUOTED}${quoted.slice(1)}` : quoted,
  );
  return Papa.parse<string[]>(regular, { delimiter, newline: '\n', preview: maxRows });
}
