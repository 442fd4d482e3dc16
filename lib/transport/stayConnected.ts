import { type Failure, failureOf } from '@/lib/values/failure';
import { pause } from './pause';

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;
/** A connection that lasts this long was sound, so the waits start short again. */
const SOUND_AFTER_MS = 5000;

interface Options {
  signal?: AbortSignal;
  /** The connection was lost, or could not be made again. */
  onLost(failure: Failure, waitMs: number): void;
}

/**
 * Runs a subscription until the server completes it, connecting again whenever it is cut off. One that has
 * never connected, or that the server objects to, fails at once.
 */
export async function stayConnected(
  subscribe: (onConnected: () => void) => Promise<void>,
  { signal, onLost }: Options,
): Promise<void> {
  let hasConnected = false;
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS)) {
    let connectedAt = Infinity;
    try {
      return await subscribe(() => {
        hasConnected = true;
        connectedAt = Date.now();
      });
    } catch (error) {
      const failure = failureOf(error);
      if (signal?.aborted || !hasConnected || !mayPass(failure)) throw error;
      if (Date.now() - connectedAt >= SOUND_AFTER_MS) waitMs = FIRST_WAIT_MS;
      onLost(failure, waitMs);
      await pause(waitMs, signal);
    }
  }
}

function mayPass({ kind, status = 0, mend }: Failure): boolean {
  if (mend?.action === 'grant permission') return false;
  return kind === 'network error' || kind === 'worker stopped' || status >= 500 || status === 429;
}
