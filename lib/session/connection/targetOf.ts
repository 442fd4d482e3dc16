import { requestUrlOf } from '@/lib/transport/address';
import { endpointOf } from '@/lib/transport/endpoint';
import type { RequestTarget } from '@/lib/transport/types';
import { version } from '@/package.json';
import type { Host } from '../host/host';
import { headersOf } from '../host/hostHeaders';
import { secretsOf } from '../signIn/secrets';
import type { Token } from '../signIn/token';

export function targetOf(host: Host, token?: Token): RequestTarget {
  const { useGet, persistedQueries, cookies, clientName } = host;
  const client = clientName ? { name: clientName, version } : null;
  return {
    endpoint: requestUrlOf(host),
    useGet,
    persistedQueries,
    cookies,
    client,
    headers: headersOf(host, token),
    secrets: secretsOf(host.signIn),
  };
}

/** With the host's own headers and no sign-in, at `path` if there is one. */
export function signedOutTargetOf(host: Host, path = ''): RequestTarget {
  const endpoint = path.trim() ? endpointOf(host.endpoint, path) : host.endpoint;
  return targetOf({ ...host, endpoint, signIn: { type: 'none' } });
}
