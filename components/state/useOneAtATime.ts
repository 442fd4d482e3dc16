import { useRef } from 'react';

/** Gives a function that starts work unless some is under way. Unlike state, it knows that before the next render. */
export function useOneAtATime(): (work: () => Promise<unknown>) => void {
  const isBusy = useRef(false);
  return (work) => {
    if (isBusy.current) return;
    isBusy.current = true;
    work().finally(() => {
      isBusy.current = false;
    });
  };
}
