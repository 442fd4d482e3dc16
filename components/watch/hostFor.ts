import type { WatchedApi } from '@/lib/features/watch/operation';
import type { Host } from '@/lib/session/host/host';

export function follows({ signIn }: Host, { origin }: WatchedApi): boolean {
  return signIn.type === 'tab' && signIn.origin === origin;
}

/** The host with an API's very endpoint, and of several, the one that follows its site. */
export function hostFor(api: WatchedApi, hosts: Host[]): Host | undefined {
  const twins = hosts.filter(({ endpoint }) => endpoint === api.endpoint);
  return twins.findLast((host) => follows(host, api)) ?? twins.at(-1);
}
