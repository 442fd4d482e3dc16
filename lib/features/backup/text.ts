import { readBackup, writeBackup } from './file';
import { packRecord, unpackRecord } from './packRecords';
import { isReadFromHost } from './records';
import { itemsOf, type SetUp, setUpFrom } from './setUp';

/** A backup's text. */
export async function textOf(setUp: SetUp): Promise<string> {
  const records = setUp.records.filter((record) => !isReadFromHost(record));
  return writeBackup(itemsOf(setUp), await Promise.all(records.map(packRecord)));
}

/** The inverse of `textOf`. Throws if any part cannot be read. */
export function setUpIn(text: string): SetUp {
  const { items, records } = readBackup(text);
  return setUpFrom(items, records.map(unpackRecord));
}
