import { expect, test } from 'vitest';
import { fillVariables } from '@/lib/features/workbench/fillQuery';
import { newQuery } from '@/lib/features/workbench/query';
import { withoutSecrets } from '@/lib/features/workbench/secrets';
import { lookupIn } from '@/lib/features/workbench/templates';
import { stringifyExact } from '@/lib/values/exactJson';

const sent = (text) => stringifyExact(fillVariables(text, lookupIn([{ name: 'a', value: '// 1,]' }]), {}));

test.each([
  ['{\n  // a "comment\n  "id": 9007199254740993, /* {{unset}} */\n}', '{"id":9007199254740993}'],
  [
    '{"url": "https://a.test/*x*/", "list": [1, [2,], // last\n],}',
    '{"url":"https://a.test/*x*/","list":[1,[2]]}',
  ],
  ['{"text": "a,}\\"//", "b": "{{a}}"}', '{"text":"a,}\\"//","b":"// 1,]"}'],
  ['// nothing yet', '{}'],
])('the variables %j are sent as plain JSON', (text, json) => expect(sent(text)).toBe(json));

test.each(['{,}', '{"a": [1,,]}', '{"a": 1} /* open', '{"a": 1/**/2}'])('%j is still refused', (text) =>
  expect(() => sent(text)).toThrow('cannot be read'),
);

test.each([
  '{"password": /* ours */ "hunter2"}',
  '{ /* 5" */ "password": "hunter2" }',
  '{ // {\n "p": "hunter2" }',
  '{\n // "p": "hunter2"\n}',
])('a comment hides no secret in %j', (variables) => {
  const query = newQuery({ document: 'mutation ($p: String) { a(password: $p) }', variables });
  expect(withoutSecrets(query).variables).toMatch(/^[^2]*<<secret/);
});
