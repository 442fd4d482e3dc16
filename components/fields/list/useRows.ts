import { useState } from 'react';
import { isSameValue, type Value } from '@/lib/values/json';

export interface ListItem {
  id: string;
  value: Value;
  /** The item as it was before any edit; undefined for a new one. */
  initial: Value | undefined;
}

let rowCount = 0;

export function newRow(value: Value, initial?: Value): ListItem {
  return { id: `row-${rowCount++}`, value, initial };
}

/** Gives items an identity, so that each keeps its input, focus and history through a reorder. */
export function useRows(
  items: Value[],
  onChange: (items: Value[]) => void,
): [ListItem[], (rows: ListItem[]) => void] {
  const open = (): ListItem[] => items.map((item) => newRow(item, item));
  const [rows, setRows] = useState(open);
  // The list was changed from outside, as by a revert.
  if (!isSameValue(valuesOf(rows), items)) setRows(open());

  function change(changed: ListItem[]): void {
    setRows(changed);
    onChange(valuesOf(changed));
  }

  return [rows, change];
}

function valuesOf(rows: ListItem[]): Value[] {
  return rows.map((row) => row.value);
}
