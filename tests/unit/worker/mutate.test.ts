import { expect, it } from 'vitest';
import { isOutcomeUnknown } from '@/lib/session/journal/change';
import { mutate } from '@/lib/session/mutate';
import { Failed } from '@/lib/values/failure';

it('does not call the outcome unknown when it was the sign-in that got no answer', async () => {
  const lost = { kind: 'network error', message: 'Could not sign in.' };
  const { failure } = await mutate({ to: () => Promise.reject(new Failed(lost)) }, {}).catch(
    (error) => error,
  );
  expect(failure).toMatchObject(lost);
  expect([isOutcomeUnknown(lost), isOutcomeUnknown(failure)]).toEqual([true, false]);
});
