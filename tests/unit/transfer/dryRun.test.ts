import { describe, expect, test } from 'vitest';
import { fileToMend, refusedRows } from '@/lib/features/transfer/bulk/rowsToMend';
import { dryRun } from '@/lib/features/transfer/import/dryRun';
import { mapByName } from '@/lib/features/transfer/import/mapping';
import { apiOf } from '@/tests/support/schemas/api';
import { sheetOf, thingsApi } from './things';

const columnOf = (field, cells) =>
  [`id\t${field}`, ...cells.map((cell, index) => `${index + 1}\t${cell}`)].join('\n');
const messagesOf = ({ refused }) => refused.flatMap(({ reasons }) => reasons.map(({ message }) => message));

async function valuesOf(field, cells, answers = {}) {
  const run = await thingsApi().dryRun(columnOf(field, cells), answers);
  expect(messagesOf(run)).toEqual([]);
  return run.tasks.map(({ after }) => after[field]);
}

describe('other spellings', () => {
  test.each([
    ['active', ['TRUE', 'no', 'Y', '0', 'WAHR', 'f', 'NULL'], [true, false, true, false, true, false, null]],
    ['stage', ['in stock', 'Sold-Out', 'NA', 'n/a'], ['IN_STOCK', 'SOLD_OUT', 'NA', 'NA']],
    ['count', ['+5', '5.0', '1E+3', '1 200', '(7)', '−2', '1,234,567'], [5, 5, 1000, 1200, -7, -2, 1234567]],
    ['price', ['$1,234.50', '1,234', '.5', '12,34,567.00'], ['1234.50', '1234', '0.5', '1234567.00']],
    ['price', ['1.234,50 €', '1.234', '0,125', "1'000,5"], ['1234.50', '1234', '0.125', '1000.5']],
    ['price', ['1.250025E+04', '１２．５０'], ['12500.25', '12.50']],
    ['price', ['7.10000000000000000000009'], ['7.10000000000000000000009']],
    ['bornOn', ['25/12/2031', '03/04/2031', '3.4.2031'], ['2031-12-25', '2031-04-03', '2031-04-03']],
    ['bornOn', ['12/25/2031', '3/4/2031'], ['2031-12-25', '2031-03-04']],
    [
      'bornOn',
      ['4 Mar 2031', 'Tuesday, March 4th, 2031', '2031/3/4', '20310304', '2031-03-04 00:00:00'],
      Array(5).fill('2031-03-04'),
    ],
    [
      'tags',
      ['new, sale', 'a;b', '{x,"y, z"}', 'one', '["j"]'],
      [['new', 'sale'], ['a', 'b'], ['x', 'y, z'], ['one'], ['j']],
    ],
    ['price', ['NaN', '-Infinity'], ['NaN', '-Infinity']],
    ['bornOn', ['infinity', '0044-03-15 BC'], ['infinity', '0044-03-15 BC']],
    ['name', [' padded ', 'NULL', "'=1+1", "'tis", '007'], [' padded ', 'NULL', '=1+1', "'tis", '007']],
  ])('of %s: %j', async (field, cells, values) => {
    expect(await valuesOf(field, cells)).toEqual(values);
  });

  test.each([
    ['count', '1.5', 'whole number'],
    ['count', '2147483648', 'An Int is from'],
    ['price', '12%', 'Enter a number'],
    ['serial', '9.00720E+15', 'whole number'],
    ['bornOn', '25/12/31', 'century'],
    ['bornOn', '2031-02-30', 'calendar has no'],
    ['bornOn', '47911', 'count of days'],
    ['active', 'maybe', 'true or false'],
    ['stage', 'gone', 'Stage has no value gone'],
    ['tags', '[a, b', 'JSON'],
  ])('that are not a %s, as %s, are refused by column', async (column, cell, cause) => {
    const { refused } = await thingsApi().dryRun(columnOf(column, [cell]));
    expect(refused).toMatchObject([
      { row: { number: 2 }, reasons: [{ column, message: expect.stringContaining(cause) }] },
    ]);
  });
});

describe('an ambiguous value', () => {
  test.each([
    ['price', '1,234', { decimal: 'comma' }, ['1234', '1.234']],
    ['price', '1.234', { decimal: 'comma' }, ['1.234', '1234']],
    ['bornOn', '03/04/2031', { dates: 'mdy' }, ['2031-04-03', '2031-03-04']],
  ])('in %s, %s, is asked about and never guessed', async (field, text, answers, meanings) => {
    const { tasks, questions } = await thingsApi().dryRun(columnOf(field, [text]));
    expect(tasks).toEqual([]);
    expect(questions).toMatchObject([
      { column: field, row: 2, text, readings: meanings.map((meaning) => ({ meaning })) },
    ]);
    expect(await valuesOf(field, [text], answers)).toEqual([meanings[1]]);
  });

  test('is asked about when its column shows both orders', async () => {
    const { questions } = await thingsApi().dryRun(
      columnOf('bornOn', ['13/01/2031', '01/13/2031', '03/04/2031']),
    );
    expect(questions).toMatchObject([{ row: 4 }]);
  });

  test('is settled by other rows that agree with their records', async () => {
    const api = thingsApi([
      { id: '1', price: '1.234' },
      { id: '2', price: '2.000' },
    ]);
    expect(await api.dryRun(columnOf('price', ['1.234', '2.500']))).toMatchObject({
      unchanged: 1,
      tasks: [{ after: { price: '2.500' } }],
    });
  });
});

describe('what a spreadsheet has rounded', () => {
  test.each([[['9.00720E+15']], [['9007199254740990', '9007199254741000']]])(
    'is refused as a key: %j',
    async (ids) => {
      const run = await thingsApi([{ id: '9007199254740990' }]).dryRun(
        `id,name\n${ids.map((id) => `${id},x\n`).join('')}`,
      );
      expect(messagesOf(run)).toEqual(ids.map((id) => expect.stringContaining(`${id} looks rounded`)));
    },
  );
});

describe('a time that names no zone, in a field that needs one', () => {
  const CELLS = [
    '12/25/2031 12:05 AM',
    '2031-06-01 10:00:00.123456',
    '2031-06-01',
    '2031-06-01T10:00:00+02:00',
  ];

  test('is asked about once', async () => {
    const { questions, tasks } = await thingsApi().dryRun(columnOf('seenAt', CELLS));
    expect(questions).toMatchObject([{ topic: 'zone', row: 2, column: 'seenAt' }]);
    expect(tasks).toHaveLength(1);
  });

  test('is read in the zone that is given, in winter and in summer', async () => {
    expect(await valuesOf('seenAt', CELLS, { zone: 'America/New_York' })).toEqual([
      '2031-12-25T05:05:00Z',
      '2031-06-01T14:00:00.123456Z',
      '2031-06-01T04:00:00Z',
      CELLS[3],
    ]);
    expect(await valuesOf('seenAt', ['2031-06-01 10:00'], { zone: '+05:30' })).toEqual([
      '2031-06-01T10:00:00+05:30',
    ]);
  });

  test('is not asked about where the server’s own values have none', async () => {
    const { tasks } = await thingsApi([{ id: '1', seenAt: '2030-01-01T00:00:00' }]).dryRun(
      columnOf('seenAt', ['2031-06-01 10:00']),
    );
    expect(tasks[0].after).toEqual({ seenAt: '2031-06-01 10:00' });
  });
});

test('a value that is only respelled is unchanged', async () => {
  const api = thingsApi([
    {
      id: '1',
      price: '19.50',
      seenAt: '2031-03-04T10:00:00+02:00',
      note: 'a\r\nb',
      name: '',
      data: { a: 1, b: 2 },
    },
  ]);
  const file =
    'ID,Price,Seen at,NOTE,name,data\n1,19.5,2031-03-04T08:00:00Z,"a\nb",,"{""b"": 2.0, ""a"": 1}"';
  expect(await api.dryRun(file)).toMatchObject({ tasks: [], unchanged: 1, notes: [] });
});

test('an empty cell is null, and a cell that is missing or cannot be read back is left alone', async () => {
  const api = thingsApi([
    { id: '1', name: 'a', note: 'b' },
    { id: '2', name: '', note: 'b' },
  ]);
  const { tasks } = await api.dryRun('id,password,name,note\n1,,""\n2,,,');
  expect(tasks.map(({ after }) => after)).toEqual([{ name: '' }, { name: null, note: null }]);
});

test('names whatever it will not write', async () => {
  const { notes, unchanged } = await thingsApi([{ id: '1', views: 3 }]).dryRun('id,colour,views\n1,red,4');
  expect(unchanged).toBe(1);
  expect(notes).toEqual([
    '“colour” matches no field, and is not imported.',
    '“views” differs in 1 row, but the API does not let it be changed.',
  ]);
});

test('refuses both rows of a repeated key, two columns for one field, and a file with no header', async () => {
  const api = thingsApi();
  expect(messagesOf(await api.dryRun('id,name\n1,a\n2,b\n1,c'))).toEqual([
    'Row 4 has the same key.',
    'Row 2 has the same key.',
  ]);
  await expect(api.dryRun('id,name,Name\n1,a,b')).rejects.toThrow('“name” and “Name” both stand for name');
  await expect(api.dryRun('1,a\n2,b')).rejects.toThrow('No column matches a field of Things');
});

test('refused rows come back as a file that imports once it is mended', async () => {
  const api = thingsApi();
  const file = 'id,name,count\n1,"",x\n2,b,2';
  const sheet = await sheetOf(file);
  const rows = refusedRows(
    (await api.dryRun(file)).refused,
    sheet,
    mapByName(sheet.headers, api.site.collection),
  );
  const text = await fileToMend(rows, false).text();
  expect(text).toBe(
    'id,name,count,Import problem\r\n1,"",x,count: “x” cannot be read. Enter a whole number.\r\n',
  );
  expect(await api.dryRun(text.replace(',x,', ',1,'))).toMatchObject({
    notes: [],
    tasks: [{ after: { id: '1', name: '', count: 1 } }],
  });
});

test('takes a relation by its key, and refuses a full replacement that it cannot read', async () => {
  const sdl = (extra) => `
    type Maker { id: Int!, name: String }
    type Thing { id: Int!, name: String!, maker: Maker }
    input Unique { id: Int }
    input MakerLink { connect: Unique, disconnect: Boolean }
    input ThingInput { name: String!, maker: MakerLink ${extra} }
    type Query { things: [Thing!]!, thing(id: Int!): Thing, makers: [Maker!]! }
    type Mutation { createThing(input: ThingInput!): Thing, updateThing(id: Int!, input: ThingInput!): Thing }`;
  async function runOn(extra) {
    const thing = { id: 1, name: 'a', maker: { id: 4 } };
    const api = apiOf(sdl(extra), { things: [thing], thing, makers: [{ id: 4 }, { id: 7 }] });
    const site = { ...api, collection: api.collection('things'), variant: {} };
    return dryRun(site, { sheet: await sheetOf('id,maker\n1,7'), mapping: ['id', 'maker'], answers: {} });
  }
  expect((await runOn('')).tasks[0].after).toEqual({ maker: { key: { id: 7 }, label: null } });
  expect(messagesOf(await runOn(', memo: String'))).toEqual([expect.stringContaining('may erase memo')]);
});
