import { useEffect, useEffectEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import type { CellPosition, CellRange } from '@/lib/features/grid/range';
import { ROW_HEIGHT } from './TableRow';
import type { CellSelection } from './useCellRange';

/** The share of the pointer's distance from the table that is scrolled in each frame. */
const SCROLL_RATE = 0.3;

export function cellOf(element: Element | null): CellPosition | undefined {
  const cell = element?.closest<HTMLElement>('[data-row] > [data-column]');
  return cell
    ? { row: Number(cell.parentElement?.dataset.row), column: Number(cell.dataset.column) }
    : undefined;
}

/** Gives the function that starts a drag: one that stretches the selection, or with `source`, one that fills from it. */
export function useRangeDrag(
  scroller: HTMLElement | null,
  cells: CellSelection,
  onFill: (source: CellRange, target: CellRange) => void,
): (source?: CellRange) => void {
  const [drag, setDrag] = useState<{ source?: CellRange }>();

  const reach = useEffectEvent((cell: CellPosition) => {
    const { source } = drag ?? {};
    const from = source
      ? { row: cell.row < source.top ? source.bottom : source.top, column: source.left }
      : cells.active;
    const row = source && cell.row >= source.top ? Math.max(cell.row, source.bottom) : cell.row;
    const column = source?.right ?? cell.column;
    // At once, as the pointer may be let go before the next frame.
    if (row !== cells.corner.row || column !== cells.corner.column)
      flushSync(() => cells.select(from, { row, column }));
  });

  const drop = useEffectEvent(() => {
    if (drag?.source) onFill(drag.source, cells.range);
    setDrag(undefined);
  });

  useEffect(() => {
    if (!drag || !scroller) return;
    let pointer: PointerEvent | undefined;
    let frame = 0;

    function follow(box: HTMLElement): void {
      cancelAnimationFrame(frame);
      if (!pointer) return;
      const { left, top } = box.getBoundingClientRect();
      const x = Math.max(left + 1, Math.min(pointer.clientX, left + box.clientWidth - 2));
      const y = Math.max(top + ROW_HEIGHT + 2, Math.min(pointer.clientY, top + box.clientHeight - 2));
      const cell = cellOf(document.elementFromPoint(x, y));
      if (cell) reach(cell);
      box.scrollBy((pointer.clientX - x) * SCROLL_RATE, (pointer.clientY - y) * SCROLL_RATE);
      frame = requestAnimationFrame(() => follow(box));
    }

    const ended = new AbortController();
    const { signal } = ended;
    addEventListener(
      'pointermove',
      (event) => {
        pointer = event;
        follow(scroller);
      },
      { signal },
    );
    addEventListener('pointerup', () => drop(), { signal });
    addEventListener('pointercancel', () => setDrag(undefined), { signal });
    return () => {
      ended.abort();
      cancelAnimationFrame(frame);
    };
  }, [drag, scroller]);

  return (source) => setDrag({ source });
}
