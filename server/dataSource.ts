import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { placeOf } from './connection/settings';
import type { Database } from './database/database';
import { type RemoteOptions, remoteDatabase } from './database/remote';

/** A database to serve, with what can safely be said about it. */
export interface DataSource {
  database: Database;
  name: string;
  /** The same on every run for one database. */
  id: string;
}

type Report = (progress: string) => void;

export async function sampleSource(folder: string, statementMs: number, report: Report): Promise<DataSource> {
  const { openShopFolder } = await import('./shop/shopFolder');
  const path = resolve(folder);
  return {
    database: await openShopFolder(path, statementMs, report),
    name: 'Sample shop',
    id: idFrom('sample', path),
  };
}

export function remoteSource(url: string, options: RemoteOptions, report: Report): DataSource {
  const database = remoteDatabase(url, options);
  const { servers, dbname: name, user, notes } = database.settings;
  const place = servers.map(placeOf).join(', ');
  for (const note of notes) report(note);
  report(`Connecting to ${name} on ${place} as ${user}…`);
  return { database, name, id: idFrom('postgres', `${place}/${name}`) };
}

function idFrom(kind: string, place: string): string {
  return `${kind}-${createHash('sha256').update(place).digest('hex').slice(0, 12)}`;
}
