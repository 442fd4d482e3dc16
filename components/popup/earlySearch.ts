import { type RefObject, useEffectEvent, useLayoutEffect } from 'react';

const KEY = 'popupSearch';

/** Takes over from the box that public/earlySearch.js has shown, and has it shown next time while this is. */
export function useEarlySearch(
  input: RefObject<HTMLInputElement | null>,
  onTyped: (text: string) => void,
): void {
  const takeOver = useEffectEvent(() => {
    const early = document.querySelector<HTMLInputElement>('#early-search');
    if (early?.value) onTyped(early.value);
    early?.remove();
  });
  useLayoutEffect(() => {
    takeOver();
    const { ariaLabel: label } = input.current ?? {};
    remember({ label, top: input.current?.getBoundingClientRect().top });
    return () => remember(null);
  }, [input]);
}

function remember(place: object | null): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(place));
  } catch {
    // A private window has no such storage. Its search waits for the code.
  }
}
