import type { ReactNode } from 'react';
import { heightOf, isOneCell, widthOf } from '@/lib/features/grid/range';
import { average, sum } from '@/lib/values/arithmetic';
import { counted, grouped, readable } from '@/lib/values/counted';
import { isNumberKind } from '@/lib/values/numbers';
import type { Grid } from './useGrid';

/** The count, sum and average of the selected cells, or what is wrong with the one that is selected. */
export function RangeSummary({ grid }: { grid: Grid }): ReactNode {
  const { top, left, right } = grid.cells.range;
  const columns = grid.columns.slice(left, right + 1);
  if (isOneCell(grid.cells.range)) {
    const row = grid.rows.at(top);
    const cell = row && columns[0] && grid.shown(row).stagedIn(columns[0]);
    return (
      (cell?.problem || cell?.failure) && <output data-tone="danger">{cell.problem ?? cell.failure}</output>
    );
  }

  const height = heightOf(grid.cells.range);
  const rows = Array.from({ length: height }, (_, index) => grid.rows.at(top + index)).filter(
    (row) => row !== undefined,
  );
  const numbers = columns.filter(({ type }) => isNumberKind(type.kind));
  const terms = (numbers.length > 0 ? rows : [])
    .map(grid.shown)
    .flatMap((row) => numbers.flatMap((column) => row.valueIn(column) ?? []));
  const total = sum(terms);
  return (
    <output>
      <strong>{counted(height * widthOf(grid.cells.range), 'cell')}</strong>
      {total !== null && (
        <>
          {rows.length < height && <span>Of the {grouped(rows.length)} rows in memory:</span>}
          <span>
            Numbers <strong>{grouped(terms.length)}</strong>
          </span>
          <span>
            Sum <strong>{readable(total)}</strong>
          </span>
          <span>
            Average <strong>{readable(average(total, terms.length))}</strong>
          </span>
        </>
      )}
    </output>
  );
}
