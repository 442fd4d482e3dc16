export const FORMATS = {
  csv: { label: 'CSV', mediaType: 'text/csv' },
  tsv: { label: 'TSV', mediaType: 'text/tab-separated-values' },
  json: { label: 'JSON', mediaType: 'application/json' },
  ndjson: { label: 'NDJSON', mediaType: 'application/x-ndjson' },
  xlsx: { label: 'Excel', mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
} as const;

export type FileFormat = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as FileFormat[];

/** A spreadsheet keeps this many significant digits of a number, and drops the rest without a word. */
export const SPREADSHEET_DIGITS = 15;

/** How many digits of a number token carry its value: 3 for `-0.01250E+7`. */
export function significantDigitsOf(token: string): number {
  const digits = token.replace(/e.*|\D/gi, '');
  const first = digits.search(/[1-9]/);
  return first === -1 ? 0 : digits.search(/[1-9]0*$/) - first + 1;
}

/** Stands in the first cell of a row of nulls, which would otherwise pass for an empty line. */
export const NULL_ROW = '\\N';
