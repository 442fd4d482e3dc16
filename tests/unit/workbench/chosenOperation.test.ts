import { expect, test, vi } from 'vitest';
import { QueryRunner } from '@/components/workbench/state/QueryRunner';
import { formatDocument } from '@/lib/features/workbench/format';
import { cursorAfterRewrite, operationAt, startOfOperation } from '@/lib/features/workbench/operationAt';
import { readCurl } from '@/lib/features/workbench/readCurl';

const BOTH = 'mutation Bump { bump(note: "query Me") } query Me { me }';
const runAt = (text, cursor) => operationAt(text, cursor).node.name.value;

test('a tab opens on the operation that it names, even with a slip in its text', () => {
  expect(runAt(BOTH, startOfOperation(BOTH, [undefined, 'Gone', 'Me', 'Bump']))).toBe('Me');
  expect(runAt(BOTH, startOfOperation(BOTH.slice(0, -1), ['Me']))).toBe('Me');
});

test('the cursor stays in its operation when the text is formatted', async () => {
  const text = await formatDocument(BOTH);
  const before = { text: BOTH, at: BOTH.length - 3 };
  expect(runAt(text, cursorAfterRewrite(before, { text, at: 15 }))).toBe('Me');
  expect(cursorAfterRewrite(before, { text, at: text.length })).toBeUndefined();
});

test('a curl command’s operation is named in its body or its address, and must exist', () => {
  const curl = (search, operationName) =>
    readCurl(`curl 'a.test/graphql${search}' -d '${JSON.stringify({ query: BOTH, operationName })}'`);
  expect([curl('?operationName=Bump', 'Me'), curl('?operationName=Me', null)]).toMatchObject([
    { queries: [{ name: 'Me' }] },
    { queries: [{ name: 'Me' }] },
  ]);
  expect(() => curl('', 'Other')).toThrow('no operation named Other');
});

test('a second Run does nothing while the first is checked or confirmed, and works after it', async () => {
  const runner = new QueryRunner('host', vi.fn());
  const work = vi.fn(() => new Promise((_done, fail) => setTimeout(fail, 0, new Error('No'))));
  await Promise.all([runner.start(work), runner.start(work)]);
  expect([work.mock.calls.length, runner.read().error.message]).toEqual([1, 'No']);
  await runner.start(work);
  expect(work).toHaveBeenCalledTimes(2);
});
