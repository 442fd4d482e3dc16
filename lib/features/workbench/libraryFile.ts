import { seal, unseal } from '@/lib/session/store/format';
import { parseExact } from '@/lib/values/exactJson';
import { invalidInput, messageOf } from '@/lib/values/failure';
import { isObject, type Json } from '@/lib/values/json';
import type { Library } from './library';
import { LIBRARY_FORMAT } from './libraryFormat';
import { type Imported, readAltair } from './readAltair';

const TYPE = 'graphdeck operations';

export function libraryFileOf(library: Library): string {
  return `${JSON.stringify({ type: TYPE, ...seal(LIBRARY_FORMAT, library) }, null, 2)}\n`;
}

/** The operations in a file of ours or of Altair's, under new ids. Throws, naming the cause, if it is neither. */
export function readLibraryFile(text: string, endpoint: string): Imported {
  const json = parseFile(text);
  const [first] = [json].flat();
  const type = isObject(first) ? first.type : undefined;
  if (type === 'collection' || type === 'window') return readAltair([json].flat(), endpoint);
  if (type !== TYPE) {
    throw invalidInput(
      'This is neither an export of saved operations, nor a collection (.agc) or window (.agq) from Altair.',
    );
  }

  const opened = unseal(LIBRARY_FORMAT, json);
  if ('problem' in opened) throw invalidInput(`This export cannot be read: it is ${opened.problem}.`);
  const ids = new Map<string | null, string>(opened.value.folders.map(({ id }) => [id, crypto.randomUUID()]));
  const folders = opened.value.folders.map((folder) => ({ ...folder, id: ids.get(folder.id) ?? folder.id }));
  const operations = opened.value.operations.map((operation) => ({
    ...operation,
    id: crypto.randomUUID(),
    folderId: ids.get(operation.folderId) ?? null,
  }));
  return { library: { folders, operations }, notes: [] };
}

function parseFile(text: string): Json {
  try {
    return parseExact(text);
  } catch (error) {
    throw invalidInput(`This file is not JSON: ${messageOf(error)}.`);
  }
}
