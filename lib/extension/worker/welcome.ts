import { browser } from 'wxt/browser';

/**
 * Opens the options page, which starts with the form for a first host. An unpacked or temporary copy is
 * installed anew at every launch, by a developer or by `graphdeck start`, which opens a page of its own.
 */
export async function welcome(reason: string): Promise<void> {
  if (reason !== 'install') return;
  const { installType } = await browser.management.getSelf();
  if (installType !== 'development') await browser.runtime.openOptionsPage();
}
