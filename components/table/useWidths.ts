import { useState } from 'react';
import { defaultWidthOf } from '@/components/fields/ValueCell';
import { useLayout } from '@/components/state/useLayout';
import type { Collection, Field } from '@/lib/model/types';
import type { Row } from '@/lib/operations/rows';
import { humanise } from '@/lib/values/humanise';
import { own } from '@/lib/values/json';
import { isNumberKind } from '@/lib/values/numbers';
import { textOf } from '@/lib/values/textOf';
import type { Rows } from './useRows';

/** Estimates, in pixels. Rows that are not drawn cannot be measured. */
const LETTER = 7;
const DIGIT = 8.5;
const CELL_MARGINS = 28;
/** With room for the handle and the arrow of a sort. */
const HEADING_MARGINS = 72;
const WIDEST = 300;
const ROWS_FITTED = 100;

export interface Widths {
  widthOf(field: Field): number;
  /** A width is stored only when it is final. */
  resize(field: string, width: number, isFinal: boolean): void;
}

/** A column is as wide as the user made it, or else fits the first rows that were seen. */
export function useWidths(collection: Collection, rows: Rows): Widths {
  const [{ widths }, arrange] = useLayout(collection.id);
  const [dragged, setDragged] = useState<Record<string, number>>({});
  // Fitted once, so that columns stay put under sorting and filtering.
  const [fitted] = useState(() => new Map<string, number>());

  function fittedWidthOf(field: Field): number {
    const known = fitted.get(field.name);
    if (known !== undefined) return known;
    const sample = rows.held().slice(0, ROWS_FITTED);
    const heading = humanise(field.name).length * LETTER + HEADING_MARGINS;
    const width = Math.round(Math.min(WIDEST, Math.max(heading, contentWidthOf(field, sample))));
    if (sample.length > 0) fitted.set(field.name, width);
    return width;
  }

  return {
    widthOf: (field) => own(dragged, field.name) ?? own(widths, field.name) ?? fittedWidthOf(field),
    resize(field, width, isFinal) {
      setDragged({ ...dragged, [field]: width });
      if (isFinal) arrange({ widths: { ...widths, [field]: width } });
    },
  };
}

function contentWidthOf({ name, type }: Field, sample: Row[]): number {
  const isNumber = isNumberKind(type.kind);
  if (sample.length === 0 || !(isNumber || type.kind === 'text')) return defaultWidthOf(type);
  // Later rows may well have a digit or two more.
  const longest = Math.max(...sample.map((row) => textOf(own(row, name), type).length)) + 2;
  return longest * (isNumber ? DIGIT : LETTER) + CELL_MARGINS;
}
