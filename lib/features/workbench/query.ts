import type { Header } from '@/lib/transport/headers';
import type { Protocol } from '@/lib/transport/types';
import { isSameValue, type Value } from '@/lib/values/json';

/** All that the user types for one request, as typed: none of it need be valid, and `{{names}}` are unfilled. */
export interface Query {
  document: string;
  /** JSON text. */
  variables: string;
  /** Laid over the host's. */
  headers: Header[];
  /** How a subscription travels. */
  protocol: Protocol;
  /** Where on the host a subscription goes. Empty for the endpoint itself. */
  path: string;
  /** A socket's connection payload, as JSON text. Null for the usual one, which carries the headers. */
  payload: string | null;
}

export interface QueryTab {
  id: string;
  /** Empty until the user names it. */
  name: string;
  query: Query;
  /** Which of the text's operations it was opened for, or last ran. The cursor starts there. */
  operationName?: string;
  /** The saved operation that it shows, and what that held when it was opened or last saved. */
  saved: { id: string; query: Query } | null;
  /** Tabs stand in the order of this number, so that moving one changes no other. */
  position: number;
  usedAt: number;
  /** Which page wrote this version, and its count of writes. */
  version: { writer: string; count: number };
}

export interface HistoryEntry {
  /** Ids sort by time. */
  id: string;
  at: number;
  document: string;
  variables: string;
  operationName: string | null;
  event: 'ran' | 'closed';
}

/** What `{{name}}` stands for on one host. */
export interface HostVariable {
  name: string;
  /** Null for a secret that is withheld, or no longer stored. */
  value: string | null;
  secret: boolean;
}

export function newQuery(given: Partial<Query> = {}): Query {
  // The editor counts a line break as one character, and places in the text must agree with it.
  const document = given.document?.replace(/\r\n?/g, '\n') ?? '';
  return { variables: '', headers: [], protocol: 'auto', path: '', payload: null, ...given, document };
}

export function newTab(query: Query = newQuery(), name = '', operationName?: string): QueryTab {
  const now = Date.now();
  const version = { writer: '', count: 0 };
  return {
    id: crypto.randomUUID(),
    name,
    query,
    ...(operationName && { operationName }),
    saved: null,
    position: now,
    usedAt: now,
    version,
  };
}

/** Deep equality of plain data. */
export function isSame<T>(a: T, b: T): boolean {
  return isSameValue(a as Value, b as Value);
}

export function nameOf({ name, query }: QueryTab): string {
  return name || titleOf(query.document);
}

/** A name for a document that need not parse: its first operation's, or else its first field's. */
export function titleOf(document: string): string {
  const start = document.slice(0, 4000).replace(/#.*/g, '');
  const named = /^\s*(?:query|mutation|subscription)\s+(\w+)/m.exec(start);
  return (named ?? /\{\s*(\w+)/.exec(start.replace(/\([^()]*\)/g, '')))?.[1] ?? 'Untitled';
}
