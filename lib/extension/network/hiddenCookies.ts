import { type Browser, browser } from 'wxt/browser';
import { permissionPatternOf } from '@/lib/transport/endpoint';

/** The browser reports a response's headers apart from the response, and may do so later. */
const REPORT_WAIT_MS = 2000;

/**
 * Makes a request and reports the `Set-Cookie` headers of its answer, which `fetch` hides. They never reach the
 * browser's own cookies, so the user's session on that site is left alone. Without the permission there are none.
 */
export async function fetchReportingCookies(
  url: string,
  init: RequestInit,
  onCookies: (cookies: string[]) => void,
): Promise<Response> {
  if (!(await browser.permissions.contains({ permissions: ['webRequest'] }))) return fetch(url, init);
  const marked = new URL(url);
  marked.hash = `cookies-${crypto.randomUUID()}`;

  let onReported = (): void => {};
  const reported = new Promise<void>((resolve) => {
    onReported = resolve;
  });
  function listener({
    url: seen,
    responseHeaders = [],
  }: Browser.webRequest.OnHeadersReceivedDetails): undefined {
    if (!seen.endsWith(marked.hash)) return;
    const headers = responseHeaders.filter(({ name }) => name.toLowerCase() === 'set-cookie');
    // Firefox joins them with line breaks.
    onCookies(headers.flatMap(({ value = '' }) => value.split('\n')));
    onReported();
  }

  browser.webRequest.onHeadersReceived.addListener(
    listener,
    { urls: [permissionPatternOf(url)], types: ['xmlhttprequest'] },
    import.meta.env.FIREFOX ? ['responseHeaders'] : ['responseHeaders', 'extraHeaders'],
  );
  try {
    // A listener is added in the background. Any later call is answered after that.
    await browser.runtime.getPlatformInfo();
    const response = await fetch(marked, init);
    await Promise.race([reported, new Promise((resolve) => setTimeout(resolve, REPORT_WAIT_MS))]);
    return response;
  } finally {
    browser.webRequest.onHeadersReceived.removeListener(listener);
  }
}
