import type { KeyboardEvent } from 'react';

export interface CellPosition {
  row: number;
  column: number;
}

/** The cell that a key moves to, or undefined if it is not a key that moves. */
export function cellAfter(
  event: KeyboardEvent,
  { row, column }: CellPosition,
  last: CellPosition,
  pageRows: number,
): CellPosition | undefined {
  const isFar = event.ctrlKey || event.metaKey;
  const moves: Record<string, Partial<CellPosition>> = {
    ArrowUp: { row: row - 1 },
    ArrowDown: { row: row + 1 },
    ArrowLeft: { column: column - 1 },
    ArrowRight: { column: column + 1 },
    PageUp: { row: row - pageRows },
    PageDown: { row: row + pageRows },
    Home: isFar ? { row: 0 } : { column: 0 },
    End: isFar ? { row: last.row } : { column: last.column },
  };
  // Alt with an arrow is the browser's back and forward.
  if (event.altKey || !Object.hasOwn(moves, event.key)) return undefined;
  return clamped({ row, column, ...moves[event.key] }, last);
}

export function clamped({ row, column }: CellPosition, last: CellPosition): CellPosition {
  return { row: Math.max(0, Math.min(row, last.row)), column: Math.max(0, Math.min(column, last.column)) };
}
