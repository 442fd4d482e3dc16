import { HostStore } from '../storage/hostStore';
import type { Fetch } from '../transport/types';
import { Connections } from './connections';
import { HeaderRules } from './headerRules';
import { createHostFetch } from './hostFetch';
import { Journal } from './journal';
import { createHostSockets, type HostSockets } from './sockets/hostSocket';
import { SocketRelay } from './sockets/SocketRelay';
import { createTokenFetch } from './tokenFetch';
import { TokenKeeper } from './tokenKeeper';
import { TokenSource } from './tokenSource';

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
