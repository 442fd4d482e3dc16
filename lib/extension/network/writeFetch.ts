import type { Browser } from 'wxt/browser';
import { fetchUnderRule } from './fetchUnderRule';

/** `named` has the lower-case names of all the headers that it is meant to have, those that go by a rule too. */
type WriteFetch = (url: string, init: RequestInit, named: string[]) => Promise<Response>;

/**
 * When a reused connection drops before the answer, a browser sends the request again, though the server may have
 * carried it out. It does not on a new connection, which is where this puts a write.
 *
 * Browsers pool the connections of requests with credentials apart from the others. Reads go without, so a write
 * asks for them, has them taken out again both ways, and closes its connection to leave that pool empty.
 * HTTP/2 has no header to close one by, so there only the first write gets a new one.
 */
export function createWriteFetch(): WriteFetch {
  const keepingOpen = new Set<string>();

  return async (url, init, named) => {
    const { origin } = new URL(url);
    // A write that needs the browser's cookies has no other pool to go to.
    if (init.credentials === 'include' || keepingOpen.has(origin)) return fetch(url, init);

    const unwanted = ['cookie', 'authorization'].filter((name) => !named.includes(name));
    const response = await fetchUnderRule(
      url,
      { ...init, credentials: 'include' },
      {
        requestHeaders: [{ header: 'connection', operation: 'set', value: 'close' }, ...removing(unwanted)],
        responseHeaders: removing(['set-cookie', 'clear-site-data', 'www-authenticate']),
      },
    );
    // The browser believes this, but a Node server that says it refuses the next request on that connection.
    if (/keep-alive/i.test(response.headers.get('connection') ?? '')) keepingOpen.add(origin);
    return response;
  };
}

function removing(names: string[]): Browser.declarativeNetRequest.ModifyHeaderInfo[] {
  return names.map((header) => ({ header, operation: 'remove' }));
}
