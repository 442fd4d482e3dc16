import type { KeyboardEvent } from 'react';
import { type CellPosition, clamped } from '@/lib/features/grid/range';

/** The cell that a key moves to, or undefined if it is not a key that moves. */
export function cellAfter(
  event: KeyboardEvent,
  { row, column }: CellPosition,
  last: CellPosition,
  pageRows: number,
): CellPosition | undefined {
  const isFar = event.ctrlKey || event.metaKey;
  const step = isFar ? Number.POSITIVE_INFINITY : 1;
  const onward = event.shiftKey ? -1 : 1;
  const moves: Record<string, Partial<CellPosition> | false> = {
    ArrowUp: { row: row - step },
    ArrowDown: { row: row + step },
    ArrowLeft: { column: column - step },
    ArrowRight: { column: column + step },
    PageUp: { row: row - pageRows },
    PageDown: { row: row + pageRows },
    Home: isFar ? { row: 0, column: 0 } : { column: 0 },
    End: isFar ? last : { column: last.column },
    Enter: !isFar && { row: row + onward },
    // From either end of a row, Tab leaves the table.
    Tab: !isFar && column !== (event.shiftKey ? 0 : last.column) && { column: column + onward },
  };
  // Alt with an arrow is the browser's back and forward.
  const move = !event.altKey && Object.hasOwn(moves, event.key) && moves[event.key];
  return move ? clamped({ row, column, ...move }, last) : undefined;
}

/** A key that starts a word, an input method's and an accent's too. AltGr comes as Ctrl with Alt. */
export function isTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ([...key].length === 1 || key === 'Process' || key === 'Dead') && !metaKey && (!ctrlKey || altKey);
}
