// The package's `graphdeck/server` export. Its declarations ship as one file, so public types live here.
// The modules behind it declare only what they need of them, since importing this file would make a cycle.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { remoteDatabase } from './database/remote';
import { openHandler } from './handler';
import { limitsWith } from './shared/limits';

export interface Limits {
  /** The size of a request, files included. */
  bodyBytes: number;
  /** How deeply fields can be nested. */
  depth: number;
  /** The most rows in one page of a list. */
  pageRows: number;
  /** The most rows that one request reads, over all its lists. */
  requestRows: number;
  /** How long one SQL statement can run. */
  statementMs: number;
}

export interface HandlerOptions {
  /** As psql takes it. The default is `DATABASE_URL`, and the `PG*` variables fill in what it omits. */
  url?: string;
  /** The same database without its pooler, which subscriptions need if that is in transaction mode. */
  directUrl?: string;
  /** Serves mutations. Without it, every transaction is read-only. */
  write?: boolean;
  /** The PostgreSQL schemas to serve. The default is all but the system's. */
  schemas?: string[];
  /** Requires `Authorization: Bearer <token>`. With a token, any Host header is accepted. */
  token?: string;
  /** Host names to answer besides the loopback ones, such as `admin.example.com`. */
  allowedHosts?: string[];
  /** Web pages to answer besides browser extensions, such as `https://admin.example.com`. */
  allowedOrigins?: string[];
  limits?: Partial<Limits>;
}

export interface Handler {
  /** Answers `/graphql` and `/health`. For Hono: `app.mount('/db', handler.fetch)`. */
  fetch(request: Request): Promise<Response>;
  /** The same, as a listener for a Node server's `request` event. */
  onRequest(request: IncomingMessage, response: ServerResponse): void;
  /** Speaks graphql-ws, as a listener for a Node server's `upgrade` event. */
  onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** What was left out or renamed, and why. */
  notes: string[];
  /** Refuses new work, ends subscriptions, gives requests in flight 5 s to finish, and disconnects. */
  close(): Promise<void>;
}

/** Reads a PostgreSQL database's catalogue, and serves that database as GraphQL. */
export async function createHandler(options: HandlerOptions = {}): Promise<Handler> {
  const { url = process.env.DATABASE_URL, write = false, directUrl } = options;
  const { statementMs } = limitsWith(options.limits);
  return openHandler(remoteDatabase(url, { write, statementMs, directUrl }), options);
}
