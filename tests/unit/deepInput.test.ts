import { expect, test } from 'vitest';
import { readBackup } from '@/lib/features/backup/file';
import { formatDocument } from '@/lib/features/workbench/format';
import { readFiles } from '@/lib/features/workbench/import/readFiles';
import { operationAt } from '@/lib/features/workbench/operationAt';
import { readSchema } from '@/lib/model/schema/readSchema';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { MergedParts } from '@/lib/transport/mergeParts';
import { MAX_DEPTH } from '@/lib/values/nesting';
import { sheetOf, thingsApi } from './transfer/things';

const REFUSAL = 'nested more than 256 deep';
const nested = (open, inner, close, depth = 10_000) => open.repeat(depth) + inner + close.repeat(depth);
const LISTS = nested('[', '1', ']');

test.each([
  ['an operation’s fields', () => chooseOperation({ document: nested('{ a ', '', '}') })],
  ['an operation’s argument', () => operationAt(`{ a(b: ${LISTS}) }`, 0)],
  ['a variable’s type', () => formatDocument(`query ($a: ${nested('[', 'Int', ']')}) { a }`)],
  ['a schema', () => readSchema(`type Query { a: ${nested('[', 'Int', ']', 100_000)} }`)],
  [
    'a backup',
    () => readBackup(`{"kind":"graphdeck backup","version":1,"records":[],"items":{"a":${LISTS}}}`),
  ],
  [
    'an Altair collection',
    () => readFiles([new File([nested('{"type":"collection","collections":[', '', ']}')], 'a.agc')]),
  ],
  ['a JSON import', () => sheetOf(`[{"id":1,"data":${LISTS}}]`)],
  ['a line of an NDJSON import', () => sheetOf(`{"id":1}\n{"id":2,"data":${LISTS}}`)],
])('refuses %s nested too deeply', async (_what, read) => {
  await expect(async () => read()).rejects.toMatchObject({
    failure: { kind: 'invalid input', message: expect.stringContaining(REFUSAL) },
  });
});

test('refuses the row of a CSV import whose cell is, and takes the others', async () => {
  const { refused, tasks } = await thingsApi().dryRun(`id,data\n1,${LISTS}\n2,[[1]]`);
  expect(refused).toMatchObject([
    { reasons: [{ column: 'data', message: expect.stringContaining(REFUSAL) }] },
  ]);
  expect(tasks).toMatchObject([{ after: { data: [[1]] } }]);
});

test('refuses an answer whose parts each lie one level deeper', () => {
  const parts = new MergedParts();
  parts.add({ data: {} });
  expect(() => {
    for (let depth = 0; depth < 10_000; depth++) parts.add({ path: Array(depth).fill('a'), data: { a: {} } });
  }).toThrow(REFUSAL);
});

test('takes an operation at the limit, whatever its strings and comments hold', () => {
  const document = `# ${LISTS}\n${nested('{ a ', `(b: "${LISTS}", c: """\n${LISTS}""")`, '}', MAX_DEPTH)}`;
  expect(chooseOperation({ document }).type).toBe('query');
});
