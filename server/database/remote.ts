import { type Query, sql } from 'drizzle-orm';
import pg from 'pg';
import { batchLookups } from './batchLookups';
import { compile } from './compile';
import { Connection } from './connection';
import type { Cell, Database, Listener, Run } from './database';
import { ConnectionLost, isPostgresError } from './errors';

const CONNECT_TIMEOUT_MS = 15_000;
const BEGIN = compile(sql`begin`);
const COMMIT = compile(sql`commit`);

export interface RemoteOptions {
  write: boolean;
  statementMs: number;
}

/** A PostgreSQL server. Connections are opened as needed, so a restart costs only the work in flight. */
export function remoteDatabase(url: string | undefined, { write, statementMs }: RemoteOptions): Database {
  const config: pg.ClientConfig = {
    connectionString: url,
    fallback_application_name: 'graphdeck',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  };
  const pool = new pg.Pool(config);
  // A broken connection also fails its queries, which is where it is reported.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const connections = new WeakMap<pg.PoolClient, Connection>();
  const listeners = new Set<pg.Client>();

  const readSettings = localSettings(statementMs, true);
  const writeSettings = localSettings(statementMs, !write);

  async function withConnection<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const client = await pool.connect().catch((error: unknown) => {
      throw new ConnectionLost(error);
    });
    let isBroken = false;
    try {
      const connection = connections.get(client) ?? (await Connection.over(client).catch(rethrow));
      connections.set(client, connection);
      return await work(connection);
    } catch (error) {
      await client.query('rollback').catch(() => {
        isBroken = true;
      });
      throw error;
    } finally {
      client.release(isBroken);
    }
  }

  const readAll = (queries: Query[]): Promise<Cell[][][]> =>
    withConnection((connection) => send(connection, [readSettings], queries));
  const read: Run = async (statement) => (await readAll([compile(statement)]))[0] ?? [];
  const lookUp = batchLookups(readAll);

  const transaction: Database['transaction'] = (work) =>
    withConnection(async (connection) => {
      // These go along with the first statement.
      const opening = [BEGIN, writeSettings];
      const closing: Query[] = [];
      const result = await work(
        async (statement) => (await send(connection, opening.splice(0), [compile(statement)]))[0] ?? [],
        (statement) => closing.push(compile(statement)),
      );
      await connection
        .exchange([...opening, ...closing, COMMIT])
        .catch((error: unknown) => rethrow(error, true));
      return result;
    });

  async function listen(channel: string, { onMessage, onLost }: Listener): Promise<void> {
    const client = new pg.Client(config).on('error', ignore);
    client.on('notification', ({ payload }) => onMessage(payload ?? ''));
    try {
      await client.connect();
      await client.query(`listen ${pg.escapeIdentifier(channel)}`);
    } catch (error) {
      await client.end();
      rethrow(error);
    }
    listeners.add(client);
    client.once('end', () => {
      listeners.delete(client);
      onLost();
    });
  }

  async function close(): Promise<void> {
    await Promise.all([pool, ...listeners].map((connection) => connection.end()));
  }

  return { read, lookUp: (statement) => lookUp(compile(statement)), transaction, listen, close };
}

/**
 * They last for one transaction: behind a pooler, a session's settings would leak to other programs.
 * The time zone is left alone, since defaults and triggers may depend on it.
 */
function localSettings(statementMs: number, readOnly: boolean): Query {
  const settings = {
    statement_timeout: String(statementMs),
    datestyle: 'iso',
    extra_float_digits: '3',
    bytea_output: 'hex',
    ...(readOnly && { transaction_read_only: 'on' }),
  };
  const calls = Object.entries(settings).map(([name, value]) => sql`set_config(${name}, ${value}, true)`);
  return compile(sql`select ${sql.join(calls, sql`, `)}`.inlineParams());
}

/** Gives the rows of each query, and not of the opening statements. */
async function send(connection: Connection, opening: Query[], queries: Query[]): Promise<Cell[][][]> {
  return (await connection.exchange([...opening, ...queries]).catch(rethrow)).slice(opening.length);
}

function rethrow(error: unknown, whileCommitting = false): never {
  // Classes 08 and 57P are the server's own words for a connection that is ending.
  throw isPostgresError(error) && !/^(08|57P)/.test(error.code)
    ? error
    : new ConnectionLost(error, whileCommitting);
}

function ignore(): void {}
