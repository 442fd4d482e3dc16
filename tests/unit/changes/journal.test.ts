import { expect, test } from 'vitest';
import { describeOperation } from '@/lib/session/journal/describeOperation';
import { scrubbed } from '@/lib/session/journal/scrub';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { failuresIn } from '@/lib/transport/reportedFailures';
import { parseExact } from '@/lib/values/exactJson';
import { credentialsIn } from '@/lib/values/secrets/redact';

test('an argument is secret by its own name, whatever its field is called', () => {
  const document = 'mutation { pageLock(password: "hush", title: "Home") unlock(pin: 1234) }';
  const entry = describeOperation(chooseOperation({ document }));
  expect(scrubbed(entry, entry.secrets, []).after).toEqual({
    'pageLock.password': '••••',
    'pageLock.title': 'Home',
    'unlock.pin': '••••',
  });
});

test('a secret in JSON that travels as a string is withheld, and masked where the error quotes it', () => {
  const after = { settings: '{ "smtp": { "password": "hush" }, "port": 25 }', plain: '{ "port": 25 }' };
  expect(scrubbed({ before: null, after, message: 'hush is weak' }, [], [])).toMatchObject({
    after: { settings: '{ "smtp": { "password": "••••" }, "port": 25 }', plain: after.plain },
    withheld: ['settings'],
    message: '•••• is weak',
  });
});

test('a secret that spells part of the key leaves the key as it is', () => {
  const change = { key: { id: 'order-1234' }, before: null, after: { pin: '1234' } };
  expect(scrubbed(change, [], [])).toMatchObject({ key: { id: 'order-1234' }, after: { pin: '••••' } });
});

test('an id in a header is no credential, so a write that holds it can be undone', () => {
  const [user, session] = ['5b1f0c1e-7d0a-4c55-9d3e-1a2b3c4d5e6f', '0f9e8d7c-6b5a-4433-a211-00ffeeddccbb'];
  const credentials = credentialsIn({ 'x-user-id': user, 'x-session-id': session });
  const { key, withheld } = scrubbed(
    { key: { id: user }, before: null, after: { user, session } },
    [],
    credentials,
  );
  expect({ key, withheld }).toEqual({ key: { id: user }, withheld: ['session'] });
});

test.each(['__proto__', 'constructor'])('a failure is seen under the alias %s', (alias) => {
  const operation = chooseOperation({ document: `mutation { ${alias}: pay { success } }` });
  const data = parseExact(`{"${alias}":{"success":false}}`);
  expect(failuresIn(operation, { data })).toEqual([`${alias} reported a failure.`]);
});
