import { expose, proxy, releaseProxy, wrap } from 'comlink';
import { expect, onTestFinished, test } from 'vitest';
import { sheetReader } from '@/lib/features/transfer/read/sheetReader';

async function readAcrossPort(text: string) {
  const { port1, port2 } = new MessageChannel();
  expose(sheetReader, port1);
  // Comlink closes the port once nothing refers to this.
  const reader = wrap(port2);
  onTestFinished(() => reader[releaseProxy]());
  const batches = [];
  const onRows = proxy((rows) => void batches.push(rows));
  const result = await reader.read({ file: new Blob([text]), fieldNames: ['id'] }, onRows);
  return { result, batches };
}

test('hands over every row, in batches and with its digits, before the sheet', async () => {
  const { result, batches } = await readAcrossPort('{"id":9007199254740993}\n'.repeat(4001));
  expect(result.sheet.headers).toEqual(['id']);
  expect(batches.map(({ length }) => length)).toEqual([2000, 2000, 1]);
  expect(batches[2][0].cells).toEqual([{ $num: '9007199254740993' }]);
});

test('keeps the kind of a failure', async () => {
  const { result } = await readAcrossPort('');
  expect(result).toEqual({ failure: { kind: 'invalid input', message: 'The file is empty.' } });
});
