import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import pg from 'pg';
import type { Database } from './database/database';
import { type RemoteOptions, remoteDatabase } from './database/remote';
import { StartupError } from './shared/errors';

/** A database to serve, with what can safely be said about it. */
export interface DataSource {
  database: Database;
  name: string;
  /** The same on every run for one database. */
  id: string;
}

type Report = (progress: string) => void;

export async function sampleSource(folder: string, report: Report): Promise<DataSource> {
  const { openShopFolder } = await import('./shop/shopFolder');
  const path = resolve(folder);
  return { database: await openShopFolder(path, report), name: 'Sample shop', id: idFrom('sample', path) };
}

export function remoteSource(url: string, options: RemoteOptions, report: Report): DataSource {
  const { host, port, database: name = 'postgres', user } = settingsOf(url);
  report(`Connecting to ${name} on ${host}:${port}${user ? ` as ${user}` : ''}…`);
  return { database: remoteDatabase(url, options), name, id: idFrom('postgres', `${host}:${port}/${name}`) };
}

/** What the driver makes of a URL and the environment. No message repeats the URL, as it may hold a password. */
function settingsOf(url: string): pg.Client {
  const advice = 'It should look like postgres://user:password@host:5432/database';
  // An unescaped / ? or # in a password would move part of it into the host's or the database's name.
  if (!/^postgres(ql)?:\/\//i.test(url) || /^[^/]*\/\/[^/?#@]*[/?#](?![^@]*[?&]\w+=[^&]*@).*@/.test(url)) {
    throw new StartupError(
      `The database URL is not valid. ${advice}, with any / ? # or @ in a name percent-encoded.`,
    );
  }
  try {
    return new pg.Client(url);
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    throw new StartupError(
      path
        ? `Could not read ${path}, which the database URL names: ${code}.`
        : `The database URL is not valid. ${advice}.`,
    );
  }
}

function idFrom(kind: string, place: string): string {
  return `${kind}-${createHash('sha256').update(place).digest('hex').slice(0, 12)}`;
}
