import { useMemo, useRef, useState } from 'react';
import type { Collection } from '@/lib/model/types';
import { rowIdOf } from '@/lib/operations/address';
import { keyOf, type Row } from '@/lib/operations/rows';
import type { Rows } from './useRows';

export interface RowSelection {
  /** In the order they were selected, each as it was last read. */
  rows: Row[];
  has(row: Row, index: number): boolean;
  /** With `isRange`, everything from the row toggled before. */
  toggle(index: number, isRange?: boolean): void;
  selectLoaded(): void;
  clear(): void;
}

const NONE = new Map<string, Row>();

/** The selected rows of a view. Another view starts with none, so nothing selected is ever out of sight. */
export function useSelection(collection: Collection, rows: Rows): RowSelection {
  const viewKey = JSON.stringify([rows.key, rows.local]);
  const [state, setState] = useState({ viewKey, selected: NONE });
  const anchor = useRef(0);
  const selected = state.viewKey === viewKey ? state.selected : NONE;

  function idOf(row: Row, index: number): string {
    return rowIdOf(collection, row) ?? `#${index}`;
  }

  function set(first: number, last: number, isSelected: boolean): void {
    const next = new Map(selected);
    for (let index = first; index <= last; index++) {
      const row = rows.at(index);
      if (row && isSelected) next.set(idOf(row, index), row);
      else if (row) next.delete(idOf(row, index));
    }
    setState({ viewKey, selected: next });
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: the slots stand for the rows in memory
  const current = useMemo(() => {
    const latest = new Map(selected.size === 0 ? [] : rows.held().map((row) => [idOf(row, -1), row]));
    const holdsAll = rows.state.slots.every((slot) => slot.rows);
    // A row that is missing although none was let go has been deleted, or has left the view.
    return [...selected]
      .filter(([id, row]) => latest.has(id) || !holdsAll || !keyOf(collection, row))
      .map(([id, row]) => latest.get(id) ?? row);
  }, [selected, rows.state.slots]);

  return {
    rows: current,
    has: (row, index) => selected.size > 0 && selected.has(idOf(row, index)),
    toggle(index, isRange) {
      const row = rows.at(index);
      const from = isRange ? anchor.current : index;
      anchor.current = index;
      if (row) set(Math.min(from, index), Math.max(from, index), !selected.has(idOf(row, index)));
    },
    selectLoaded: () => set(0, rows.count - 1, true),
    clear: () => setState({ viewKey, selected: NONE }),
  };
}
