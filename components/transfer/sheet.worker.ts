import { readSheet } from '@/lib/features/transfer/read/readSheet';
import type { Sheet } from '@/lib/features/transfer/read/sheet';
import { type Failure, failureOf } from '@/lib/values/failure';

export interface SheetRequest {
  file: Blob;
  fieldNames: string[];
}

/** The rows come first, in batches, since a page stalls for as long as one message takes to unpack. */
export type SheetReply = { rows: Sheet['rows'] } | { sheet: Sheet } | { failure: Failure };

const ROWS_PER_MESSAGE = 2000;

function reply(message: SheetReply): void {
  postMessage(message);
}

addEventListener('message', async ({ data: { file, fieldNames } }: MessageEvent<SheetRequest>) => {
  try {
    const { rows, ...sheet } = await readSheet(new Uint8Array(await file.arrayBuffer()), fieldNames);
    for (let start = 0; start < rows.length; start += ROWS_PER_MESSAGE) {
      reply({ rows: rows.slice(start, start + ROWS_PER_MESSAGE) });
    }
    reply({ sheet: { ...sheet, rows: [] } });
  } catch (error) {
    reply({ failure: failureOf(error) });
  }
});
