import { expect, it, vi } from 'vitest';
import { welcome } from '@/lib/extension/worker/welcome';

const browser = vi.hoisted(() => ({}));
vi.mock('wxt/browser', () => ({ browser }));

it.each([
  ['install', 'normal', 1],
  ['update', 'normal', 0],
  ['install', 'development', 0],
])('on the %s of a %s copy, opens %i pages', async (reason, installType, pages) => {
  browser.management = { getSelf: async () => ({ installType }) };
  browser.runtime = { openOptionsPage: vi.fn() };
  await welcome(reason);
  expect(browser.runtime.openOptionsPage).toHaveBeenCalledTimes(pages);
});
