import { describe, expect, it } from 'vitest';
import { isRefusal } from '@/lib/session/signIn/refusal';
import { isDue, tokenFrom } from '@/lib/session/signIn/token';

const NOW = Date.parse('2030-01-01T00:00:00Z');
const HOUR = 3_600_000;
const jwt = (claims) => `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.c2ln`;

describe('when a token expires', () => {
  it.each([
    ['opaque', { expires_in: 3600 }],
    ['opaque', { expiresIn: '3600' }],
    ['opaque', { expiresAt: '2030-01-01T01:00:00Z' }],
    ['opaque', { expiresAt: NOW + HOUR }],
    ['opaque', { exp: (NOW + HOUR) / 1000 }],
    [jwt({ exp: (NOW + HOUR) / 1000 }), {}],
    [jwt({ iat: 1000, exp: 4600, note: 'from a slow clock ÿ>>>' }), {}],
  ])('is read from %s and %j', (value, beside) => {
    expect(tokenFrom(value, beside, NOW).expiresAt).toBe(NOW + HOUR);
  });

  it.each([
    ['a.b.c', {}],
    ['opaque', { expiresIn: '1h' }],
    [jwt({ exp: 1 }), {}],
  ])('is unknown from %s and %j, and never due', (value, beside) => {
    expect(isDue(tokenFrom(value, beside, NOW), NOW + 1000 * HOUR)).toBe(false);
  });

  it('is met a little early, but a brief token is still used', () => {
    const dueAt = (seconds, age) => isDue(tokenFrom('t', { expires_in: seconds }, NOW), NOW + age * 1000);
    expect([dueAt(3600, 3569), dueAt(3600, 3570), dueAt(10, 8), dueAt(10, 9)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });
});

it('drops a scheme from a token, and refuses one that would split a header', () => {
  expect(tokenFrom('Bearer abc', {}).value).toBe('abc');
  expect(() => tokenFrom('a\r\nb: c', {})).toThrow(/cannot carry/);
});

it.each([
  [true, { message: 'No', extensions: { code: 'UNAUTHENTICATED' } }],
  [true, { message: 'No', extensions: { code: 'invalid-jwt' } }],
  [true, { message: 'No', extensions: { originalError: { statusCode: 401 } } }],
  [true, { message: 'No', errorType: 'UnauthorizedException' }],
  [true, { message: 'jwt expired' }],
  [true, { message: 'Signature has expired' }],
  [true, { message: 'You must be logged in.' }],
  [false, { message: 'Not authorised to read salaries', extensions: { code: 'FORBIDDEN' } }],
  [false, { message: 'The page token is invalid' }],
  [false, { message: 'Syntax Error: Unexpected token' }],
])('takes it for a refused token (%s): %j', (expected, error) => {
  expect(isRefusal({ errors: [error] })).toBe(expected);
});
