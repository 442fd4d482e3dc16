import { type Query, sql } from 'drizzle-orm';
import { type Settings, settingsFor } from '../connection/settings';
import { batchLookups } from './batchLookups';
import { ConnectionPool } from './ConnectionPool';
import { compile } from './compile';
import type { Connection } from './connection';
import type { Cell, Database, Run } from './database';
import { openListener } from './listen';

const POOL_SIZE = 10;
/** The limit on clients' statements may be too short for reading a large catalogue. */
const INSPECTION_MS = 60_000;
const READ_ONLY = { transaction_read_only: 'on' };
/** Under other settings, some values that can be read could not be written back. */
const WRITING = { xmloption: 'content', array_nulls: 'on' };
const BEGIN = compile(sql`begin`);
const COMMIT = compile(sql`commit`);

export interface RemoteOptions {
  write: boolean;
  statementMs: number;
  /** Where to listen for changes, if the URL is a pooler's. */
  directUrl?: string;
}

/** A PostgreSQL server. Connections are opened as needed, so a restart costs only the work in flight. */
export function remoteDatabase(
  url: string | undefined,
  { write, statementMs, directUrl }: RemoteOptions,
): Database & { settings: Settings } {
  const settings = settingsFor(url);
  const direct = directUrl === undefined ? settings : settingsFor(directUrl);
  const [pool, ownPool] = [new ConnectionPool(settings, POOL_SIZE), new ConnectionPool(settings, 1)];
  let listener: Promise<Connection> | undefined;

  const readSettings = localSettings(statementMs, READ_ONLY);
  const writeSettings = localSettings(statementMs, write ? WRITING : READ_ONLY);
  const inspectionSettings = localSettings(INSPECTION_MS, { ...READ_ONLY, jit: 'off' });

  const readAll = (queries: Query[], signal?: AbortSignal): Promise<Cell[][][]> =>
    pool.use((connection) => send(connection, [readSettings], queries), signal);
  const lookUp = batchLookups(readAll);
  const inspect: Run = async (statement) =>
    (await ownPool.use((connection) => send(connection, [inspectionSettings], [compile(statement)])))[0] ??
    [];

  return {
    settings,
    identity: JSON.stringify([settings.user, settings.options]),
    read: async (statement, signal) => (await readAll([compile(statement)], signal))[0] ?? [],
    lookUp: (statement, signal) => lookUp(compile(statement), signal),
    inspect,
    ping: () => inspect(sql`select 1`),
    transaction: (work, signal) =>
      pool.use(async (connection) => {
        // These go along with the first statement.
        const opening = [BEGIN, writeSettings];
        const closing: Query[] = [];
        const result = await work({
          run: (...statements) => send(connection, opening.splice(0), statements.map(compile)),
          beforeCommit: (statement) => closing.push(compile(statement)),
        });
        await connection.exchange([...opening, ...closing, COMMIT], true);
        return result;
      }, signal),
    forgetStatements: () => pool.forgetStatements(),
    async listen(channel, handlers) {
      listener = openListener(direct, channel, handlers);
      await listener;
    },
    async close() {
      void listener?.then(
        (connection) => connection.end(),
        () => {},
      );
      await Promise.all([pool.close(), ownPool.close()]);
    },
  };
}

/** Gives the rows of each query, and not of the opening statements. */
async function send(connection: Connection, opening: Query[], queries: Query[]): Promise<Cell[][][]> {
  return (await connection.exchange([...opening, ...queries])).slice(opening.length);
}

/**
 * They last for one transaction: behind a pooler, a session's settings would leak to other programs.
 * The time zone is left alone, since defaults and triggers may depend on it.
 */
function localSettings(statementMs: number, more: Record<string, string>): Query {
  const settings = {
    statement_timeout: String(statementMs),
    datestyle: 'iso',
    extra_float_digits: '3',
    bytea_output: 'hex',
    ...more,
  };
  const calls = Object.entries(settings).map(([name, value]) => sql`set_config(${name}, ${value}, true)`);
  return compile(sql`select ${sql.join(calls, sql`, `)}`.inlineParams());
}
