import fc from 'fast-check';
import Papa from 'papaparse';
import readXlsx from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { clipboardText } from '@/lib/features/transfer/export/delimited';
import { FORMAT_NAMES } from '@/lib/features/transfer/formats';
import { numberFrom } from '@/lib/values/json';
import { thingsApi } from './things';

const AWKWARD = [
  ',',
  ';',
  '"',
  "'",
  '\t',
  '\n',
  '\r\n',
  '\r',
  ' ',
  '=',
  '+',
  '-',
  '@',
  '5',
  'ł',
  '😀',
  '_x000D_',
  '\x01',
  '<',
  '&',
];
const text = fc.oneof(
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 5 }),
  fc.constantFrom('NULL', 'id', '007', '1,234', '#N/A', "'#N/A", '\\N'),
);
const digits = fc.bigInt(-(10n ** 25n), 10n ** 25n).map(String);
const decimal = fc
  .tuple(fc.oneof(digits, fc.integer().map(String)), fc.stringMatching(/^\d{1,6}$/))
  .map((parts) => parts.join('.'));
const moment = fc
  .date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true })
  .map((date) => date.toISOString());
const json = fc.dictionary(
  fc.constantFrom('a', 'b'),
  fc.oneof(text, decimal.map(numberFrom), fc.constant(null)),
  { noNullPrototype: true },
);

const orNull = (arbitrary) => fc.option(arbitrary, { freq: 4 });
const thing = fc.record(
  {
    id: fc.bigInt(1n, 10n ** 19n).map((id) => `${id}1`),
    name: orNull(text),
    note: orNull(text),
    count: orNull(fc.integer()),
    serial: orNull(digits),
    price: orNull(decimal),
    active: orNull(fc.boolean()),
    stage: orNull(fc.constantFrom('IN_STOCK', 'NA')),
    bornOn: orNull(moment.map((iso) => iso.slice(0, 10))),
    seenAt: orNull(moment),
    data: orNull(json),
    tags: orNull(fc.array(text, { maxLength: 2 })),
  },
  { noNullPrototype: true },
);
const things = fc.uniqueArray(thing, { selector: ({ id }) => id, maxLength: 4 });

/** A workbook's numbers have no trailing zeros. */
function asAWorkbookHolds(row) {
  const price = row.price?.replace(/\.?0*$/, '') ?? null;
  return { ...row, price };
}

test.each(FORMAT_NAMES)(
  'an export as %s imports as no change, and rebuilds the rows elsewhere',
  async (format) => {
    const comparable = (rows) =>
      JSON.parse(JSON.stringify(format === 'xlsx' ? rows.map(asAWorkbookHolds) : rows));
    const property = fc.asyncProperty(
      things.filter((rows) => rows.length > 0),
      async (rows) => {
        const source = thingsApi(rows);
        const file = await source.exported(format);
        expect(await source.dryRun(file)).toEqual({
          tasks: [],
          unchanged: rows.length,
          refused: [],
          questions: [],
          hasDamage: false,
          notes: [],
        });

        const copy = thingsApi();
        const { tasks, refused } = await copy.dryRun(file, { decimal: 'point' });
        expect(refused).toEqual([]);
        await copy.run(tasks);
        expect(comparable(copy.rows)).toEqual(comparable(rows));
      },
    );
    await fc.assert(property, { seed: 21, numRuns: 50 });
  },
);

describe('cells that trouble spreadsheets', () => {
  const row = {
    id: '9007199254740993',
    name: '=1+1',
    note: 'Łódź, "old"\ntown',
    count: -5,
    price: '-5.50',
    data: { a: 1 },
  };
  const api = thingsApi([row]);
  const columns = api.site.collection.fields.filter(({ name }) => name in row);

  test('are in a CSV as they were, the formula as text and -5 as a number', async () => {
    const file = await api.exported('csv', columns);
    expect([...file.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(Papa.parse(new TextDecoder().decode(file)).data[1]).toEqual([
      '9007199254740993',
      "'=1+1",
      row.note,
      '-5',
      '-5.50',
      '{"a":1}',
    ]);
    expect(await api.dryRun(file)).toMatchObject({ tasks: [], unchanged: 1 });
  });

  test('are in a workbook as text or as numbers, a long number as text', async () => {
    const [{ data }] = await readXlsx(Buffer.from(await api.exported('xlsx', columns)));
    expect(data[1]).toEqual(['9007199254740993', '=1+1', row.note, -5, -5.5, '{"a":1}']);
  });

  test('are copied as cells', () => {
    expect(clipboardText([row], columns)).toBe(
      '9007199254740993\t\'=1+1\t"Łódź, ""old""\ntown"\t-5\t-5.50\t"{""a"":1}"',
    );
  });

  test('stop a workbook when they are too long for it', async () => {
    await expect(thingsApi([{ id: '1', note: 'x'.repeat(32_768) }]).exported('xlsx')).rejects.toThrow(
      'A value of note is longer',
    );
  });
});

// NDJSON with no rows is an empty file, which is refused as more likely the remains of a failure.
test.each(['csv', 'tsv', 'json', 'xlsx'])(
  'an empty collection exports as %s, and that imports as nothing',
  async (format) => {
    const api = thingsApi();
    expect(await api.dryRun(await api.exported(format))).toMatchObject({
      tasks: [],
      unchanged: 0,
      refused: [],
    });
  },
);
