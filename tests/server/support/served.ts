import { readFileSync } from 'node:fs';
import { afterAll, beforeAll } from 'vitest';
import type { HandlerOptions } from '@/server';
import type { Database } from '@/server/database/database';
import { openHandler } from '@/server/handler';
import { listen } from '@/server/http/listen';
import { clientFor } from './client';

export const AWKWARD_SCHEMA = readFileSync(new URL('awkward.sql', import.meta.url), 'utf8');

/** A database that holds the awkward schema. */
export interface Backend {
  database: Database;
  /** Runs SQL without the server, and returns the rows of the last statement. */
  sql(text: string): Promise<Record<string, unknown>[]>;
}

export type Served = Awaited<ReturnType<typeof serve>>;

/** Serves a backend on a free port, counting its reads. Closing the server leaves the backend open. */
export async function serve({ database, sql }: Backend, options: HandlerOptions = {}) {
  let reads = 0;
  const counting =
    (run) =>
    (...args) => {
      reads++;
      return run(...args);
    };
  const counted: Database = {
    ...database,
    read: counting(database.read),
    lookUp: counting(database.lookUp),
    async close() {},
  };
  const handler = await openHandler(counted, { write: true, ...options });
  const { endpoint, close } = await listen(handler, '127.0.0.1', 0);
  return { endpoint, close, sql, notes: handler.notes, reads: () => reads, ...clientFor(endpoint) };
}

/** Makes a PostgreSQL schema for the length of a suite, and serves it alone. Its types begin with its name. */
export function servedSchema(backend: () => Backend, name: string, definition: string): () => Served {
  let api: Served;
  beforeAll(async () => {
    await backend().sql(`create schema ${name}; set search_path = ${name}; ${definition}; reset search_path`);
    api = await serve(backend(), { schemas: [name] });
  });
  afterAll(async () => {
    await api?.close();
    await backend().sql(`drop schema ${name} cascade`);
  });
  return () => api;
}
