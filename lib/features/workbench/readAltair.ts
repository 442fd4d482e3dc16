import { cleanEndpoint } from '@/lib/transport/address';
import { type Header, headerProblem } from '@/lib/transport/headers';
import { isObject, type Json, type JsonObject } from '@/lib/values/json';
import type { Library } from './library';
import { newQuery, type Query, titleOf } from './query';
import { literalJson } from './templates';

export interface Imported {
  library: Library;
  /** What could not be carried over. */
  notes: string[];
}

interface Place {
  folder: { id: string; name: string } | null;
  /** Those that the collections around it hand down. */
  headers: Header[];
}

/** Altair's exported collections and windows as saved operations for the host at `endpoint`. */
export function readAltair(exported: Json[], endpoint: string): Imported {
  const library: Library = { folders: [], operations: [] };
  const affected = new Map<string, Set<string>>();

  function note(name: string, losses: string[]): void {
    for (const loss of losses) affected.set(loss, (affected.get(loss) ?? new Set<string>()).add(name));
  }

  function addCollection(collection: JsonObject, place: Place): void {
    const title = textIn(collection.title) || 'Untitled';
    // Folders do not nest, so a folder's name says where it stood.
    const folder = {
      id: crypto.randomUUID(),
      name: place.folder ? `${place.folder.name} / ${title}` : title,
    };
    library.folders.push({ ...folder, notes: textIn(collection.description) });
    note(folder.name, collectionLosses(collection));
    const inner = { folder, headers: headersOver(place.headers, collection.headers) };
    for (const window of listIn(collection.queries)) addWindow(window, inner);
    for (const child of listIn(collection.collections)) if (isObject(child)) addCollection(child, inner);
  }

  function addWindow(window: Json, { folder, headers }: Place): void {
    if (!isObject(window) || typeof window.query !== 'string') {
      note(folder?.name ?? 'the file', ['An entry with no operation in it was left out']);
      return;
    }
    const query = queryOf(window, headersOver(headers, window.headers), endpoint);
    const name = textIn(window.windowName) || titleOf(query.document);
    const notes = textIn(window.description);
    library.operations.push({ id: crypto.randomUUID(), name, notes, folderId: folder?.id ?? null, query });
    note(name, windowLosses(window, query, endpoint));
  }

  const top = { folder: null, headers: [] };
  for (const item of exported) {
    if (isObject(item) && item.type === 'collection') addCollection(item, top);
    else addWindow(item, top);
  }
  return {
    library,
    notes: [...affected].map(([loss, names]) => `${loss}: ${[...names].join(', ')}.`),
  };
}

function queryOf(window: JsonObject, headers: Header[], endpoint: string): Query {
  const payload = jsonTextIn(window.subscriptionConnectionParams);
  const url = subscriptionUrlOf(window);
  const isElsewhere = url && url.origin === new URL(endpoint).origin && cleanEndpoint(url.href) !== endpoint;
  return newQuery({
    document: textIn(window.query),
    variables: jsonTextIn(window.variables),
    headers: headers.filter(({ name }) => !headerProblem({ name, value: '' })),
    protocol: handlerOf(window) === 'graphql-sse' ? 'sse' : 'auto',
    path: isElsewhere ? url.pathname + url.search : '',
    payload: payload || null,
  });
}

function windowLosses(
  window: JsonObject,
  { document, variables, headers }: Query,
  endpoint: string,
): string[] {
  const address = cleanEndpoint(textIn(window.apiUrl));
  const socket = subscriptionUrlOf(window);
  const hasSocketElsewhere =
    textIn(window.subscriptionUrl) !== '' && socket?.origin !== new URL(endpoint).origin;
  return [
    (textIn(window.preRequestScript) || textIn(window.postRequestScript)) && 'Scripts were left out',
    /^(?!none$)./.test(textIn(window.authorizationType)) &&
      'The authorisation was left out, and the host’s sign-in is used',
    address !== '' && address !== endpoint && 'Written for another address, but will go to this host',
    hasSocketElsewhere && 'The subscription address is not on this host, and was left out',
    /app-sync|action-cable/.test(handlerOf(window)) && 'The subscription protocol is not supported',
    listIn(window.headers).some((header) => isObject(header) && header.enabled === false) &&
      'Headers that were switched off were left out',
    listIn(window.files).length > 0 && 'Files were left out',
    /\{\{\s*\w/.test(document) && '{{Names}} in an operation’s text are not filled in, so use variables',
    /\{\{\s*\w/.test(variables + headers.map(({ value }) => value).join()) &&
      'Environment values are not in the file, so add them under Host variables',
  ].filter((loss) => typeof loss === 'string' && loss !== '') as string[];
}

function collectionLosses({ preRequest, postRequest, environmentVariables }: JsonObject): string[] {
  const hasScript = [preRequest, postRequest].some((hook) => isObject(hook) && textIn(hook.script) !== '');
  return [
    ...(hasScript ? ['Scripts were left out'] : []),
    ...(jsonTextIn(environmentVariables)
      ? ['The collection’s variables were left out, so add them under Host variables']
      : []),
  ];
}

function headersOver(inherited: Header[], given: Json | undefined): Header[] {
  const own = listIn(given).flatMap((header) =>
    isObject(header) && header.enabled !== false && textIn(header.key) !== ''
      ? [{ name: textIn(header.key), value: textIn(header.value) }]
      : [],
  );
  const names = own.map(({ name }) => name.toLowerCase());
  return [...inherited.filter(({ name }) => !names.includes(name.toLowerCase())), ...own];
}

function subscriptionUrlOf({ subscriptionUrl }: JsonObject): URL | undefined {
  const address = textIn(subscriptionUrl).replace(/^ws/, 'http');
  return URL.canParse(address) ? new URL(address) : undefined;
}

function handlerOf(window: JsonObject): string {
  return textIn(window.subscriptionRequestHandlerId ?? window.subscriptionProvider);
}

/** Empty for an empty object, which is what Altair writes where there is nothing. */
function jsonTextIn(json: Json | undefined): string {
  const text = isObject(json) ? literalJson(json, () => false) : textIn(json);
  return /^(\{\s*\})?$/.test(text.trim()) ? '' : text;
}

function textIn(json: Json | undefined): string {
  return typeof json === 'string' ? json : '';
}

function listIn(json: Json | undefined): Json[] {
  return Array.isArray(json) ? json : [];
}
