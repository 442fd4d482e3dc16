import { Failed, failureOf, isAbort } from '@/lib/values/failure';
import { isOutcomeUnknown } from '../writes/isOutcomeUnknown';

const UNKNOWN =
  'Outcome unknown: the write may have been carried out. Look at the data before you send it again.';

/** The error of a mutation that was sent, saying so where it may have been carried out. */
export function withOutcome(error: unknown): Failed {
  if (isAbort(error)) return new Failed({ kind: 'network error', message: `You cancelled it. ${UNKNOWN}` });
  const failure = failureOf(error);
  return new Failed(
    isOutcomeUnknown(failure) ? { ...failure, message: `${failure.message} ${UNKNOWN}` } : failure,
  );
}
