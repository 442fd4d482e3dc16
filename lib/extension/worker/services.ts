import { Connections } from '@/lib/session/connection/HostConnection';
import { TokenKeeper } from '@/lib/session/connection/TokenKeeper';
import { TokenSource } from '@/lib/session/connection/TokenSource';
import { Journal } from '@/lib/session/journal/Journal';
import type { Fetch } from '@/lib/transport/types';
import { HeaderRules } from '../network/headerRules';
import { createHostFetch } from '../network/hostFetch';
import { createHostSockets, type HostSockets } from '../network/sockets/hostSocket';
import { SocketRelay } from '../network/sockets/SocketRelay';
import { createTokenFetch } from '../network/tokenFetch';
import { HostStore } from '../storage/hostStore';

/** What lives in the worker's memory. The browser discards it after 30 idle seconds. */
export interface Services {
  hosts: HostStore;
  connections: Connections;
  journal: Journal;
  rules: HeaderRules;
  hostFetch: Fetch;
  socketRelay: SocketRelay;
  hostSockets: HostSockets;
  tokenSource: TokenSource;
}

export function createServices(): Services {
  const hosts = new HostStore();
  const rules = new HeaderRules();
  const hostFetch = createHostFetch(rules);
  const tokenSource = new TokenSource(hostFetch, createTokenFetch(rules));
  const connections = new Connections(hosts, hostFetch, new TokenKeeper(tokenSource));
  const socketRelay = new SocketRelay();
  const hostSockets = createHostSockets(rules, socketRelay);
  return {
    hosts,
    connections,
    journal: new Journal(),
    rules,
    hostFetch,
    socketRelay,
    hostSockets,
    tokenSource,
  };
}
