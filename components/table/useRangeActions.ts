import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { type Block, blockFrom, blockHtml, blockText } from '@/lib/features/grid/clipboard';
import type { GridRow } from '@/lib/features/grid/GridRow';
import { type CellRange, heightOf, isOneCell, tiled, widthOf } from '@/lib/features/grid/range';
import type { Sheet } from '@/lib/features/transfer/read/sheet';
import type { Field } from '@/lib/model/types';
import { counted } from '@/lib/values/counted';
import { invalidInput } from '@/lib/values/failure';
import { humanise } from '@/lib/values/humanise';
import { textOf } from '@/lib/values/textOf';
import type { Grid } from './useGrid';

/** What can be done to the selected cells. Each reports its own failure, and is one step to undo. */
export interface RangeActions {
  copy(): void;
  cut(): void;
  clear(): void;
  paste(text: string): void;
  /** Repeats the rows of `source` over the rest of `target`. */
  fill(source: CellRange, target: CellRange): void;
}

/** `onNewRows` is given what was pasted past the last row. */
export function useRangeActions(grid: Grid, onNewRows: (sheet: Sheet) => void): RangeActions {
  const { host } = useApi();
  const toasts = useToasts();
  const { range } = grid.cells;
  const columnsIn = ({ left, right }: CellRange): Field[] => grid.columns.slice(left, right + 1);
  const rowsIn = async ({ top, bottom }: CellRange): Promise<GridRow[]> =>
    (await grid.rows.read(top, bottom)).map(grid.shown);

  function editableIn(target: CellRange): Field[] {
    if (host.readOnly) throw invalidInput(`${host.name} is marked read-only.`);
    const fixed = columnsIn(target).filter((column) => !grid.isEditable(column));
    if (fixed.length > 0)
      toasts.warn(`${fixed.map(({ name }) => humanise(name)).join(', ')} cannot be edited here.`);
    return columnsIn(target).filter(grid.isEditable);
  }

  async function copy(): Promise<void> {
    const block: Block = (await rowsIn(range)).map((row) =>
      columnsIn(range).map((column) => {
        const value = row.valueIn(column) ?? null;
        return value === null ? null : textOf(value, column.type);
      }),
    );
    await navigator.clipboard.write([
      new ClipboardItem({
        'text/plain': new Blob([blockText(block)], { type: 'text/plain' }),
        'text/html': new Blob([blockHtml(block)], { type: 'text/html' }),
      }),
    ]);
    toasts.done(`Copied ${isOneCell(range) ? 'the cell' : counted(block.length * widthOf(range), 'cell')}`);
  }

  async function clear(): Promise<void> {
    const columns = editableIn(range);
    grid.edits.edit(
      (await rowsIn(range)).flatMap((row) => columns.flatMap((column) => row.edit(column, null))),
    );
  }

  async function fill(source: CellRange, target: CellRange): Promise<void> {
    const columns = editableIn(target);
    const rows = await rowsIn(target);
    const [start, height] = [source.top - target.top, heightOf(source)];
    const edits = rows.flatMap((row, index) => {
      const from = rows[start + ((((index - start) % height) + height) % height)];
      return columns.flatMap((column) => {
        const value = from?.valueIn(column);
        return value === undefined || from === row
          ? []
          : row.edit(column, value, from?.stagedIn(column)?.problem);
      });
    });
    grid.edits.edit(edits);
    select(target);
  }

  async function paste(text: string): Promise<void> {
    const block = tiled(blockFrom(text), range);
    const [{ top, left }, width] = [range, block[0]?.length ?? 1];
    const target = { top, left, bottom: top + block.length - 1, right: left + width - 1 };
    if (target.right > grid.cells.last.column) {
      const room = counted(grid.columns.length - left, 'column');
      throw invalidInput(
        `Nothing was pasted: it has ${width} columns, and there is room for ${room} from here.`,
      );
    }
    const columns = editableIn(target);
    const [rows, { readPasted, sheetOf }] = await Promise.all([
      rowsIn(target),
      import('@/lib/features/grid/readPasted'),
    ]);
    const places = columns.map((column) => grid.columns.indexOf(column) - left);
    const kept = block.map((line) => places.map((place) => line[place] ?? null));
    const context = { ...grid.context, execute: executeOn(host.id, { fresh: true }) };
    const { edits, damaged } = await readPasted(context, kept, rows, columns);
    grid.edits.edit(edits);
    select(target);
    if (damaged > 0)
      toasts.warn(
        `Left ${counted(damaged, 'cell')} that a spreadsheet seems only to have respelled. Type a value to insist.`,
      );
    const beyond = kept.slice(rows.length).filter((line) => line.some((cell) => cell !== null));
    if (beyond.length > 0) onNewRows(sheetOf(beyond, columns));
  }

  function select({ top, left, bottom, right }: CellRange): void {
    grid.cells.select({ row: top, column: left }, { row: bottom, column: right });
  }

  return {
    copy: () => void copy().catch(toasts.fail),
    cut: () => void copy().then(clear).catch(toasts.fail),
    clear: () => void clear().catch(toasts.fail),
    paste: (text) => void paste(text).catch(toasts.fail),
    fill: (source, target) => void fill(source, target).catch(toasts.fail),
  };
}
