import { expect, test, vi } from 'vitest';
import { eventsOf } from '@/lib/transport/streams';

vi.mock('@/lib/transport/limits', () => ({ MAX_ANSWER_BYTES: 100 }));

async function countEvents(text: string): Promise<number> {
  let count = 0;
  for await (const _event of eventsOf(new Response(text))) count++;
  return count;
}

test.each([
  ['one line', `data: ${'x'.repeat(200)}`],
  ['many lines', 'data: xxxxxxxxxx\n'.repeat(20)],
])('cuts off an event of %s that passes the limit', async (_name, text) => {
  await expect(countEvents(text)).rejects.toThrow('was cut off');
});

test('lets any number of small events through', async () => {
  expect(await countEvents('data: xxxxxxxxxx\n\n'.repeat(20))).toBe(20);
});
