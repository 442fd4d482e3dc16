import { checkSize } from '@/lib/features/transfer/read/limits';
import type { Sheet } from '@/lib/features/transfer/read/sheet';
import { Failed } from '@/lib/values/failure';
import type { SheetReply, SheetRequest } from './sheet.worker';

/** Reads a file off the page's thread, so that a large one can be cancelled and freezes nothing. */
export async function readInWorker(request: SheetRequest, signal: AbortSignal): Promise<Sheet> {
  checkSize(request.file.size);
  const worker = new Worker(new URL('./sheet.worker.ts', import.meta.url), { type: 'module' });
  const rows: Sheet['rows'] = [];
  return new Promise<Sheet>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = ({ message }) => reject(new Error(message || 'The file reader could not start.'));
    worker.onmessage = ({ data }: MessageEvent<SheetReply>) => {
      if ('rows' in data) rows.push(...data.rows);
      else if ('sheet' in data) resolve({ ...data.sheet, rows });
      else reject(new Failed(data.failure));
    };
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
