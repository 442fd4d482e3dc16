import { plainTextOf } from '@/lib/operations/rows';
import { stringifyExact } from '@/lib/values/exactJson';
import { type JsonObject, own } from '@/lib/values/json';
import { BYTE_ORDER_MARK, delimitedLines } from '../export/delimited';
import { FORMATS } from '../formats';
import { describeReasons } from '../import/describe';
import type { RefusedRow } from '../import/findings';
import { type Mapping, PROBLEM_HEADER } from '../import/mapping';
import type { Sheet } from '../read/sheet';

export interface RowToMend {
  cells: JsonObject;
  problem: string;
}

/** Rows that were not written, each with its reason, as a file that can be mended and imported again. */
export function fileToMend(rows: RowToMend[], isJson: boolean, name = 'rows-to-mend'): File {
  const headers = [...new Set(rows.flatMap(({ cells }) => Object.keys(cells)))];
  // In CSV a cell that a row lacks would come back empty, and erase its field.
  const isRagged = rows.some(({ cells }) => Object.keys(cells).length < headers.length);
  if (isJson || isRagged) {
    const records = rows.map(({ cells, problem }) => ({ ...cells, [PROBLEM_HEADER]: problem }));
    return new File([stringifyExact(records, 2), '\n'], `${name}.json`, { type: FORMATS.json.mediaType });
  }
  const lines = rows.map(({ cells, problem }) => [
    ...headers.map((header) => plainTextOf(own(cells, header))),
    problem,
  ]);
  const text = delimitedLines([[...headers, PROBLEM_HEADER], ...lines], ',');
  return new File([BYTE_ORDER_MARK, text], `${name}.csv`, { type: FORMATS.csv.mediaType });
}

export function refusedRows(refused: RefusedRow[], { headers }: Sheet, mapping: Mapping): RowToMend[] {
  return refused.map(({ row, reasons }) => {
    const entries = row.cells.flatMap((cell, index) => {
      const name = mapping[index] ?? (index < headers.length ? undefined : `Column ${index + 1}`);
      return name === undefined || cell === undefined ? [] : [[name, cell] as const];
    });
    return { cells: Object.fromEntries(entries), problem: describeReasons(reasons) };
  });
}
