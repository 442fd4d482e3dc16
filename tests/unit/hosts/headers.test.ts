import { expect, it } from 'vitest';
import { newHost, withoutSecrets } from '@/lib/session/host/host';
import { headersOf, hostProblem } from '@/lib/session/host/hostHeaders';
import { headerProblem } from '@/lib/transport/headers';

it.each([
  ['X Api', 'a', /letters, digits/],
  ['Host', 'a', /cannot be changed/],
  ['content-length', '1', /cannot be changed/],
  ['X-Key', 'a\nb', /line break/],
  ['X-Key', 'eyJ…', /plain ASCII/],
])('flags the header %j: %j', (name, value, problem) => {
  expect(headerProblem({ name, value })).toMatch(problem);
});

it('accepts Cookie and Origin, and joins repeated headers', () => {
  const headers = [
    { name: 'Cookie', value: 'a=1' },
    { name: 'cookie', value: 'b=2' },
    { name: 'Origin', value: 'https://app.example' },
  ];
  expect(hostProblem({ ...newHost(), headers })).toBeUndefined();
  expect(headersOf({ ...newHost(), headers })).toEqual({ cookie: 'a=1; b=2', origin: 'https://app.example' });
});

it('spells bearer and basic sign-ins', () => {
  const authorization = (signIn) => headersOf({ ...newHost(), signIn }).authorization;
  expect(authorization({ type: 'bearer', token: ' Bearer abc ' })).toBe('Bearer abc');
  expect(authorization({ type: 'basic', username: 'zoë', password: 'pä:ss' })).toBe(
    `Basic ${Buffer.from('zoë:pä:ss').toString('base64')}`,
  );
});

it('refuses an Authorization header beside a sign-in, rather than drop one', () => {
  const host = {
    ...newHost(),
    signIn: { type: 'bearer', token: 'a' },
    headers: [{ name: 'authorization', value: 'b' }],
  };
  expect(hostProblem(host)).toMatch(/Remove one of the two/);
});

it('blanks every secret, and keeps the names', () => {
  const signIn = { type: 'basic', username: 'ada', password: 'hunter2' };
  expect(withoutSecrets({ ...newHost(), signIn, headers: [{ name: 'X-Key', value: 'k' }] })).toMatchObject({
    signIn: { username: 'ada', password: '' },
    headers: [{ name: 'X-Key', value: '' }],
  });
});
