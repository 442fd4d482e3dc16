import { expect, it } from 'vitest';
import { seal, unseal } from '@/lib/session/store/format';
import { z } from '@/lib/session/store/zod';

const FORMAT = {
  schema: z.object({ names: z.array(z.string()) }),
  migrations: [(name) => ({ name }), ({ name }) => ({ names: [name] })],
};

it('seals with the current version, and refuses what it could not open again', () => {
  expect(seal(FORMAT, { names: ['a'] })).toEqual({ version: 3, value: { names: ['a'] } });
  expect(() => seal(FORMAT, { names: [1] })).toThrow();
});

it.each([
  [{ version: 1, value: 'a' }],
  [{ version: 2, value: { name: 'a' } }],
  [{ version: 3, value: { names: ['a'] } }],
])('opens %j through the migrations that it needs', (stored) => {
  expect(unseal(FORMAT, stored)).toEqual({ value: { names: ['a'] } });
});

it.each([
  [{ version: 4, value: { names: [] } }, 'from a newer version'],
  [{ version: 3, value: { names: 'a' } }, 'corrupt'],
  [{ version: 2, value: null }, 'corrupt'],
  ['text', 'corrupt'],
  [null, 'corrupt'],
])('does not open %j', (stored, problem) => {
  expect(unseal(FORMAT, stored)).toEqual({ problem });
});
