import { expect, it } from 'vitest';
import { secretsOf } from '@/lib/session/signIn/secrets';

it('takes what proves a sign-in for secret, and not what only says who signs in', () => {
  const input = '{"email": "ada@example.com", "password": "in-the-input"}';
  const document =
    'mutation ($input: Login!) { login(tenant: "north-shop", pin: "in-the-text", input: $input) }';
  const variables = { input, organization: 'example-works', code: 'in-a-variable' };
  expect(secretsOf({ type: 'operation', document, variables }).toSorted()).toEqual([
    'in-a-variable',
    'in-the-input',
    'in-the-text',
    input,
  ]);
});
