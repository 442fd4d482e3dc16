import { proxy, releaseProxy, wrap } from 'comlink';
import { checkSize } from '@/lib/features/transfer/read/limits';
import type { Sheet } from '@/lib/features/transfer/read/sheet';
import type { SheetRequest, sheetReader } from '@/lib/features/transfer/read/sheetReader';
import { Failed } from '@/lib/values/failure';

/** Reads a file off the page's thread, so that a large one can be cancelled and freezes nothing. */
export async function readInWorker(request: SheetRequest, signal: AbortSignal): Promise<Sheet> {
  checkSize(request.file.size);
  const worker = new Worker(new URL('./sheet.worker.ts', import.meta.url), { type: 'module' });
  const reader = wrap<typeof sheetReader>(worker);
  // Comlink would wait for ever for a worker that is stopped, or never starts.
  const stopped = new Promise<never>((_resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = ({ message }) => reject(new Error(message || 'The file reader could not start.'));
  });
  const rows: Sheet['rows'] = [];
  const onRows = proxy((batch: Sheet['rows']) => void rows.push(...batch));
  try {
    const result = await Promise.race([reader.read(request, onRows), stopped]);
    if ('failure' in result) throw new Failed(result.failure);
    return { ...result.sheet, rows };
  } finally {
    reader[releaseProxy]();
    worker.terminate();
  }
}
