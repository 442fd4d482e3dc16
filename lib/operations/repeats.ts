import type { Position } from './position';

/** A short stand-in for a text: two FNV-1a hashes with different primes. */
export function fingerprint(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(index), 0x5bd1e995);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

/**
 * What to remember once the page at a position is passed: that page, and the 1st, 2nd, 4th, 8th and so on.
 * That notices a circle of any length while the position stays small.
 */
export function remembered({ seen, pages }: Position, mark: string): string[] {
  const wasLandmark = (pages & (pages - 1)) === 0;
  return [...(wasLandmark ? seen : seen.slice(0, -1)), mark];
}
