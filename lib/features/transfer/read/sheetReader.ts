import { type Failure, failureOf } from '@/lib/values/failure';
import { readSheet } from './readSheet';
import type { Sheet } from './sheet';

export interface SheetRequest {
  file: Blob;
  fieldNames: string[];
  encoding?: string;
}

const ROWS_PER_MESSAGE = 2000;

/** What the Web Worker does for a page. */
export const sheetReader = {
  /**
   * The rows go to `onRows` in batches, since a page stalls for as long as one message takes to unpack. A failure is
   * returned, as Comlink passes on only the message of what is thrown.
   */
  async read(
    { file, fieldNames, encoding }: SheetRequest,
    onRows: (rows: Sheet['rows']) => unknown,
  ): Promise<{ sheet: Omit<Sheet, 'rows'> } | { failure: Failure }> {
    try {
      const { rows, ...sheet } = await readSheet(
        new Uint8Array(await file.arrayBuffer()),
        fieldNames,
        encoding,
      );
      for (let start = 0; start < rows.length; start += ROWS_PER_MESSAGE) {
        await onRows(rows.slice(start, start + ROWS_PER_MESSAGE));
      }
      return { sheet };
    } catch (error) {
      return { failure: failureOf(error) };
    }
  },
};
