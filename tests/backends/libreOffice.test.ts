import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { runGraphdeck, scratchFolder } from '../support/runCommand';
import { sqlApis } from '../support/sqlApi';

const serve = sqlApis();
const TOWNS = `
  create table towns (code text primary key, name text, zip text, version text, phone text, barcode text, flag text,
    serial bigint, price numeric, founded date, seen_at timestamptz, opens time, open boolean, remark text);
  insert into towns values
    ('01581', 'Łódź', '01307', '1.10', '+4930123456', '4006381333931007', 'true', 9007199254740993, 12345678901234567.89,
      '1811-03-04', '2031-03-04 10:20:37.123+00', '09:30', true, '=1+1'),
    ('10115', 'Oban', '00000', '2.0', '0123', '12e3', '10%', 5, 0.10, '2031-12-25', null, null, false, ''),
    ('007', 'Wick', null, '1/2', '12:30', '2031-03-04', '$5', null, null, null, null, null, null, '#N/A')`;

/** Opens a file in LibreOffice Calc and saves it, as its filter options say, without touching a cell. */
async function resaved(path: string, format: string, openAs?: string): Promise<string> {
  const folder = await scratchFolder();
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  const opening = openAs ? [`--infilter=${openAs}`] : [];
  await promisify(execFile)('soffice', [
    profile,
    '--headless',
    ...opening,
    '--convert-to',
    format,
    '--outdir',
    folder,
    path,
  ]);
  return join(folder, `towns.${format.split(':')[0]}`);
}

const csv = (options: string) => `Text - txt - csv (StarCalc):${options}`;

test.each([
  ['CSV', 'csv', `csv:${csv('44,34,76')}`, csv('44,34,76,1,,1033,false,false')],
  ['CSV, detecting special numbers', 'csv', `csv:${csv('44,34,76')}`, csv('44,34,76,1,,1033,false,true')],
  ['CSV, saved as a workbook', 'csv', 'xlsx', csv('44,34,76,1,,1033,false,true')],
  ['a workbook', 'xlsx', 'xlsx', undefined],
])(
  'an export that LibreOffice has only opened and saved writes nothing: %s',
  async (_name, format, saveAs, openAs) => {
    const api = await serve(TOWNS);
    const exported = join(await scratchFolder(), `towns.${format}`);
    await runGraphdeck(['export', api.endpoint, 'towns', '--output', exported]).exited;
    const saved = await resaved(exported, saveAs, openAs);
    const { status, stdout } = await runGraphdeck(['import', api.endpoint, 'towns', saved, '--yes']).exited;
    expect([stdout, status]).toEqual(['Towns: 0 to create, 0 to update, 3 unchanged, 0 refused.\n', 0]);
  },
);

test('a real edit among the damage is written, and nothing else', async () => {
  const api = await serve(TOWNS);
  const exported = join(await scratchFolder(), 'towns.csv');
  await runGraphdeck(['export', api.endpoint, 'towns', '--output', exported]).exited;
  const saved = await resaved(exported, `csv:${csv('44,34,76')}`, csv('44,34,76'));
  const text = await readFile(saved, 'utf8');
  expect(text).toContain('1581,Łódź,1307,1.1,');
  await writeFile(saved, text.replace('Oban', 'Troon'));

  const dump = async () =>
    (await api.sql('select t::text from towns t order by code')).map(({ t }) => t).join();
  const before = await dump();
  const { stderr } = await runGraphdeck(['import', api.endpoint, 'towns', saved, '--yes']).exited;
  expect(stderr).toContain('“zip” is what a spreadsheet makes of the stored value (1307 for 01307 in row 3)');
  expect(await dump()).toBe(before.replace('Oban', 'Troon'));
});
