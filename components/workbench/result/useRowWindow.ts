import { type RefObject, useEffect, useRef, useState } from 'react';

/** Browsers lay out nothing taller than about 17 million px, and grow imprecise from half that. */
const MAX_HEIGHT = 8_000_000;
/** Rows are asked for in blocks of this many, with one to spare on each side. */
const BLOCK = 30;

export interface VisibleLines {
  scroller: RefObject<HTMLDivElement | null>;
  /** Of the content, in px. */
  height: number;
  /** The rows worth having at hand. */
  from: number;
  count: number;
  pageSize: number;
  /** Where in the content a row is to be drawn just now. */
  topOf(row: number): number;
  reveal(row: number): void;
}

/** Which of any number of rows are in sight. Where they are too many for a browser, the scrollbar is scaled. */
export function useRowWindow(rowCount: number, rowHeight: number, headerHeight = 0): VisibleLines {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ top, sight }, setView] = useState({ top: 0, sight: 0 });

  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = (): void =>
      setView({ top: element.scrollTop, sight: element.clientHeight - headerHeight });
    // It also reports the first size, which measuring here would force a layout for.
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [headerHeight]);

  const fullHeight = rowCount * rowHeight;
  const height = Math.min(fullHeight, MAX_HEIGHT);
  const scale = fullHeight > height ? (fullHeight - sight) / (height - sight) : 1;
  const offset = top * scale;
  const pageSize = Math.max(1, Math.floor(sight / rowHeight));

  return {
    scroller,
    height,
    pageSize,
    from: Math.max(0, Math.floor(offset / rowHeight / BLOCK) - 1) * BLOCK,
    count: pageSize + 3 * BLOCK,
    topOf: (row) => top + row * rowHeight - offset,
    reveal(row) {
      const start = row * rowHeight;
      const isFar = Math.abs(start - offset) > 2 * sight;
      const nearest = Math.min(start, Math.max(offset, start + rowHeight - sight));
      scroller.current?.scrollTo({ top: (isFar ? start - sight / 2 : nearest) / scale });
    },
  };
}
