import { useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useMemo } from 'react';
import { withIndexes } from './withIndexes';

/** So few cost little, and are best all there for the browser's own search and for screen readers. */
const ALWAYS_DRAWN = 12;

/** The indexes of the columns that are frozen, in view or next to it. `start` and `widths` are in pixels. */
export function useDrawnColumns(
  scroller: HTMLElement | null,
  start: number,
  widths: number[],
  frozen: number,
): number[] {
  const isWide = widths.length > ALWAYS_DRAWN;
  const across = useVirtualizer({
    enabled: isWide,
    horizontal: true,
    count: widths.length,
    getScrollElement: () => scroller,
    estimateSize: (index) => widths[index] ?? 0,
    paddingStart: start,
    initialOffset: () => scroller?.scrollLeft ?? 0,
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: it keeps the widths that it was last told
  useLayoutEffect(() => across.measure(), [widths.join()]);

  const inView = across.getVirtualIndexes();
  const [first = 0, count] = isWide ? [inView[0], inView.length] : [0, widths.length];
  return useMemo(
    () =>
      withIndexes(
        Array.from({ length: count }, (_column, index) => first + index),
        [...Array(frozen).keys()],
      ),
    [first, count, frozen],
  );
}
