import { describe, expect, it } from 'vitest';
import { newHost, withoutSecrets } from '@/lib/session/host/host';
import { headersOf, hostProblem } from '@/lib/session/host/hostHeaders';
import { newOAuthSignIn, newOperationSignIn } from '@/lib/session/signIn/settings';
import { variablesOf } from '@/lib/session/signIn/variables';

const operation = {
  ...newOperationSignIn(),
  document: 'mutation ($password: String!) { login(pin: "4711", password: $password) }',
  variables: { password: 'hunter2' },
  tokenAt: 'login',
};
const oauth = {
  ...newOAuthSignIn('client credentials'),
  tokenUrl: 'https://auth.example/token',
  clientId: 'deck',
  clientSecret: 'hunter2',
};
const hostWith = (signIn, headers = []) => ({ ...newHost(), signIn, headers });

it.each([operation, oauth])('leaves no secret of an $type sign-in in a listed host', (signIn) => {
  expect(hostProblem(hostWith(signIn))).toBeUndefined();
  expect(JSON.stringify(withoutSecrets(hostWith(signIn)).signIn)).not.toMatch(/hunter2|4711/);
});

it('sends the token as the settings spell it, whatever it holds', () => {
  const sendAs = { name: 'Cookie', value: 'sid={token}' };
  expect(headersOf(hostWith({ ...operation, sendAs }), { value: 'a$&b' })).toEqual({ cookie: 'sid=a$&b' });
  expect(headersOf(hostWith(oauth), { value: 't' })).toEqual({ authorization: 'Bearer t' });
});

describe('what is wrong with a sign-in', () => {
  it.each([
    [{ ...operation, document: 'mutation { login(' }, /Syntax Error.*line 1/],
    [{ ...operation, document: 'mutation { login deleteAll }' }, /one field/],
    [{ ...operation, document: 'mutation { ...F } fragment F on M { login deleteAll }' }, /one field/],
    [{ ...operation, document: 'subscription { login }' }, /not a subscription/],
    [{ ...operation, variables: {} }, /value for \$password/],
    [{ ...operation, tokenAt: 'login..token' }, /Enter a path/],
    [{ ...operation, tokenIn: 'header', tokenAt: 'Set-Cookie' }, /Choose “A cookie”/],
    [{ ...operation, sendAs: { name: 'X-Token', value: 'Bearer' } }, /\{token\}/],
    [{ ...oauth, tokenUrl: 'auth.example/token' }, /whole token URL/],
    [{ ...oauth, clientSecret: ' ' }, /secret/],
    [{ ...oauth, grant: 'authorization code', authorizationUrl: 'javascript:1' }, /authorisation URL/],
  ])('names it: %#', (signIn, problem) => {
    expect(hostProblem(hostWith(signIn))).toMatch(problem);
  });

  it('objects to a header only if the token travels in it', () => {
    const headers = [{ name: 'authorization', value: 'x' }];
    expect(hostProblem(hostWith(operation, headers))).toMatch(/sets this header/);
    expect(
      hostProblem(hostWith({ ...operation, sendAs: { name: 'X-Token', value: '{token}' } }, headers)),
    ).toBeUndefined();
  });
});

it('sends each variable as its type, numbers to the digit, and omits blank ones', () => {
  const document =
    'mutation ($a: String, $b: Float, $c: In, $d: Password, $e: Int, $constructor: ID) { login }';
  const variables = { a: '{"x":1}', b: '1.50', c: '{"x":true}', d: '007', e: '', undeclared: 'x' };
  expect(variablesOf({ ...operation, document, variables })).toEqual({
    a: '{"x":1}',
    b: { $num: '1.50' },
    c: { x: true },
    d: '007',
  });
});
