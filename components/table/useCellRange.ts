import { useState } from 'react';
import { type CellPosition, type CellRange, clamped, rangeBetween } from '@/lib/features/grid/range';
import { ROW_HEIGHT } from './TableRow';
import type { Rows } from './useRows';

export interface CellSelection {
  /** The cell that takes what is typed. It stays put while the range is stretched. */
  active: CellPosition;
  /** The range's opposite corner. */
  corner: CellPosition;
  range: CellRange;
  last: CellPosition;
  select(active: CellPosition, corner?: CellPosition): void;
}

/** The selected cells. Other rows take their places in another view, so there only the active one stays. */
export function useCellRange(rows: Rows, columnCount: number): CellSelection {
  const viewKey = JSON.stringify([rows.key, rows.local]);
  const [state, setState] = useState(() => {
    const first = { row: Math.ceil(rows.window.scroll.top / ROW_HEIGHT), column: 0 };
    return { viewKey, active: first, corner: first };
  });
  const last = { row: rows.count - 1, column: columnCount - 1 };
  const active = clamped(state.active, last);
  const corner = state.viewKey === viewKey ? clamped(state.corner, last) : active;
  return {
    active,
    corner,
    last,
    range: rangeBetween(active, corner),
    select: (from, to = from) => setState({ viewKey, active: from, corner: to }),
  };
}
