import { requestUrlOf } from '@/lib/transport/address';
import type { RequestTarget } from '@/lib/transport/types';
import { version } from '@/package.json';
import type { Host } from '../host/host';
import { headersOf } from '../host/hostHeaders';
import { secretsOf } from '../signIn/secrets';

export function targetOf(host: Host, token?: string): RequestTarget {
  const { useGet, cookies, clientName } = host;
  const client = clientName ? { name: clientName, version } : null;
  return {
    endpoint: requestUrlOf(host),
    useGet,
    cookies,
    client,
    headers: headersOf(host, token),
    secrets: secretsOf(host.signIn),
  };
}

/** With the host's own headers, and no sign-in. */
export function signedOutTargetOf(host: Host): RequestTarget {
  return targetOf({ ...host, signIn: { type: 'none' } });
}
