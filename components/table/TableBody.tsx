import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import { SortableArea } from '@/components/ui/SortableArea';
import { MAX_HELD_ROWS } from '@/lib/features/table/rowWindow';
import { addressOf, addressText } from '@/lib/operations/address';
import { MovableRow, ROW_HEIGHT, TableRow } from './TableRow';
import type { CellEditing } from './useCellEditing';
import { useDraftMarks } from './useDraftMarks';
import type { Grid } from './useGrid';
import type { RowSelection } from './useSelection';
import { withIndexes } from './withIndexes';

interface Props {
  scroller: HTMLElement | null;
  grid: Grid;
  frozen: number;
  drawnColumns: number[];
  selection: RowSelection;
  focusedId: string;
  editing: CellEditing;
  openIndex: number | undefined;
  onMove?: (from: number, to: number) => void;
}

/** Draws the rows in view. It is all that scrolling down draws again. */
export function TableBody(props: Props): ReactElement {
  const { scroller, grid, drawnColumns, frozen, selection, focusedId, editing, onMove } = props;
  const { rows, columns, staged } = grid;
  const { collection, variant } = grid.context;
  const { active, corner, range } = grid.cells;
  const hasDraft = useDraftMarks(props.openIndex);
  const labelColumn = Math.max(
    0,
    columns.findIndex(({ name }) => name === collection.labelField),
  );
  const canFill = !editing.editor && columns.slice(range.left, range.right + 1).some(grid.isEditable);
  const body = useRef<HTMLTableSectionElement>(null);
  const list = useVirtualizer({
    count: rows.count,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    initialOffset: rows.window.scroll.top,
    overscan: 6,
  });
  const near = list.getVirtualIndexes();
  // The selection's first and last rows stay, so that scrolling away drops neither the focus nor an edit.
  const indexes = withIndexes(near, rows.count > 0 ? [active.row, corner.row] : []);
  const { startIndex = 0, endIndex = 0 } = list.range ?? {};

  useEffect(() => void rows.show(startIndex, endIndex));
  useLayoutEffect(() => void scroller?.scrollTo(rows.window.scroll), [scroller, rows.window]);

  // The table is one stop for Tab. Alt+Enter follows a cell's link.
  useEffect(() => {
    for (const link of body.current?.querySelectorAll('a:not([tabindex])') ?? [])
      link.setAttribute('tabindex', '-1');
  });

  const RowComponent = onMove ? MovableRow : TableRow;
  const drawn = indexes.map((index) => {
    const isFocused = index === active.row;
    const isInRange = index >= range.top && index <= range.bottom;
    const row = (isFocused && editing.row) || rows.at(index);
    const address = row && (staged.size > 0 || hasDraft) && addressOf(collection, row, variant);
    return (
      <RowComponent
        key={index}
        isApart={!near.includes(index)}
        {...{ index, row, columns, drawnColumns, frozen, labelColumn, focusedId }}
        isSelected={row !== undefined && selection.has(row, index)}
        isOpen={index === props.openIndex}
        staged={address ? staged.get(addressText(address))?.cells : undefined}
        hasDraft={Boolean(address && hasDraft?.(address))}
        rangeLeft={isInRange ? range.left : undefined}
        rangeRight={isInRange ? range.right : undefined}
        hasFillHandle={canFill && index === range.bottom}
        focusedColumn={isFocused ? active.column : undefined}
        editor={isFocused && editing.editor}
      />
    );
  });

  return (
    <tbody ref={body} style={{ paddingTop: (near[0] ?? 0) * ROW_HEIGHT, height: rows.count * ROW_HEIGHT }}>
      {onMove ? (
        <SortableArea
          ids={Array.from({ length: Math.min(rows.count, MAX_HELD_ROWS / 2) }, (_, index) => String(index))}
          labelOf={(id) => `row ${Number(id) + 1}`}
          onMove={onMove}
        >
          {drawn}
        </SortableArea>
      ) : (
        drawn
      )}
    </tbody>
  );
}
