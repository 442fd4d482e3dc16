import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blockFrom, blockHtml, blockText } from '@/lib/features/grid/clipboard';
import { tiled } from '@/lib/features/grid/range';
import { scratchFolder } from '@/tests/support/runCommand';

it('any block of text comes back as it was copied', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '1', '"', "'", '=', ';', ' ', '\t', '\n', '\r', 'é') });
  const lines = (width) =>
    fc.array(fc.array(fc.option(text), { minLength: width, maxLength: width }), { minLength: 1 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3 }).chain(lines), (block) => {
      expect(blockFrom(blockText(block))).toEqual(block);
    }),
    { seed: 18, numRuns: 500 },
  );
});

it('gives one cell as it is to other programs, and as text to a spreadsheet', () => {
  expect(blockText([['=1+1']])).toBe('=1+1');
  expect(blockHtml([['=1+1']])).toMatch(/mso-number-format.*>'=1\+1</);
  expect(blockText([['a\n=1+1']])).toBe('"a\n=1+1"\r\n');
});

it.each([
  ['5" nail\t"big" one\r\n', [['5" nail', '"big" one']]],
  [
    'a\t\nb',
    [
      ['a', null],
      ['b', null],
    ],
  ],
  [
    '"two\nlines"\t9007199254740993\n\n',
    [
      ['two\nlines', '9007199254740993'],
      [null, null],
    ],
  ],
])('reads %j as a spreadsheet means it', (text, block) => {
  expect(blockFrom(text)).toEqual(block);
});

it('repeats a block only where it fits the selection', () => {
  expect(tiled([['a'], ['b']], { top: 0, bottom: 3, left: 0, right: 1 }).join(' ')).toBe('a,a b,b a,a b,b');
  expect(tiled([['a'], ['b']], { top: 0, bottom: 2, left: 0, right: 0 }).join(' ')).toBe('a b');
});

it('LibreOffice takes copied cells without changing one', { timeout: 120_000 }, async () => {
  const block = [
    ['9007199254740993', '01307', '1.10', '12.5', '1/2'],
    ['two\nlines', '<b>&', '=1+1', '2031-03-04T10:20:37.123Z', 'Łódź'],
  ];
  const folder = await scratchFolder();
  await writeFile(join(folder, 'cells.html'), blockHtml(block));
  await promisify(execFile)('soffice', [
    `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`,
    '--headless',
    '--infilter=HTML (StarCalc)',
    ...['--convert-to', 'csv:Text - txt - csv (StarCalc):9,34,76', '--outdir', folder],
    join(folder, 'cells.html'),
  ]);
  expect(blockFrom(await readFile(join(folder, 'cells.csv'), 'utf8'))).toEqual(block);
});
