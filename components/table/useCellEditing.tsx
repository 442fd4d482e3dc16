import { type ReactNode, useState } from 'react';
import { isInlineKind } from '@/components/fields/InlineInput';
import type { CellPosition } from '@/lib/features/grid/range';
import { samplesOf } from '@/lib/features/table/samples';
import type { Field } from '@/lib/model/types';
import type { Row } from '@/lib/operations/rows';
import { own } from '@/lib/values/json';
import { kindFor, withKind } from '@/lib/values/kindFor';
import type { ValueType } from '@/lib/values/valueType';
import { CellEditor } from './CellEditor';
import type { Grid } from './useGrid';

export interface CellEditing {
  editor: ReactNode;
  /** The row being edited, which the table keeps showing in its place whatever is read meanwhile. */
  row: Row | undefined;
  /** Opens the active cell. False if it cannot be edited in place. */
  start(): boolean;
  close(): void;
}

interface Target {
  row: Row;
  column: Field;
  type: ValueType;
}

/** `onClosed` is given the step to the next cell. */
export function useCellEditing(grid: Grid, onClosed: (step: CellPosition) => void): CellEditing {
  const [target, setTarget] = useState<Target>();
  const { active } = grid.cells;

  function start(): boolean {
    const [row, column] = [grid.rows.at(active.row), grid.columns[active.column]];
    if (!row || !column || !grid.isEditable(column) || !grid.shown(row).canEdit(column)) return false;
    const type = withKind(column.type, kindFor(column.type, grid.shown(row).valueIn(column) ?? null));
    if (isInlineKind(type)) setTarget({ row, column, type });
    return isInlineKind(type);
  }

  function editorOf(source: Target): ReactNode {
    const { column, type } = source;
    const row = grid.shown(source.row);
    function leave(step: CellPosition): void {
      setTarget(undefined);
      onClosed(step);
    }
    return (
      <CellEditor
        name={column.name}
        type={type}
        value={row.valueIn(column)}
        problem={row.stagedIn(column)?.problem}
        like={own(source.row, column.name) ?? own(samplesOf(grid.rows.held()), column.name)}
        onChange={(value) => grid.edits.edit(row.edit(column, value), source)}
        onDone={leave}
        onCancel={() => {
          grid.edits.cancel(source);
          leave({ row: 0, column: 0 });
        }}
      />
    );
  }

  // Columns can be moved or hidden under an open editor.
  const open = target?.column.name === grid.columns[active.column]?.name ? target : undefined;
  return { editor: open && editorOf(open), row: open?.row, start, close: () => setTarget(undefined) };
}
