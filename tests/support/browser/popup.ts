import { setTimeout as sleep } from 'node:timers/promises';
import type { Extension } from './extension';
import { Screen } from './screen';

/** Opens the toolbar's own popup in Chromium, over the tab that is in front. Firefox gives a driver no hold on one. */
export async function openPopup(extension: Extension, attachAfterMs = 0): Promise<Screen> {
  const earlier = extension.browser.targets();
  await extension.evaluate(() => chrome.action.openPopup());
  await sleep(attachAfterMs);
  const target = await extension.browser.waitForTarget(
    (found) => !earlier.includes(found) && found.url().endsWith('.html'),
  );
  return new Screen(await target.asPage());
}
