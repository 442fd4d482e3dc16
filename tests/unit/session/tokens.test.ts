import { expect, it, onTestFinished, vi } from 'vitest';
import { describeOperation } from '@/lib/session/journal/describeOperation';
import { isOutcomeUnknown } from '@/lib/session/writes/isOutcomeUnknown';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { send } from '@/lib/transport/client';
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

const json = (message, code) => Response.json({ errors: [{ message, extensions: { code } }] });

it('renews for a query although the token before was renewed for a mutation, and was never used', async () => {
  const { api, session, signIns } = await signedIn();
  await session.core.read(QUERY);
  api.tokens.push('expired');
  const mutation = chooseOperation({ document: 'mutation { a }' });
  await failureFrom(
    session.core.mutate({
      consent: session.store.host,
      entry: describeOperation(mutation),
      send: ({ client }) => send(client, mutation),
    }),
  );
  api.tokens.push('expired again');
  expect([(await session.core.read(QUERY)).status, signIns.length]).toEqual([200, 3]);
});

it('asks the query that proved the token whether “forbidden” means that the session is over', async () => {
  const { api, session, signIns } = await signedIn();
  const { tokens, host } = session.store;
  await session.core.read(QUERY);
  await tokens.write(host, {
    halt: null,
    token: { ...(await tokens.read()).token, proof: { ...QUERY, variables: {}, field: 'todos' } },
  });
  const isValid = api.intercept;
  api.intercept = async (request) =>
    (await isValid(request)) || request.body.includes('Locked') ? json('No', 'FORBIDDEN') : undefined;

  for (const _time of [1, 2]) await session.core.read({ document: 'query Locked { todos { id } }' });
  expect(signIns).toHaveLength(1);
  api.tokens.push('ended');
  expect([(await session.core.read(QUERY)).result.errors, signIns.length]).toEqual([undefined, 2]);
});

it('does not sign in again and again for a host that turns every token down', async () => {
  const { api, session, signIns } = await signedIn();
  const isValid = api.intercept;
  api.intercept = async (request) =>
    request.body.includes('signIn') ? isValid(request) : json('No', 'UNAUTHENTICATED');
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());
  for (let count = 0; count < 10; count++) await session.core.read(QUERY);
  expect(signIns).toHaveLength(2);
  vi.setSystemTime(Date.now() + 5000);
  await session.core.read(QUERY);
  expect(signIns).toHaveLength(3);
});
