import { expect, it } from 'vitest';
import { isOutcomeUnknown } from '@/lib/session/writes/isOutcomeUnknown';
import { SIGN_IN } from '../../support/schemas/todos';
import { failureFrom } from '../../support/sendTo';
import { todoSession } from './setUp';

const QUERY = { document: '{ todos { id } }' };

/** Its server takes only the newest token. */
async function signedIn(signIn = SIGN_IN) {
  const { api, session } = await todoSession({ host: { signIn } });
  const signIns = [];
  api.intercept = async ({ body, headers }) => {
    if (body.includes('signIn')) return void signIns.push(body);
    const isValid = new Headers(headers).get('authorization') === `Bearer ${api.tokens.at(-1)}`;
    return isValid ? undefined : new Response('{}', { status: 401 });
  };
  return { api, session, signIns };
}

it('signs in once for many requests, and once more when the token is refused', async () => {
  const { api, session, signIns } = await signedIn();
  const readMany = () => Promise.all([1, 2, 3].map(() => session.core.read(QUERY)));
  await readMany();
  expect(signIns).toHaveLength(1);
  api.tokens.push('someone-else’s');
  expect((await readMany()).map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(signIns).toHaveLength(2);
});

it('does not try a wrong password again', async () => {
  const { session, signIns } = await signedIn({ ...SIGN_IN, variables: { email: 'a', password: 'wrong' } });
  for (const _attempt of [1, 2]) await expect(session.core.read(QUERY)).rejects.toThrow('Could not sign in');
  expect(signIns).toHaveLength(1);
});

it('does not call a write’s outcome unknown when it was the sign-in that got no answer', async () => {
  const { api, session } = await signedIn();
  api.intercept = () => Promise.reject(new TypeError('fetch failed'));
  const failure = await failureFrom(session.core.mutate({ consent: session.store.host }));
  expect([failure.kind, isOutcomeUnknown(failure)]).toEqual(['network error', false]);
});
