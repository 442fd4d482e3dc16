import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { Failed, messageOf } from '@/lib/values/failure';

const DATABASE = 'graphdeck';
export const STORE = 'records';

export type RecordKey = [hostId: string, table: string, id: string];
export type ObjectStore = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, 'readwrite'>;

let connection: Promise<IDBPDatabase> | undefined;

/** One store holds every table, so a new table needs no upgrade, and an older release can still open it. */
export function database(): Promise<IDBPDatabase> {
  connection ??= openDB(DATABASE, 1, {
    upgrade: (db) => void db.createObjectStore(STORE),
    terminated: forget,
  }).catch((error: unknown) => {
    forget();
    throw new Failed({
      kind: 'storage error',
      message: `The database could not be opened. ${messageOf(error)}`,
    });
  });
  return connection;
}

function forget(): void {
  connection = undefined;
}

export function within(prefix: string[]): IDBKeyRange {
  // An array sorts after every string, so this ends just past the last key with the prefix.
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export async function removeRecordsOf(hostId: string): Promise<void> {
  await (await database()).delete(STORE, within([hostId]));
}

/** Roughly what each table takes, over all hosts. */
export async function bytesByTable(): Promise<Map<string, number>> {
  const bytes = new Map<string, number>();
  for await (const { key, value } of (await database()).transaction(STORE).store) {
    const [, table = ''] = key as string[];
    bytes.set(table, (bytes.get(table) ?? 0) + bytesOf(value));
  }
  return bytes;
}

/** The length of a value as JSON, plus that of the files in it. */
export function bytesOf(value: unknown): number {
  let inFiles = 0;
  const json = JSON.stringify(value, (_name, member: unknown) => {
    if (member instanceof Blob) inFiles += member.size;
    return member;
  });
  return json.length + inFiles;
}
