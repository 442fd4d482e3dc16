import type { Failure } from '@/lib/values/failure';
/** Whether a write that ended in `failure` may have been carried out all the same. */
export function isOutcomeUnknown({ kind, status, outcome }: Failure): boolean {
  if (outcome) return outcome === 'unknown';
  const wasNotSent = kind === 'refused' || kind === 'invalid input' || kind === 'storage error';
  const wasRefused = kind === 'graphql error' || (status !== undefined && status >= 400 && status < 500);
  return !wasNotSent && !wasRefused;
}
