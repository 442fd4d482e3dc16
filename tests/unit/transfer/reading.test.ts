import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_FILE_BYTES } from '@/lib/features/transfer/read/limits';
import { Failed } from '@/lib/values/failure';
import { sheetOf, thingsApi } from './things';

const CLEAN = 'id,name\n1,"Café, ""old"""\n2,Stool\n';
const CELLS = [
  ['1', 'Café, "old"'],
  ['2', 'Stool'],
];

const cellsOf = async (file) => (await sheetOf(file)).rows.map(({ cells }) => cells.slice(0, 2));

/** A workbook whose second row is this XML, as another program might have written it. */
async function workbookWith(cells: string, { format = '', is1904 = false } = {}) {
  const parts = unzipSync(
    await writeXlsx({ sheets: [{ name: 'A', rows: [['id', 'name'], [new Date(0)]] }] }),
  );
  const path = 'xl/worksheets/sheet1.xml';
  parts[path] = strToU8(strFromU8(parts[path]).replace(/<row r="2".*<\/row>/s, `<row r="2">${cells}</row>`));
  const replace = (name, pattern, text) =>
    Object.assign(parts, { [name]: strToU8(strFromU8(parts[name]).replace(pattern, text)) });
  if (format) replace('xl/styles.xml', /formatCode="[^"]*"/, `formatCode="${format}"`);
  if (is1904)
    replace('xl/workbook.xml', /(<workbookPr[^>]*>)?(?=<bookViews|<sheets)/, '<workbookPr date1904="true"/>');
  return zipSync(parts);
}

describe('a table as people save it', () => {
  test.each(
    Object.entries({
      'CRLF line ends': CLEAN.replaceAll('\n', '\r\n'),
      'CR line ends': CLEAN.replaceAll('\n', '\r'),
      'doubled CRs': CLEAN.replaceAll('\n', '\r\r\n'),
      'mixed line ends': 'id,name\r\n1,"Café, ""old"""\n2,Stool\r',
      semicolons: 'id;name\n1;"Café, ""old"""\n2;Stool',
      tabs: 'id\tname\n1\tCafé, "old"\n2\tStool',
      pipes: 'id|name\n1|Café, "old"\n2|Stool',
      'a sep line': 'sep=;\r\nid;name\r\n1;"Café, ""old"""\r\n2;Stool',
      'a title': `Things, as of March\n\n${CLEAN}`,
      'a title that names a field': `Name,\n${CLEAN}`,
      'empty rows': '\n,\nid,name\n\n1,"Café, ""old"""\n,\n2,Stool\n \n',
      'a repeated header': 'id,name\n1,"Café, ""old"""\nid,name\n2,Stool',
      'spaces after commas': 'id, name\n1, "Café, ""old"""\n2, Stool ',
      'empty columns at the end': 'id,name,,\n1,"Café, ""old""",,\n2,Stool,,',
      'a Markdown fence': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
      'a byte order mark': `\ufeff${CLEAN}`,
      'Ctrl+Z': `${CLEAN}\x1a`,
      'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    }),
  )('with %s', async (_name, file) => {
    expect(await cellsOf(file)).toEqual(CELLS);
  });

  test('keeps the row numbers that a spreadsheet shows, and says what it passed over', async () => {
    const { rows, notes } = await sheetOf('Report\n\nid,name\n1,"two\nlines"\n\n2,b');
    expect(rows.map(({ number }) => number)).toEqual([4, 6]);
    expect(notes).toEqual(['Passed over 1 row above the header.']);
  });

  test('tells empty text from null, unless the file quotes everything', async () => {
    expect(await cellsOf('id,name\n1,""\n2,')).toEqual([
      ['1', ''],
      ['2', null],
    ]);
    expect(await cellsOf('"id","name"\n"1",""')).toEqual([['1', null]]);
  });

  test('marks a row whose cells have shifted', async () => {
    expect((await sheetOf('id,name\n1,Oak, oiled')).rows[0].problem).toMatch(/3 cells, and the header 2/);
  });
});

describe('an encoding', () => {
  const POLISH = Uint8Array.from([...Buffer.from('id,name\n1,a\n2,'), 0xa3, 0xf3, 0x64, 0x9f]);

  test.each([
    [
      'one stray byte',
      Buffer.concat([Buffer.from('id,name\r\n1,Zoë\r\n2,it'), Buffer.of(0x92), Buffer.from('s')]),
    ],
    [
      'the same after a byte order mark',
      Buffer.concat([Buffer.from('\ufeffid,name\r1,Zoë\r2,'), Buffer.of(0x92)]),
    ],
    ['a code page', POLISH],
  ])('is never guessed, with %s', async (_name, file) => {
    await expect(sheetOf(file)).rejects.toThrow('Line 3 is not UTF-8 text. Name the file’s encoding');
  });

  test('is the one that is named, unless a byte order mark says otherwise', async () => {
    const lastCellOf = async (file, encoding) => (await sheetOf(file, encoding)).rows.at(-1).cells[1];
    expect(await lastCellOf(POLISH, 'Windows-1250')).toBe('Łódź');
    expect(await lastCellOf(Uint8Array.from([...Buffer.from('id,name\n1,'), 0x80, 0x92]), 'latin1')).toBe(
      '€’',
    );
    expect(await lastCellOf('\ufeffid,name\n1,Łódź', 'windows-1250')).toBe('Łódź');
    await expect(sheetOf(POLISH, 'polish')).rejects.toThrow('No encoding is named polish');
    await expect(sheetOf(Buffer.from(CLEAN.replace('é', 'e'), 'utf16le'))).rejects.toThrow(
      'UTF-16 without a byte order mark',
    );
  });
});

test.each(
  Object.entries({
    'a list': '[{"id":"1","name":"a"},{"name":"b","id":"2"}]',
    'a GraphQL answer': '{"data":{"things":{"nodes":[{"id":"1","name":"a"},{"id":"2","name":"b"}]}}}',
    'one record a line': '{"id":"1","name":"a"}\r\n\r\n{"id":"2","name":"b"}',
  }),
)('reads JSON as %s', async (_name, file) => {
  expect(await cellsOf(file)).toEqual([
    ['1', 'a'],
    ['2', 'b'],
  ]);
});

describe('a workbook', () => {
  test('keeps long digits, and drops the noise of a double', async () => {
    const file = await workbookWith(
      '<c r="A2"><v>9007199254740993</v></c><c r="B2"><v>19.899999999999999</v></c>',
    );
    expect(await cellsOf(file)).toEqual([[{ $num: '9007199254740993' }, 19.9]]);
  });

  test('gives dates and times as they were shown, in no zone', async () => {
    const file = await workbookWith(
      '<c r="A2" s="1"><v>47911</v></c><c r="B2" s="1"><v>47911.416678240741</v></c>',
    );
    expect(await cellsOf(file)).toEqual([['2031-03-04', '2031-03-04T10:00:01']]);
  });

  test.each([
    ['s="1"><v>46449', { is1904: true }, '2031-03-04'],
    ['s="1"><v>0.4375', { is1904: true, format: 'h:mm AM/PM' }, '10:30:00'],
    ['s="1"><v>1.5', { format: '[h]:mm' }, '36:00:00'],
    ['s="1"><f>A1</f><v>-0.25', { is1904: true, format: '[hh]:mm:ss' }, '-06:00:00'],
    ['s="1" t="d"><v>2031-03-04T10:00:00', {}, '2031-03-04T10:00:00'],
    ['t="d"><v>2031-03-04T00:00:00.000Z', {}, '2031-03-04'],
  ])('shows <c %s with %j as %s, in any zone', async (cell, options, shown) => {
    vi.stubEnv('TZ', 'America/New_York');
    onTestFinished(() => vi.unstubAllEnvs());
    expect(
      await cellsOf(await workbookWith(`<c r="A2"><v>1</v></c><c r="B2" ${cell}</v></c>`, options)),
    ).toEqual([[1, shown]]);
  });

  test('never lets an error or an uncalculated formula pass for an empty cell', async () => {
    const file = await workbookWith('<c r="A2"><v>1</v></c><c r="B2" t="e"><f>NA()</f><v>#N/A</v></c>');
    const { refused } = await thingsApi([{ id: '1', name: 'Oak' }]).dryRun(file);
    expect(refused[0].reasons).toEqual([
      { column: 'name', message: '#N/A is a spreadsheet’s error, not a value.' },
    ]);
    await expect(sheetOf(await workbookWith('<c r="B2"><f>1+1</f><v></v></c>'))).rejects.toThrow(
      'formula in B2 has no result',
    );
  });

  test('is read from the sheet that has the fields, and the others are named', async () => {
    const sheets = [
      { name: 'Cover', rows: [['Stock', 'report', 'March']] },
      { name: 'Data', rows: [['id', 'name'], ...CELLS] },
    ];
    const file = await writeXlsx({ sheets });
    expect(await cellsOf(file)).toEqual(CELLS);
    expect((await sheetOf(file)).notes).toEqual(['Read the sheet “Data”, and not “Cover”.']);
  });

  test('is refused before its empty cells are filled in if one value lies far off', async () => {
    const stray = '<c r="A2"><v>1</v></c></row><row r="900000"><c r="BXX900000"><v>1</v></c>';
    await expect(sheetOf(await workbookWith(stray))).rejects.toThrow(
      '2,000 columns make over 50,000,000 cells',
    );
    const formatted = '<c r="A2"><v>1</v></c></row><row r="1048576"><c r="XFD1048576" s="1"/>';
    expect((await sheetOf(await workbookWith(formatted))).rows).toHaveLength(1);
  });

  test('is refused before it is unpacked if it claims to be vast', async () => {
    const file = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(600_000) }, { level: 0 }));
    file.writeUInt32LE(6e8, file.lastIndexOf('PK\x01\x02') + 24);
    await expect(sheetOf(file)).rejects.toThrow('Unpacked, the workbook is over the limit of 500 MB');
  });
});

test.each(
  [
    ['', 'The file is empty.'],
    ['id,name\n1,ok\n2,"open', 'row 3 is never closed'],
    [JSON.stringify([{ ...Array(2000).fill(0) }, ...Array(30_000).fill({})]), 'over 50,000,000 cells'],
    ['[{"id":1},]', 'not valid JSON'],
    ['{"id":1}\n{"id":', 'Line 2 is not valid JSON'],
    ['{"a":[{"id":1}],"b":[{"id":2}]}', 'several lists'],
    ['['.repeat(10_000), 'nested more than 256 deep'],
    [`id${',x'.repeat(2000)}`, 'over 2,000 columns'],
    [new Uint8Array([0xd0, 0xcf, 0x11, 0xe0]), 'old .xls'],
    [new Uint8Array([0x50, 0x4b, 3, 4, 9]), 'cannot be read as an xlsx'],
  ].map(([file, cause]) => ({ file, cause })),
)('refuses a file, saying $cause', async ({ file, cause }) => {
  await expect(sheetOf(file)).rejects.toThrow(cause);
});

test('refuses a file over the size limit', async () => {
  await expect(sheetOf(new Uint8Array(MAX_FILE_BYTES + 1))).rejects.toThrow('over the limit of 200 MB');
});

test('any damage to a file gives a dry run that accounts for its rows, or a clear refusal', async () => {
  const api = thingsApi([
    {
      id: '1',
      name: 'Oak, "oiled"',
      price: '1.50',
      count: 3,
      bornOn: '2031-03-04',
      data: { a: [1] },
      active: true,
    },
    {
      id: '2',
      name: '=1+1',
      seenAt: '2031-03-04T10:00:00Z',
      tags: ['a'],
      stage: 'NA',
      serial: '9007199254740993',
    },
  ]);
  const files = await Promise.all(
    ['csv', 'tsv', 'json', 'ndjson', 'xlsx'].map((format) => api.exported(format)),
  );
  const byte = fc.oneof(fc.constantFrom(...Buffer.from('",;\t\r\n\'[]{}:.-/eE09 ')), fc.nat(255));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.array(byte, { maxLength: 3 })), {
    minLength: 1,
    maxLength: 4,
  });

  const property = fc.asyncProperty(fc.constantFrom(...files), edits, async (file, changes) => {
    const bytes = [...file];
    for (const [at, cut, added] of changes) bytes.splice(at % bytes.length, cut, ...added);
    const run = await api.dryRun(Uint8Array.from(bytes)).catch((error) => error);
    if (run instanceof Error)
      return void expect(run instanceof Failed && run.failure.kind, run.stack).toBe('invalid input');
    const { rows } = await sheetOf(Uint8Array.from(bytes));
    expect(run.tasks.length + run.unchanged + run.refused.length).toBe(rows.length);
  });
  await fc.assert(property, { seed: 5, numRuns: 400 });
});
