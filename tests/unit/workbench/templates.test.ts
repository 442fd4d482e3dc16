import fc from 'fast-check';
import { buildSchema } from 'graphql';
import { expect, test } from 'vitest';
import { checkVariables, declaredVariables } from '@/lib/features/workbench/declaredVariables';
import { fillHeaders, fillVariables, subscriptionUrl } from '@/lib/features/workbench/fillQuery';
import { operationAt } from '@/lib/features/workbench/operationAt';
import { newQuery } from '@/lib/features/workbench/query';
import { withStandIns } from '@/lib/features/workbench/standIns';
import { literalJson, lookupIn, respell } from '@/lib/features/workbench/templates';
import { stringifyExact } from '@/lib/values/exactJson';

const values = (given = {}) => lookupIn(Object.entries(given).map(([name, value]) => ({ name, value })));

test('a value stays data, whatever it holds', () => {
  const hostile = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('", "admin": "', '1, "admin": true', '{{x}}', '$&', '\\'),
  );
  const property = fc.property(hostile, (x) => {
    const filled = fillVariables('{"quoted": "<{{x}}>", "bare": {{ x }}}', values({ x }), {});
    expect(Object.keys(filled)).toEqual(['quoted', 'bare']);
    expect(filled.quoted).toBe(`<${x}>`);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
  expect(stringifyExact(fillVariables('{"id": {{id}}}', values({ id: '9007199254740993' }), {}))).toBe(
    '{"id":9007199254740993}',
  );
  expect(() => fillHeaders([{ name: 'A', value: '{{x}}' }], values({ x: 'a\r\nB: c' }))).toThrow(
    'line break',
  );
});

test('names what is missing or malformed, and never quotes a value', () => {
  expect(() => fillVariables('{"a": "{{nope}}"}', values(), {})).toThrow('{{nope}} has no value');
  expect(() => fillVariables('{"a": "{{gone}}"}', values({ gone: null }), {})).toThrow('no longer stored');
  expect(() => fillVariables('[1]', values(), {})).toThrow('must be a JSON object');
  expect(() => fillVariables('{"a": x "{{key}}"}', values({ key: 'hush' }), {})).toThrow(
    /^(?!.*hush).*not valid JSON/,
  );
  expect(() => fillVariables('['.repeat(10_000), values(), {})).toThrow('nested more than');
});

test('data that looks like a template is left alone, also after an edit in the form', () => {
  const text = literalJson({ body: 'Dear {{name}}' });
  expect(fillVariables(text, values({ name: 'hush' }), {})).toEqual({ body: 'Dear {{name}}' });
  const edited = respell({ body: 'Hi {{name}}', to: '{{team}}' }, text);
  expect(fillVariables(edited, values({ name: 'hush', team: 'red' }), {})).toEqual({
    body: 'Hi {{name}}',
    to: 'red',
  });
});

test('files of one name stay apart, and a lost one is refused', () => {
  const files = [new File(['1'], 'a.png'), new File(['2'], 'a.png')];
  const { json, held } = withStandIns({ files });
  const filled = fillVariables(JSON.stringify(json), values(), held).files;
  expect(filled.map((file) => files.indexOf(file))).toEqual([0, 1]);
  expect(() => fillVariables(JSON.stringify(json), values(), {})).toThrow(
    '$files.0: The file a.png was not kept',
  );
});

test('a subscription stays on its host', () => {
  const url = (path) => subscriptionUrl(newQuery({ path }), 'https://a.test/graphql?v=1');
  expect(['', '/live', 'wss://a.test/ws'].map(url)).toEqual([
    'https://a.test/graphql?v=1',
    'https://a.test/live',
    'https://a.test/ws',
  ]);
  for (const path of ['//b.test/', 'ws://a.test/', 'https://a.test:8/', 'http://'])
    expect(() => url(path)).toThrow('on this host');
});

test('checks the variables that the operation declares, 50 problems at most', () => {
  const schema = buildSchema('type Query { a(n: [Int!]): Int }');
  const declared = declaredVariables(
    schema,
    operationAt('query ($n: [Int!], $pin: Int!, $size: Int! = 1) { a }', 0).node,
  );
  const check = (text) => checkVariables(text, {}, [{ name: 'pin', value: null, secret: true }], declared);
  expect(check('{"n": [1], "pin": {{pin}}, "another": 1}')).toEqual([]);
  expect(check('{}')).toEqual([{ path: ['pin'], message: 'This is required.' }]);
  expect(check(JSON.stringify({ n: Array(80).fill('x') }))).toHaveLength(50);
});

test('runs the operation at the cursor, and an unnamed one alone in its place', () => {
  const named = 'query A { a }\n\nmutation B { b }';
  expect([0, 14, 15].map((at) => operationAt(named, at).node.name.value)).toEqual(['A', 'A', 'B']);
  expect(operationAt(named, 15).document).toBe(named);
  const { document } = operationAt(
    'mutation { b }\n{ ...F }\nfragment F on Q { a }\nfragment G on Q { a }',
    16,
  );
  expect(document.split('\n').map((line) => line.trim())).toEqual([
    '',
    '{ ...F }',
    'fragment F on Q { a }',
    '',
  ]);
});
