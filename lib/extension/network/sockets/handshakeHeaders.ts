import { browser } from 'wxt/browser';
import type { RequestTarget } from '@/lib/transport/types';
import type { RuleHeader } from '../headerRules';

/** What a socket's handshake must carry, or lack, to be as the target's HTTP requests with `own` laid over them. */
export async function handshakeHeaders(
  url: string,
  { headers, cookies, client }: RequestTarget,
  own: Record<string, string>,
): Promise<RuleHeader[]> {
  const all = {
    ...(cookies ? await browsersCookiesFor(url) : { cookie: null }),
    ...(client && {
      'apollographql-client-name': client.name,
      'apollographql-client-version': client.version,
    }),
    ...headers,
    ...own,
  };
  // The browser checks the server's answer against the ones that it set itself.
  return Object.entries(all).filter(([name]) => !name.startsWith('sec-websocket-'));
}

/** Chrome takes an extension's socket for another site's, unlike its `fetch`, and holds back SameSite cookies. */
async function browsersCookiesFor(url: string): Promise<{ cookie?: string }> {
  if (import.meta.env.FIREFOX || !(await browser.permissions.contains({ permissions: ['cookies'] })))
    return {};
  const cookies = await browser.cookies.getAll({ url: url.replace(/^ws/, 'http') });
  const cookie = cookies.map(({ name, value }) => (name ? `${name}=${value}` : value)).join('; ');
  return cookie ? { cookie } : {};
}
