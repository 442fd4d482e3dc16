import { browser } from 'wxt/browser';

const INTERVAL_MS = 20_000;

/** Browsers stop the background after 30 s without an extension call, even while a request is in flight. */
export async function keepAliveDuring(work: Promise<unknown>): Promise<void> {
  const timer = setInterval(() => browser.runtime.getPlatformInfo(), INTERVAL_MS);
  await work.finally(() => clearInterval(timer));
}
