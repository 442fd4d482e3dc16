import type { User } from '@/lib/features/editing/sessionWriter';
import type { WriteResult } from '@/lib/features/editing/writer';
import { describeFailure } from '@/lib/features/editing/writer';
import { describeReview, isAsMeant } from '@/lib/session/writes/review';
import { Failed } from '@/lib/values/failure';

/** Answers no to every question. A tool overrides those that it can put to someone. */
export const SILENT_USER: User = {
  confirm: async () => false,
  proceedDespite: async () => false,
  resolveConflicts: async () => null,
  showReview: async () => false,
};

/** How a write ended, for an agent. One that did not happen is an error. */
export function reportOf(result: WriteResult): object {
  if (result.status === 'failed')
    throw new Failed({ kind: 'refused', message: result.failures.map(describeFailure).join(' ') });
  if (result.status === 'cancelled')
    throw new Failed({ kind: 'refused', message: 'It was not confirmed, so nothing was sent.' });
  if (result.status !== 'written')
    return { outcome: 'unchanged', note: 'The record has these values already, so nothing was sent.' };
  const { review, changeId } = result;
  const findings = [
    ...describeReview(review),
    ...(review.unchecked ? [`It could not be read back: ${review.unchecked}`] : []),
  ];
  return {
    outcome: isAsMeant(review) ? 'done' : 'done, with differences',
    change: changeId,
    key: review.address?.key,
    findings: findings.length > 0 ? findings : undefined,
  };
}
