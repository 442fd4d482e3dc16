import type { Progress } from '@/lib/features/transfer/readAll';
import { grouped } from '@/lib/values/counted';

const CLEAR_LINE = '\r\x1b[K';

/** Keeps one line of a terminal up to date. Where standard error is not one, nothing is shown. */
export function showProgress(doing: string, { done, total }: Progress): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(
    `${CLEAR_LINE}${doing} ${grouped(done)}${total === null ? '' : ` of ${grouped(total)}`}`,
  );
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
