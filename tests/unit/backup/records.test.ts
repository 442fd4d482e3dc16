import { expect, it } from 'vitest';
import { planRestore } from '@/lib/features/backup/plan';
import { parseBackup, serializeBackup } from '@/lib/features/backup/text';
import { onlyHost } from '@/lib/features/backup/userData';
import { withNoSecrets } from '@/lib/features/backup/withNoSecrets';
import { withValueAt } from '@/lib/values/withValueAt';
import { EMPTY, recordsAt, userDataAt } from './fixtures';

const HERE = 'https://shop.example/graphql';
const present = { ...userDataAt(HERE), records: recordsAt(HERE) };
const throughFile = async (data) => parseBackup(await serializeBackup(data));
const valuesIn = ({ records }, name) =>
  records.filter(({ table }) => table === name).map(({ value }) => value);

it('brings back schemas, drafts, tabs, history and changes, with every digit and byte', async () => {
  const { data, effects } = planRestore(EMPTY, await throughFile(present));
  expect(effects[0].changes.slice(-5)).toEqual([
    'Adds its schema',
    'Adds 1 draft',
    'Adds 1 query tab',
    'Adds 1 entry to its history',
    'Adds 1 entry to Changes',
  ]);
  expect(JSON.stringify(data.records)).toContain('"price":{"$num":"1.50"}');
  expect(data.records.slice(2)).toEqual(present.records.slice(2));
  expect(await valuesIn(data, 'schemas')[0].text.text()).toBe('type Query { "Straße" street: Int }');
  const [photo] = valuesIn(data, 'drafts')[0].values.pages;
  expect([photo.name, photo.type, ...new Uint8Array(await photo.arrayBuffer())]).toEqual([
    'photo.png',
    'image/png',
    0,
    128,
    255,
  ]);
});

it('leaves out a schema that the host can give again', async () => {
  const file = await throughFile(withValueAt(present, ['records', '0', 'value', 'source'], 'host'));
  expect(valuesIn(file, 'schemas')).toEqual([]);
});

it('shares a host’s schema, and none of its other records', () => {
  expect(onlyHost(present, 'shop').records).toEqual([present.records[0]]);
});

it('leaves out secrets typed into queries, and restoring that file takes none away', async () => {
  const document = ['hosts', '0', 'library', 'operations', '0', 'query', 'document'];
  const typed = withValueAt(present, document, '{ signIn(password: "planted") }');
  const text = await serializeBackup(withNoSecrets(typed));
  expect(text).not.toContain('planted');
  expect(planRestore(typed, parseBackup(text)).effects).toEqual([]);
});

it('leaves out a credential that was pasted into a tab under any name', async () => {
  const pasted = withValueAt(present, ['records', '2', 'value', 'query', 'variables'], '{"t": "pasted-one"}');
  expect(await serializeBackup(withNoSecrets(pasted, ['pasted-one']))).not.toContain('pasted-one');
});

it('keeps a tab’s secret off the disk of a host that wants none there', () => {
  const careful = userDataAt(HERE, { keepSecrets: 'until the browser closes' });
  const [tab] = valuesIn(planRestore(careful, present).data, 'queryTabs');
  expect(tab.query.headers).toEqual([{ name: 'Authorization', value: '<<secret: Authorization>>' }]);
});

it('keeps later edits, and brings an edited tab back beside its later self, once', () => {
  const redrafted = withValueAt(present, ['records', '1', 'value', 'values', 'price'], 2);
  const later = withValueAt(redrafted, ['records', '2', 'value', 'query', 'document'], '{ later }');
  const { data } = planRestore(later, present);
  expect(valuesIn(data, 'drafts')).toMatchObject([{ values: { price: 2 } }]);
  expect(valuesIn(data, 'queryTabs')).toMatchObject([
    { id: 't', query: { document: '{ later }' } },
    { name: 'a (restored)', query: { document: '{ a }' } },
  ]);
  expect(planRestore(data, present).effects).toEqual([]);
});

it.each([
  [['table'], 'jobs', 'corrupt'],
  [['version'], 9, 'from a newer version'],
  [['value', 'fields'], 7, 'corrupt'],
  [['files', '0', 'base64'], '%', 'corrupt'],
  [['files', '0', 'at'], ['values', '__proto__'], 'corrupt'],
])('refuses a file whose record has a bad %j', async (path, value, problem) => {
  const file = withValueAt(JSON.parse(await serializeBackup(present)), ['records', '1', ...path], value);
  expect(() => parseBackup(JSON.stringify(file))).toThrow(`Record 2 cannot be read: it is ${problem}.`);
});
