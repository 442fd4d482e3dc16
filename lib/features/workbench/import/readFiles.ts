import { unzipSync } from 'fflate';
import { parse as parseYaml } from 'yaml';
import { decodeText } from '@/lib/values/decodeText';
import { parseExact } from '@/lib/values/exactJson';
import { invalidInput, messageOf } from '@/lib/values/failure';
import { isObject, type Json } from '@/lib/values/json';
import type { Library } from '../library';
import { readLibraryFile } from '../libraryFile';
import { convert, type Destination, type ImportChoices, type Imported } from './convert';
import type { Foreign } from './foreign';
import { parseBru } from './parseBru';
import { readAltair } from './readAltair';
import { type BrunoFile, isBruno, readBruno } from './readBruno';
import { readInsomnia } from './readInsomnia';
import { readPostman } from './readPostman';

export const MAX_IMPORT_BYTES = 50_000_000;
/** In a folder or an archive, only these are read. */
const WANTED =
  /^(?!(.*\/)?(node_modules|__MACOSX|\.[^/]*)\/)(?!(.*\/)?package(-lock)?\.json$).*\.(json|ya?ml|bru|ag[cq])$/i;

/** All that some files hold, before anything is chosen. */
export interface Source extends Foreign {
  /** Our own exports, which need no converting. */
  libraries: Library[];
  /** A sentence for each file that could not be read. */
  unread: string[];
}

interface Picked {
  path: string;
  bytes: Uint8Array;
}

/** Reads exports, or the files of a folder or a zip archive. Throws, naming the cause, if none of them can be read. */
export async function readFiles(files: File[]): Promise<Source> {
  const wanted = files.filter(({ webkitRelativePath: path }) => !path || WANTED.test(path));
  requireSize(wanted.reduce((size, file) => size + file.size, 0));
  const source: Source = { items: [], environments: [], libraries: [], unread: [] };
  const ofBruno: BrunoFile[] = [];

  function add({ items, environments }: Foreign): void {
    source.items.push(...items);
    source.environments.push(...environments);
  }
  function read({ path, bytes }: Picked): void {
    const json = parsed(path, decodeText(bytes));
    const library = readLibraryFile(json);
    const file = isObject(json) && { path: path.split('/'), json };
    if (library) source.libraries.push(library);
    else if (file && isBruno(file)) ofBruno.push(file);
    else
      add(
        readAltair(json) ??
          (file ? (readInsomnia(file.json) ?? readPostman(file.json)) : undefined) ??
          unknown(),
      );
  }

  const picked = (await Promise.all(wanted.map(unpacked)))
    .flat()
    .sort((a, b) => a.path.localeCompare(b.path));
  for (const file of picked) {
    try {
      read(file);
    } catch (error) {
      source.unread.push(`${file.path} cannot be read. ${messageOf(error)}`);
    }
  }
  if (source.unread.length === picked.length)
    throw invalidInput(source.unread[0] ?? 'There is no .json, .yaml or .bru file in it.');
  add(readBruno(ofBruno));
  return source;
}

export function importFrom(source: Source, host: Destination, choices: ImportChoices): Imported {
  const imported = convert(source, host, choices);
  const all = [...source.libraries, imported.library];
  const library = {
    folders: all.flatMap(({ folders }) => folders),
    operations: all.flatMap(({ operations }) => operations),
  };
  return { ...imported, library, notes: [...source.unread, ...imported.notes] };
}

/** The environment whose addresses are this host's, or else the only one. */
export function usualChoices(source: Source, host: Destination): ImportChoices {
  const fits = source.environments.findIndex(
    (_one, environment) => convert(source, host, { environment, takesCredentials: false }).isForHost,
  );
  return { environment: source.environments.length === 1 ? 0 : fits, takesCredentials: false };
}

async function unpacked(file: File): Promise<Picked[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.zip$/i.test(file.name)) return [{ path: file.webkitRelativePath || file.name, bytes }];
  let size = 0;
  try {
    const entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        size += WANTED.test(name) ? originalSize : 0;
        requireSize(size);
        return WANTED.test(name);
      },
    });
    return Object.entries(entries).map(([path, inner]) => ({ path, bytes: inner }));
  } catch (error) {
    throw invalidInput(`${file.name} cannot be unpacked: ${messageOf(error)}`);
  }
}

function parsed(path: string, text: string): Json {
  if (/\.bru$/i.test(path)) return parseBru(text);
  const isJson = /^\s*[[{]/.test(text) || /\.(json|ag[cq])$/i.test(path);
  try {
    // Read again as JSON, for its limit on depth and its handling of odd keys.
    return parseExact(
      isJson ? text : JSON.stringify(parseYaml(text, { schema: 'failsafe', logLevel: 'error' })),
    );
  } catch (error) {
    throw invalidInput(
      `It is not ${isJson ? 'JSON' : 'YAML'}: ${messageOf(error).split('\n')[0]?.replace(/:$/, '')}.`,
    );
  }
}

function requireSize(bytes: number): void {
  if (bytes > MAX_IMPORT_BYTES) throw invalidInput(`An import holds at most ${MAX_IMPORT_BYTES / 1e6} MB.`);
}

function unknown(): never {
  throw invalidInput('It is not an export from Graphdeck, Postman, Insomnia, Bruno or Altair.');
}
