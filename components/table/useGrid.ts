import { useMemo } from 'react';
import { useStagedEdits } from '@/components/staging/useStagedEdits';
import { useApi } from '@/components/state/Api';
import { editableFields, type GridContext, GridRow } from '@/lib/features/grid/GridRow';
import type { StagedEdits } from '@/lib/features/grid/StagedEdits';
import type { StagedRow } from '@/lib/features/grid/stagedRow';
import type { Collection, Field } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import type { Row } from '@/lib/operations/rows';
import { type CellSelection, useCellRange } from './useCellRange';
import type { Rows } from './useRows';

/** A table's cells: which are selected, and what is staged in them. */
export interface Grid {
  context: GridContext;
  rows: Rows;
  columns: Field[];
  cells: CellSelection;
  edits: StagedEdits;
  staged: ReadonlyMap<string, StagedRow>;
  isEditable(column: Field): boolean;
  shown(row: Row): GridRow;
}

/** `variant` is what the rows were read under. */
export function useGrid(collection: Collection, variant: Variant, rows: Rows, columns: Field[]): Grid {
  const { host, model } = useApi();
  const { edits, staged } = useStagedEdits(collection.id);
  const editable = useMemo(() => editableFields(model, collection), [model, collection]);
  const context = { model, collection, variant };
  return {
    context,
    rows,
    columns,
    cells: useCellRange(rows, columns.length),
    edits,
    staged,
    isEditable: ({ name }) => !host.readOnly && editable.has(name),
    shown: (row) => new GridRow(context, row, edits.getRows()),
  };
}
