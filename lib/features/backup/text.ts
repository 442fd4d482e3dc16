import { readBackup, writeBackup } from './file';
import { packRecord, unpackRecord } from './packRecords';
import { tableOf } from './records';
import { itemsOf, type UserData, userDataFrom } from './userData';

export async function serializeBackup(data: UserData): Promise<string> {
  const records = data.records.filter((record) => !tableOf(record).isCached?.(record.value));
  return writeBackup(itemsOf(data), await Promise.all(records.map(packRecord)));
}

/** The inverse of `serializeBackup`. Throws if any part cannot be read. */
export function parseBackup(text: string): UserData {
  const { items, records } = readBackup(text);
  return userDataFrom(items, records.map(unpackRecord));
}
