import { browser } from 'wxt/browser';
import { REPORT_EVENT, type ReportsMessage, STOP_EVENT, STOP_MESSAGE } from './channel';

/** Reports beyond this, while the worker is busy with earlier ones, are dropped. */
const MAX_WAITING = { count: 1000, length: 4_000_000 };

/** Passes a page's reports to the worker, as text and in order. It is all that a page can reach of the extension. */
export function relayReports(): void {
  const watching = new AbortController();
  const { signal } = watching;
  let waiting: string[] = [];
  let length = 0;
  let isSending = false;

  function stop(): void {
    document.dispatchEvent(new Event(STOP_EVENT));
  }

  async function send(isNewPage: boolean): Promise<void> {
    isSending = true;
    const message: ReportsMessage = { reports: waiting, isNewPage };
    [waiting, length] = [[], 0];
    // Other tabs of a watched site get this script too. They hear so at once, before any report has left them.
    const isWatched = await deliver(message);
    isSending = false;
    if (!isWatched) stop();
    else if (waiting.length > 0 && !signal.aborted) await send(false);
  }

  function onReport(event: Event): void {
    const { detail } = event as CustomEvent<unknown>;
    if (typeof detail !== 'string') return;
    if (waiting.length >= MAX_WAITING.count || length + detail.length > MAX_WAITING.length) return;
    waiting.push(detail);
    length += detail.length;
    if (!isSending) send(false);
  }

  function onMessage(message: unknown, _sender: unknown, answer: () => void): undefined {
    if (message === STOP_MESSAGE) stop();
    answer();
  }

  document.addEventListener(REPORT_EVENT, onReport, { signal });
  document.addEventListener(STOP_EVENT, () => watching.abort(), { once: true });
  browser.runtime.onMessage.addListener(onMessage);
  signal.addEventListener('abort', () => browser.runtime.onMessage.removeListener(onMessage));
  send(true);
}

/** False too once the extension has been updated or removed. A worker that stopped meanwhile loses only this one. */
async function deliver(message: ReportsMessage): Promise<boolean> {
  try {
    return (await browser.runtime.sendMessage(message)) !== false;
  } catch {
    return Boolean(browser.runtime?.id);
  }
}
