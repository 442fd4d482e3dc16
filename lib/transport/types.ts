import type { GraphQLResult } from '@/lib/operations/execute';
import type { ResultError } from '../values/failure';
import type { JsonObject, Variables } from '../values/json';

/** Where requests go, and how. */
export interface RequestTarget {
  /** As it is requested, with any credential in its query. Show or record only `cleanEndpoint` of it. */
  endpoint: string;
  /** By lower-case name. */
  headers: Record<string, string>;
  /** What else the host has been told that no error text may show, such as a sign-in's password. */
  secrets?: string[];
  /** Queries go as GET. A mutation never does. */
  useGet: boolean;
  persistedQueries?: boolean;
  cookies: boolean;
  client: { name: string; version: string } | null;
}

export interface Operation {
  document: string;
  variables?: Variables;
  operationName?: string;
  extensions?: JsonObject;
}

export interface Answer {
  result: GraphQLResult;
  status: number;
  headers: [name: string, value: string][];
  bytes: number;
  durationMs: number;
  /** When the server gave this answer, in epoch milliseconds: earlier than now if it is from the cache. */
  receivedAt: number;
  fromCache: boolean;
}

export interface FetchInit extends RequestInit {
  /** It is a mutation, which must not reach the server twice. */
  isWrite?: boolean;
  /** Is given the answer's `Set-Cookie` headers, by a `fetch` whose responses hide them. */
  onHiddenCookies?(cookies: string[]): void;
}

export type Fetch = (url: string, init: FetchInit) => Promise<Response>;

/** What one request adds to its target. */
export interface RequestExtras {
  /** In place of the endpoint, on the same origin. */
  url?: string;
  /** By lower-case name. They win over the target's. */
  headers?: Record<string, string>;
  /** Values besides those of the headers that no error text may show. */
  secrets?: string[];
  signal?: AbortSignal;
}

/** An answer whose body is left as it came, so that its size costs nothing until it is shown. */
export interface RawAnswer extends Pick<Answer, 'status' | 'headers' | 'bytes' | 'durationMs'> {
  body: Blob;
  /** How many parts have been merged into the body, if the answer came in parts. */
  parts?: number;
  /** The server has said that more parts follow. */
  hasNext?: boolean;
  /** Empty if the body was too large to be read on its way. */
  result: GraphQLResult;
}

/** A subscription that the server has accepted. */
export interface Listening {
  protocol: 'WebSocket' | 'SSE' | 'multipart HTTP';
  durationMs: number;
  /** Resolves when the server completes it, with any errors of its last event. Rejects if it ends any other way. */
  ended: Promise<ResultError[] | undefined>;
}

export const PROTOCOLS = ['auto', 'websocket', 'sse', 'multipart'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** A subscription as one protocol gives it. */
export type Subscribed = Omit<Listening, 'ended'> & { ended: Promise<void> };

export function mayUseSocket(protocol: Protocol): boolean {
  return protocol === 'auto' || protocol === 'websocket';
}
