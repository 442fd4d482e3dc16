import type { Page } from 'puppeteer';
import type { BrowserName } from '@/cli/browser/findBrowsers';
import { browsers, type Extension, launchExtension } from '@/tests/support/browser/extension';

/** Runs `work` with the built extension in a new profile. */
export async function inBrowser(
  browser: BrowserName,
  work: (extension: Extension) => Promise<void>,
  folder?: string,
) {
  const installed = browsers.find(({ name }) => name === browser);
  if (!installed) throw new Error(`This benchmark needs ${browser}.`);
  const extension = await launchExtension(installed, { folder });
  try {
    await work(extension);
  } finally {
    await extension.close();
  }
}

export async function inNewTab<T>(extension: Extension, work: (page: Page) => Promise<T>): Promise<T> {
  const page = await extension.browser.newPage();
  try {
    return await work(page);
  } finally {
    await page.close();
  }
}
