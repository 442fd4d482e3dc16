import type { Dispatcher } from 'undici';
import type { Fetch } from '@/lib/transport/types';
import { invalidInput, messageOf } from '@/lib/values/failure';

const LOOPBACK = /^http:\/\/(localhost|127\.\d+\.\d+\.\d+|\[::1\])[:/]/;
/** Node's own fetch gives up on an answer after five minutes. */
const NO_TIME_LIMIT = { headersTimeout: 0, bodyTimeout: 0 };

let dispatchers: Promise<Record<'direct' | 'proxied', Dispatcher>> | undefined;

/** Waits for as long as an answer takes, and goes through the proxy that the environment names. */
export const commandFetch: Fetch = async (url, init) => {
  dispatchers ??= createDispatchers();
  // A proxy could not reach this machine's own server, and would see its credentials in the clear.
  const dispatcher = (await dispatchers)[LOOPBACK.test(url) ? 'direct' : 'proxied'];
  return fetch(url, { ...init, dispatcher } as RequestInit);
};

async function createDispatchers(): NonNullable<typeof dispatchers> {
  const { Agent, EnvHttpProxyAgent } = await import('./undici');
  try {
    return {
      direct: new Agent(NO_TIME_LIMIT),
      proxied: new EnvHttpProxyAgent({ ...NO_TIME_LIMIT, proxyTunnel: false, ...proxies() }),
    };
  } catch (error) {
    throw invalidInput(`HTTPS_PROXY or HTTP_PROXY does not name a proxy: ${messageOf(error)}.`);
  }
}

/** As curl reads them: in either case, and with or without a scheme. */
function proxies({ env } = process): { httpProxy?: string; httpsProxy?: string } {
  const withScheme = (proxy: string | undefined): string | undefined =>
    proxy?.replace(/^(?!\w+:\/\/|$)/, 'http://');
  return {
    httpProxy: withScheme(env.http_proxy ?? env.HTTP_PROXY),
    httpsProxy: withScheme(env.https_proxy ?? env.HTTPS_PROXY),
  };
}
