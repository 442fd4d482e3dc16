export interface CellPosition {
  row: number;
  column: number;
}

/** A rectangle of cells. Its edges are part of it. */
export interface CellRange {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export function rangeBetween(a: CellPosition, b: CellPosition): CellRange {
  return {
    top: Math.min(a.row, b.row),
    bottom: Math.max(a.row, b.row),
    left: Math.min(a.column, b.column),
    right: Math.max(a.column, b.column),
  };
}

export function heightOf({ top, bottom }: CellRange): number {
  return bottom - top + 1;
}

export function widthOf({ left, right }: CellRange): number {
  return right - left + 1;
}

export function isOneCell(range: CellRange): boolean {
  return heightOf(range) * widthOf(range) === 1;
}

export function clamped({ row, column }: CellPosition, last: CellPosition): CellPosition {
  return { row: Math.max(0, Math.min(row, last.row)), column: Math.max(0, Math.min(column, last.column)) };
}

/** As in a spreadsheet, a block is repeated along each side of a selection that it fits a whole number of times. */
export function tiled<T>(block: T[][], selection: CellRange): T[][] {
  const repeated = <Item>(items: Item[], length: number): Item[] =>
    length % items.length === 0
      ? Array.from({ length }, (_, index) => items[index % items.length] as Item)
      : items;
  return repeated(block, heightOf(selection)).map((line) => repeated(line, widthOf(selection)));
}
