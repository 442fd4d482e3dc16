import type { Address } from '@/lib/operations/address';
import { failureOf, isAbort, wholeMessageOf } from '@/lib/values/failure';
import type { Variables } from '@/lib/values/json';
import { isEmpty } from '@/lib/values/json';
import { isOutcomeUnknown } from '../writes/isOutcomeUnknown';
import type { Review } from '../writes/review';
import type { Change } from './change';

/** An address as the journal holds it. */
export function namedBy(address: Address | null): Pick<Change, 'key' | 'variant'> {
  return { key: address && !isEmpty(address.key) ? address.key : null, variant: address?.variant };
}

/** How a write ended, with the values as they are before any secret is taken out. */
export type ChangeOutcome = Pick<
  Change,
  'outcome' | 'message' | 'alsoChanged' | 'twins' | 'faults' | 'made'
> &
  Partial<Pick<Change, 'before' | 'key' | 'variant' | 'label'>> & { after?: Variables; notSaved?: Variables };

export function outcomeOfReview({
  address,
  before,
  after,
  notSaved,
  alsoChanged,
  twins,
  faults,
  made,
  unchecked,
}: Review): ChangeOutcome {
  const message = unchecked && `It could not be read back: ${unchecked}`;
  return {
    outcome: 'done',
    ...namedBy(address),
    before,
    after,
    notSaved,
    alsoChanged,
    twins,
    faults,
    made,
    message,
  };
}

export function outcomeOfError(error: unknown): ChangeOutcome {
  if (isAbort(error)) return { outcome: 'unknown', message: 'It was cancelled before the server answered.' };
  const failure = failureOf(error);
  const message = wholeMessageOf(failure);
  return { outcome: isOutcomeUnknown(failure) ? 'unknown' : 'failed', message };
}

export function outcomeOfFailures(failures: string[]): ChangeOutcome {
  return failures.length > 0 ? { outcome: 'failed', message: failures.join(' ') } : { outcome: 'done' };
}
