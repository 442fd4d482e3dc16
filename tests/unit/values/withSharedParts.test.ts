import { expect, test } from 'vitest';
import { withSharedParts } from '@/lib/values/withSharedParts';

test('equal parts become one, also after a structured clone, and no others do', () => {
  const data = [{ at: ['a', 1] }, { at: ['a', 1] }, { at: ['a', '1'] }, { at: { 0: 'a', 1: 1 } }, [], {}];
  const copy = structuredClone(withSharedParts(data));
  expect(copy).toStrictEqual(data);
  expect(copy[1]).toBe(copy[0]);
});
