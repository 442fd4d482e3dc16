import { useLayoutEffect, useRef } from 'react';

/**
 * How many rows the view has leapt in all, by half a screen or more at a time. `first` and `last` are the rows in
 * view. Rows that are keyed from there keep their elements through a leap, and only their text changes.
 */
export function useLeap(first: number, last: number, mayLeap: boolean): number {
  const drawn = useRef({ first, leapt: 0 });
  const step = first - drawn.current.first;
  const leapt = drawn.current.leapt + (mayLeap && Math.abs(step) * 2 > last - first ? step : 0);
  useLayoutEffect(() => {
    drawn.current = { first, leapt };
  });
  return leapt;
}
