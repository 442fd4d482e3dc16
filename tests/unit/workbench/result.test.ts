import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDocument, formatVariables } from '@/lib/features/workbench/format';
import { placeOfError } from '@/lib/features/workbench/placeOfError';
import { ResultDocument } from '@/lib/features/workbench/result/ResultDocument';
import { resultReader } from '@/lib/features/workbench/result/resultReader';

const TEXT = String.raw`{"errors":[{"message":"No","path":["posts",1]}],"data":{"posts":[
  {"id":9007199254740993,"town":"\u0141\u00f3d\u017a","author":{"name":"a\/b"},"tags":[ ],"odd key":1.50},
  {"id":2,"town":"say \"]\"\\","author":null,"tags":["x","y"]}]}}`;

const shown = (rows) =>
  rows.map(
    ({ depth, key, value, hasComma }) =>
      `${'  '.repeat(depth)}${key && `${key}: `}${value}${hasComma ? ',' : ''}`,
  );
const lineOf = (document, text) => document.find(text) && document.lineOf(document.revealMatch(0));

test('lays any JSON out as JSON.stringify does, however it was spaced', () => {
  const property = fc.property(
    fc.jsonValue({ stringUnit: 'binary' }),
    fc.constantFrom(0, 1, '\t'),
    (value, space) => {
      const { rows } = new ResultDocument(JSON.stringify(value, null, space)).read(0, Infinity);
      expect(shown(rows).join('\n')).toBe(JSON.stringify(value, null, 2));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('gives values with every digit, and their paths', () => {
  const document = new ResultDocument(TEXT);
  const copied = (text) => [
    document.pathAt(lineOf(document, text)),
    document.valueAt(lineOf(document, text)),
  ];
  expect(copied('0993')).toEqual(['data.posts[0].id', '9007199254740993']);
  expect(copied('odd')).toEqual(['data.posts[0]["odd key"]', '1.50']);
  expect(copied('say')).toEqual(['data.posts[1].town', 'say "]"\\']);
  const end = lineOf(document, '"y"') + 1;
  expect([document.pathAt(end), document.valueAt(end)]).toEqual([
    'data.posts[1].tags',
    '[\n  "x",\n  "y"\n]',
  ]);
});

test('finds text as it is shown, and unfolds only what hides a match', () => {
  const document = new ResultDocument(TEXT);
  expect(['łÓdź', 'a/b', '"id": 2', '"ID"', '.*', ''].map((text) => document.find(text))).toEqual([
    1, 1, 1, 2, 0, 0,
  ]);

  document.setItemsFolded(true);
  const folded = () => document.read(0, 99).rows.filter(({ fold }) => fold?.isFolded);
  expect(folded()).toMatchObject([
    { fold: { size: 5 }, hasComma: true },
    { fold: { size: 4 }, hasComma: false },
  ]);
  document.find('"y"');
  expect(document.read(document.revealMatch(0), 1).rows[0].value).toBe('"y"');
  expect(folded()).toHaveLength(1);
});

test('reads errors, and lists as tables', () => {
  const document = new ResultDocument(TEXT);
  const { errors, lists, isWhole } = document.summary();
  expect([isWhole, errors, lists[0].path]).toEqual([
    true,
    [{ message: 'No', path: ['posts', 1] }],
    'data.posts',
  ]);
  const { columns, rows } = document.readTable(lists[0].line, 0, 10);
  expect(columns).toEqual(['id', 'town', 'author.name', 'tags', 'odd key']);
  expect(rows.map((cells) => cells.map((cell) => cell?.text))).toEqual([
    ['9007199254740993', 'Łódź', 'a/b', '[]', '1.50'],
    ['2', 'say "]"\\', 'null', '["x","y"]', undefined],
  ]);
});

test('says that a cut or absurdly deep answer is not whole', () => {
  for (let end = 1; end < TEXT.length; end++)
    expect(new ResultDocument(TEXT.slice(0, end)).summary().isWhole).toBe(false);
  expect(new ResultDocument(`${'{"data":'.repeat(10_000)}1${'}'.repeat(10_000)}`).summary().isWhole).toBe(
    false,
  );
});

test('a preview never shows a number cut short', async () => {
  const rows = await resultReader.preview(new Blob([`["${'x'.repeat(49_990)}",12345678901234567890]`]));
  expect(rows.map(({ value }) => value.charAt(0))).toEqual(['[', '"']);
});

test('places an error by its path where the server gives no location', () => {
  const document = '{\n  name\n  list: posts {\n    name\n  }\n}';
  expect(placeOfError({ message: '', path: ['list', 3, 'name'] }, document)).toEqual({ line: 4, column: 5 });
  expect(placeOfError({ message: '', path: ['gone'] }, document)).toBeUndefined();
});

test('formatting keeps comments, digits and escapes', async () => {
  expect(await formatDocument('{a(n:1.50) # why\n}')).toBe('{\n  a(n: 1.50) # why\n}\n');
  await expect(formatDocument('{a(')).rejects.toThrow('line 1, column 4');
  expect(formatVariables(String.raw`{"a":1.50,"b":"{\u007bx}}"}`)).toBe(
    '{\n  "a": 1.50,\n  "b": "{\\u007bx}}"\n}',
  );
  expect(formatVariables('{"a":')).toBe('{"a":');
});
