import { arrayMove } from '@dnd-kit/sortable';
import { useState } from 'react';
import { useWrite, type Writing } from '@/components/editing/useWrite';
import { useApi } from '@/components/state/Api';
import type { Rows } from '@/components/table/useRows';
import { reorder } from '@/lib/features/editing/reorder';
import type { Collection } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import type { Row } from '@/lib/operations/rows';
import type { Sort } from '@/lib/operations/view';

export interface Reordering {
  /** The rows, in their new order while it is being written. */
  rows: Rows;
  /** Undefined unless the table shows the rows by their position, from the top. */
  move: ((from: number, to: number) => void) | undefined;
  writing: Writing;
}

export function useReordering(
  collection: Collection,
  rows: Rows,
  sort: Sort[],
  variant: Variant,
): Reordering {
  const { host } = useApi();
  const writing = useWrite();
  const [moved, setMoved] = useState<Row[]>();
  const field = collection.positionField;
  const isInOrder = sort[0]?.field === field && sort[0]?.direction === 'ascending';
  const startsAtTop = Boolean(rows.state.slots[0]?.rows);
  if (!field || !isInOrder || !startsAtTop || !collection.update || host.readOnly)
    return { rows, move: undefined, writing };

  const move = (from: number, to: number): void => {
    const held = rows.held();
    const isWhole = !rows.state.hasMore && held.length === rows.count;
    writing.run(async (writer) => {
      setMoved(arrayMove(held, from, to));
      try {
        return await reorder(writer, collection, field, { rows: held, from, to, isWhole, variant });
      } finally {
        // Until then the table holds an order from between two writes, and its rows would jump.
        await rows.window.refresh();
        setMoved(undefined);
      }
    });
  };
  return { rows: moved ? { ...rows, at: (index) => moved[index] } : rows, move, writing };
}
