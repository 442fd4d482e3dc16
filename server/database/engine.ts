import type { PGlite, QueryOptions, Results } from '@electric-sql/pglite';
import type { Listener, ResultRow } from './database';

export type TextQuery = (text: string, values?: unknown[]) => Promise<Results<ResultRow>>;

/** PGlite, wherever it runs. It has one connection, so transactions take turns. */
export interface Engine {
  transaction<T>(work: (query: TextQuery) => Promise<T>, signal?: AbortSignal): Promise<T>;
  listen(channel: string, listener: Listener): Promise<unknown>;
  close(): Promise<void>;
}

/** Turns off PGlite's conversions, which round the numbers in JSON. */
export function textOptionsFor(pglite: PGlite): QueryOptions {
  const keepText = (conversions: object): Record<string, (text: string) => string> =>
    Object.fromEntries(Object.keys(conversions).map((type) => [type, (text: string) => text]));
  return { rowMode: 'array', parsers: keepText(pglite.parsers), serializers: keepText(pglite.serializers) };
}
