import { seal, unseal } from '@/lib/session/store/format';
import { invalidInput } from '@/lib/values/failure';
import { isObject, type Json } from '@/lib/values/json';
import type { Library } from './library';
import { LIBRARY_FORMAT } from './libraryFormat';

const TYPE = 'graphdeck operations';

export function libraryFileOf(library: Library): string {
  return `${JSON.stringify({ type: TYPE, ...seal(LIBRARY_FORMAT, library) }, null, 2)}\n`;
}

/** The operations in an export of ours, under new ids. Undefined if it is no such export. */
export function readLibraryFile(json: Json): Library | undefined {
  if (!isObject(json) || json.type !== TYPE) return undefined;
  const opened = unseal(LIBRARY_FORMAT, json);
  if ('problem' in opened) throw invalidInput(`It is ${opened.problem}.`);
  const ids = new Map<string | null, string>(opened.value.folders.map(({ id }) => [id, crypto.randomUUID()]));
  const folders = opened.value.folders.map((folder) => ({ ...folder, id: ids.get(folder.id) ?? folder.id }));
  const operations = opened.value.operations.map((operation) => ({
    ...operation,
    id: crypto.randomUUID(),
    folderId: ids.get(operation.folderId) ?? null,
  }));
  return { folders, operations };
}
