import type { CSSProperties } from 'react';

/** Holds one of the first `frozen` columns at the edge that the table has worked out for it. */
export function frozenStyle(column: number, frozen: number): CSSProperties | undefined {
  return column < frozen ? { position: 'sticky', left: `var(--edge-${column})`, zIndex: 1 } : undefined;
}
