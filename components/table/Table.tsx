import {
  type CSSProperties,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from 'react';
import { useLayout } from '@/components/state/useLayout';
import { preloadDropdown } from '@/components/ui/Dropdown';
import type { FailedField, Sort } from '@/lib/operations/view';
import styles from './Table.module.css';
import { TableBody } from './TableBody';
import { TableHead } from './TableHead';
import { useDrawnColumns } from './useDrawnColumns';
import { STATE } from './useRows';
import { type TableActions, useTableInput } from './useTableInput';
import { useWidths } from './useWidths';

interface Props extends TableActions {
  sort: Sort[];
  failures: FailedField[];
  /** The row whose record is open. */
  openIndex: number | undefined;
  onSort: (sort: Sort[]) => void;
  onColumns: (columns: string[]) => void;
  /** Given where rows can be dragged. */
  onMove?: (from: number, to: number) => void;
}

/** Draws only the cells in view. The focus stays on the table, which points at its active cell. */
export function Table(props: Props): ReactElement {
  const { grid, openIndex, onMove } = props;
  const { rows, columns, cells } = grid;
  const { active } = cells;
  const { collection } = grid.context;
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const table = useRef<HTMLTableElement>(null);
  const focusedId = useId();
  const { widthOf, resize } = useWidths(collection, rows);
  const hasStates = rows.state.slots.some((slot) => slot.rows?.[0]?.[STATE]);
  const [leadWidth, widths] = [(onMove ? 64 : 40) + (hasStates ? 84 : 0), columns.map(widthOf)];
  const frozen = Math.min(useLayout(collection.id)[0].frozen ?? 0, columns.length);
  const drawnColumns = useDrawnColumns(scroller, leadWidth, widths, frozen);
  const { editing, ...listeners } = useTableInput(props, { table, scroller, focusedId });

  const followRecord = useEffectEvent((row: number) => {
    if (row === active.row) return;
    editing.close();
    cells.select({ ...active, row });
    requestAnimationFrame(() =>
      table.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' }),
    );
  });
  useEffect(() => void (openIndex !== undefined && followRecord(openIndex)), [openIndex]);

  const edges = widths
    .slice(0, frozen + 1)
    .map((_, index) => widths.slice(0, index).reduce((sum, width) => sum + width, leadWidth));
  const style = {
    '--columns': [leadWidth, ...widths].map((width) => `${width}px`).join(' '),
    ...Object.fromEntries(edges.slice(0, frozen).map((edge, index) => [`--edge-${index}`, `${edge}px`])),
  };

  return (
    <div
      ref={setScroller}
      className={styles.scroller}
      style={{ scrollPaddingLeft: edges[frozen] }}
      data-empty={rows.count === 0 || undefined}
      onScroll={({ currentTarget }) =>
        Object.assign(rows.window.scroll, { top: currentTarget.scrollTop, left: currentTarget.scrollLeft })
      }
    >
      <table
        ref={table}
        className={styles.table}
        style={style as CSSProperties}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds a grid on a table
        role="grid"
        tabIndex={0}
        aria-label={collection.name}
        aria-multiselectable
        aria-rowcount={rows.state.hasMore ? -1 : rows.count + 1}
        aria-colcount={columns.length + 1}
        aria-activedescendant={rows.count > 0 && columns.length > 0 ? focusedId : undefined}
        // So that it is there for the first letter typed on a choice.
        onFocus={preloadDropdown}
        {...listeners}
      >
        <TableHead {...props} {...{ columns, widthOf, hasStates, frozen }} onResize={resize} />
        <TableBody {...props} {...{ scroller, drawnColumns, frozen, focusedId, editing }} />
      </table>
    </div>
  );
}
