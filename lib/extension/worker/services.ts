import type { Network } from '@/lib/session/connection/Network';
import { Session } from '@/lib/session/Session';
import { memoisedByText } from '@/lib/values/memo';
import { HeaderRules } from '../network/headerRules';
import { createHostFetch } from '../network/hostFetch';
import { requirePermission } from '../network/requirePermission';
import { createHostSockets, type HostSockets } from '../network/sockets/hostSocket';
import { SocketRelay } from '../network/sockets/SocketRelay';
import { createTokenFetch } from '../network/tokenFetch';
import { HostStore } from '../storage/hostStore';
import { Watcher } from '../watch/Watcher';
import { browserStore } from './browserStore';

/** What lives in the worker's memory. The browser discards it after 30 idle seconds. */
export interface Services {
  hosts: HostStore;
  sessionOf(hostId: string): Session;
  network: Network;
  rules: HeaderRules;
  socketRelay: SocketRelay;
  hostSockets: HostSockets;
  watcher: Watcher;
}

export function createServices(): Services {
  const hosts = new HostStore();
  const rules = new HeaderRules();
  const watcher = new Watcher(hosts);
  const network: Network = {
    fetch: createHostFetch(rules),
    tokenFetch: createTokenFetch(rules),
    tokenFromTab: (host, last) => watcher.tokenAfter(host, last),
    requireAccess: requirePermission,
    mayResend: true,
  };
  const sessionOf = memoisedByText((hostId) => new Session(browserStore(hosts, hostId), network));
  const socketRelay = new SocketRelay();
  return {
    hosts,
    sessionOf,
    network,
    rules,
    socketRelay,
    watcher,
    hostSockets: createHostSockets(rules, socketRelay),
  };
}
