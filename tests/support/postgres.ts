import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const PASSWORD = 'throw-away-password';
/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
export const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

export interface Postgres {
  /** The database `postgres`, as its superuser. The URL holds a password. */
  url: string;
  port: number;
  /** Where its socket is. */
  folder: string;
  createDatabase(name: string): Promise<string>;
  /** Stops the server and starts it again, running `meanwhile` while it is down. */
  restart(meanwhile?: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

interface Options {
  durable?: boolean;
  /** More lines for postgresql.conf. */
  settings?: string[];
  /** Files for its data folder, such as a certificate, by name. */
  files?: Record<string, string>;
}

/** A real PostgreSQL server on 127.0.0.1, whose files are deleted when it closes. */
export async function startPostgres({
  durable = false,
  settings = [],
  files = {},
}: Options = {}): Promise<Postgres> {
  const programs = findPrograms();
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-postgres-'));
  const data = join(folder, 'data');
  const port = await freePort();
  const urlOf = (name: string): string =>
    `postgres://postgres:${PASSWORD}@127.0.0.1:${port}/${encodeURIComponent(name)}`;
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, program), ['-D', data, ...args], { cwd: folder, ...NOBODY });
  const start = (): Promise<unknown> => run('pg_ctl', '-w', '-l', join(folder, 'log'), 'start');

  await writeFile(join(folder, 'password'), PASSWORD);
  if (NOBODY) await chown(folder, NOBODY.uid, NOBODY.gid);
  await run(
    'initdb',
    '-U',
    'postgres',
    '-A',
    'scram-sha-256',
    '--pwfile=password',
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  );
  const lines = [
    `port = ${port}`,
    "listen_addresses = '127.0.0.1'",
    `unix_socket_directories = '${process.platform === 'win32' ? '' : folder}'`,
    "timezone = 'UTC'",
    `fsync = ${durable}`,
    ...settings,
  ];
  await writeFile(join(data, 'postgresql.conf'), `${lines.join('\n')}\n`, { flag: 'a' });
  for (const [name, text] of Object.entries(files)) {
    await writeFile(join(data, name), text, { mode: 0o600 });
    if (NOBODY) await chown(join(data, name), NOBODY.uid, NOBODY.gid);
  }
  await start();

  return {
    url: urlOf('postgres'),
    port,
    folder,
    async createDatabase(name) {
      await runSql(urlOf('postgres'), `create database ${pg.escapeIdentifier(name)}`);
      return urlOf(name);
    },
    async restart(meanwhile) {
      await run('pg_ctl', '-w', '-m', 'fast', 'stop');
      try {
        await meanwhile?.();
      } finally {
        await start();
      }
    },
    async close() {
      await run('pg_ctl', '-w', '-m', 'immediate', 'stop');
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** Runs SQL on a connection of its own, and returns the rows of the last statement. */
export async function runSql(
  url: string,
  text: string,
  params?: unknown[],
): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return [await client.query(text, params)].flat().at(-1)?.rows ?? [];
  } finally {
    await client.end();
  }
}

export const psqlProgram = (): string => join(dirname(realpathSync(join(findPrograms(), 'initdb'))), 'psql');

function findPrograms(): string {
  const versionsIn = (parent: string, prefix = ''): string[] =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((name) => name.startsWith(prefix))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(parent, name, 'bin'));
  const found = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versionsIn('/usr/lib/postgresql'),
    ...versionsIn('/usr', 'pgsql-'),
    ...versionsIn('/opt/homebrew/opt', 'postgresql'),
    ...versionsIn('/usr/local/opt', 'postgresql'),
    ...versionsIn('/Applications/Postgres.app/Contents/Versions'),
    ...versionsIn(join(process.env.ProgramFiles ?? 'C:\\Program Files', 'PostgreSQL')),
  ].find((folder) =>
    ['initdb', 'postgres'].every((name) =>
      existsSync(join(folder, process.platform === 'win32' ? `${name}.exe` : name)),
    ),
  );
  if (found) return found;
  throw new Error(
    'These tests need a PostgreSQL server. Install one, such as the package "postgresql", or put its initdb on PATH.',
  );
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
