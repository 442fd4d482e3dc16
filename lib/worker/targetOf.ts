import { browser } from 'wxt/browser';
import { requestUrlOf } from '../hosts/address';
import type { Host } from '../hosts/host';
import { headersOf } from '../hosts/hostHeaders';
import { secretsOf } from '../signIn/secrets';
import type { Target } from '../transport/types';

export function targetOf(host: Host, token?: string): Target {
  const { useGet, cookies, clientName } = host;
  const client = clientName ? { name: clientName, version: browser.runtime.getManifest().version } : null;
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
export function signedOutTargetOf(host: Host): Target {
  return targetOf({ ...host, signIn: { type: 'none' } });
}
