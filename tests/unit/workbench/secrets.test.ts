import fc from 'fast-check';
import { parse, print } from 'graphql';
import { expect, test } from 'vitest';
import { fillDocument, fillHeaders, fillPayload, fillVariables } from '@/lib/features/workbench/fillQuery';
import { newQuery } from '@/lib/features/workbench/query';
import { queryFromOperation } from '@/lib/features/workbench/queryFromOperation';
import { liftSecrets, withoutSecrets } from '@/lib/features/workbench/secrets';
import { lookupIn } from '@/lib/features/workbench/templates';

const values = (given = {}) => lookupIn(Object.entries(given).map(([name, value]) => ({ name, value })));
const stripped = (document) => withoutSecrets(newQuery({ document })).document;

const SECRETIVE = newQuery({
  document: 'mutation { signIn(name: "ann", password: "hush1") }',
  variables:
    '{"user": {"password": {"set": "hush2"}, "name": "ann"}, "nextToken": "page2", "apiKey": "{{key}}"}',
  headers: [
    { name: 'Authorization', value: 'Bearer hush3' },
    { name: 'X-Team', value: 'red' },
  ],
  payload: '{"Authorization": "Bearer hush3"}',
});

test('a query without its secrets keeps the rest, and cannot be sent with blanks in their place', () => {
  const query = withoutSecrets(SECRETIVE);
  expect(JSON.stringify(query)).not.toContain('hush');
  expect(query.document).toBe('mutation { signIn(name: "ann", password: "<<secret: password>>") }');
  expect(() => fillDocument(query.document, values())).toThrow('was not kept');
  expect(query.variables).toContain('"name": "ann"}, "nextToken": "page2", "apiKey": "{{key}}"');
  expect(() => fillVariables(query.variables, values({ key: '' }), {})).toThrow(
    'The secret password was not kept',
  );
  expect(() => fillHeaders(query.headers, values())).toThrow('was not kept');
  expect(() => fillPayload(query, {}, values())).toThrow('was not kept');
});

test('lifted secrets send the same request, and replace no variable', () => {
  const known = [
    { name: 'password', value: 'other', secret: true },
    { name: 'key', value: 'k', secret: false },
  ];
  const [query, variables] = liftSecrets(SECRETIVE, known);
  expect(variables.map(({ name }) => name)).toEqual([
    'password',
    'key',
    'Authorization',
    'password2',
    'password3',
  ]);
  expect(JSON.stringify(query)).not.toContain('hush');
  const lookup = lookupIn(variables);
  const sent = (one) => [
    fillDocument(one.document, lookup),
    fillVariables(one.variables, lookup, {}),
    fillHeaders(one.headers, lookup),
    fillPayload(one, {}, lookup),
  ];
  expect(sent(query)).toEqual(sent(SECRETIVE));
});

test('a form’s operation opens without its secrets', () => {
  const types = { enums: {}, inputs: { User: { fields: [{ name: 'code', type: { kind: 'secret' } }] } } };
  const variables = { data: { password: { set: 'hush' }, code: 1234, id: { $num: '1.50' } } };
  expect(queryFromOperation({ document: '{ a }', variables }, types).variables.replace(/\s+/g, ' ')).toBe(
    '{ "data": { "password": { "set": "<<secret: password>>" }, "code": "<<secret: code>>", "id": 1.50 } }',
  );
});

test.each([
  '{ a(user: { password: { set: "hush" } }) }',
  '{ a(credentials: { of: [{ code: "hush" }] }) }',
  'query ($password: [String!] = ["hush"], $token: String! = "hush") { a }',
  '{ a(secret: """\n  say \\""" hush\n""") }',
  '# a(password: "hush")\n{ b }',
  '{ a(password: "hush',
])('finds the secret in %j', (document) => {
  expect(stripped(document)).toContain('<<secret: ');
  expect(stripped(document)).not.toContain('hush');
});

test.each([
  '{ token: session(user: "ann") { id } }',
  '{ a(password: $password, name: "ann", nextToken: "page2", secret: "") }',
  '# token: see "Settings"\n{ a(text: "password: \\"x\\"") }',
  '{ a(text: "Dear {{name}}") }',
])('leaves %j as it is, kept or sent', (document) => {
  expect(stripped(document)).toBe(document);
  expect(fillDocument(document, values())).toBe(document);
});

test('a saved operation sends the very password that was typed into its text', () => {
  const password = fc.string({
    unit: fc.oneof(fc.constantFrom(...'"\\\n){}$'), fc.string({ unit: 'grapheme', maxLength: 1 })),
  });
  const property = fc.property(password, (typed) => {
    const document = `{ a(password: ${JSON.stringify(`hush${typed}`)}, name: "ann") }`;
    const [saved, variables] = liftSecrets(newQuery({ document }), []);
    expect(saved.document).toBe('{ a(password: "{{password}}", name: "ann") }');
    expect(print(parse(fillDocument(saved.document, lookupIn(variables))))).toBe(print(parse(document)));
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});

const GOING_TO_A_SECRET = [
  ['a variable of another name', 'mutation ($x: String) { login(password: $x) }', '{"x": "hush"}'],
  ['an input object', 'mutation ($x: String) { a(in: { user: { pass: { set: [$x] } } }) }', '{"x": "hush"}'],
  ['a fragment', 'query ($x: ID) { ...F } fragment F on Query { a @auth(token: $x) }', '{"x": "hush"}'],
  ['a whole object', 'query ($x: In) { a(credentials: $x) }', '{"x": {"a": "hush", "b": [4711]}}'],
  ['a default', 'query ($x: String! = "hush", $y: [Int!] = [4711]) { a(pwd: $x, pin: $y) }', ''],
  ['a variable’s type', 'query ($x: Password!) { a(b: $x) }', '{"x": "hush"}'],
  [
    'short names',
    '{ a }',
    '{"in": {"pw": "hush", "user_pwd": "hush", "newPass": "hush", "x-api-key": "hush"}}',
  ],
  ['a number', 'query ($n: Int) { a(pin: $n) }', '{"n": 4711, "cvv": -4711.50}'],
  ['inline numbers', '{ a(pin: 4711, in: { pinCode: 47110000000000000001 }) }', ''],
  [
    'a field about a secret',
    'mutation ($x: String) { changePassword(old: "hush", new: $x) }',
    '{"x": "hush"}',
  ],
];

test.each(GOING_TO_A_SECRET)('a secret is found by where it goes: %s', (_case, document, variables) => {
  const typed = newQuery({ document, variables });
  const kept = withoutSecrets(typed);
  expect(JSON.stringify(kept)).not.toMatch(/hush|4711/);
  expect(() => [parse(kept.document), JSON.parse(kept.variables || '{}')]).not.toThrow();

  const [saved, lifted] = liftSecrets(typed, []);
  expect(JSON.stringify(saved)).not.toMatch(/hush|4711/);
  expect(() => parse(saved.document)).not.toThrow();
  expect(withoutSecrets(saved)).toEqual(saved);
  const sent = (one) => [
    fillDocument(one.document, lookupIn(lifted)),
    fillVariables(one.variables, lookupIn(lifted), {}),
  ];
  expect(sent(saved)).toEqual(sent(typed));
});

test('what only stands near a secret is kept', () => {
  const typed = newQuery({
    document: `mutation ($x: String, $y: Int = 5, $in: ResetPasswordInput) {
      setPassword(id: 7, password: $x, n: $y) { posts(from: 3) { id } } b(in: $in, passenger: "ann", bypass: 1) }`,
    variables: '{"y": 6, "in": {"x": "plain", "pinned": 1}}',
  });
  expect(withoutSecrets(typed)).toEqual(typed);
});

test('a number’s variable cannot change the text around it', () => {
  expect(fillDocument('{ a(pin: "{{number.pin}}") }', values({ pin: '1) b(c: 2' }))).toBe(
    '{ a(pin: "1) b(c: 2") }',
  );
});
