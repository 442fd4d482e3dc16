import { expect, it, vi } from 'vitest';
import { isOwnPage } from '@/lib/extension/messaging/isOwnPage';

vi.mock('wxt/browser', () => ({
  browser: { runtime: { id: 'ours', getURL: (path) => `chrome-extension://ours${path}` } },
}));

it.each([
  [{ id: 'ours', url: 'chrome-extension://ours/options.html#/hosts' }, true],
  [{ id: 'ours', url: 'https://example.com/chrome-extension://ours/' }, false],
  [{ id: 'ours', url: 'chrome-extension://ours2/options.html' }, false],
  [{ id: 'theirs', url: 'chrome-extension://ours/options.html' }, false],
  [{ id: 'ours' }, false],
  [undefined, false],
])('answers %j: %s', (sender, isAnswered) => {
  expect(isOwnPage(sender)).toBe(isAnswered);
});
