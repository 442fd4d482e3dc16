import { getOperationAST, Kind } from 'graphql';
import { titleOf } from '@/lib/features/workbench/query';
import { readAddress } from '@/lib/transport/address';
import { parseDocument } from '@/lib/transport/chooseOperation';
import type { Header } from '@/lib/transport/headers';
import { stringifyExact, wireKey } from '@/lib/values/exactJson';
import {
  isObject,
  type Json,
  type JsonObject,
  mapMembers,
  objectsIn,
  only,
  own,
  type Value,
} from '@/lib/values/json';
import { parseJson } from '@/lib/values/jsonText';
import { standIn } from '@/lib/values/standIn';
import type { WatchedOperation } from './operation';
import type { SeenRequest } from './report';

const MAX_BATCH = 100;
const MAX_NAME_LENGTH = 200;
const PERSISTED_IDS = ['documentId', 'doc_id', 'queryId', 'id'];
const REQUEST_PARAMETERS = ['query', 'variables', 'operationName', 'extensions', ...PERSISTED_IDS];

type Asked = Pick<
  WatchedOperation,
  'name' | 'kind' | 'document' | 'operationName' | 'variables' | 'persisted'
>;
type Sent = Pick<WatchedOperation, 'endpoint' | 'secretParameters' | 'headers' | 'batch'>;

/** The GraphQL operations in a request: none, one, or those of a batch. */
export function operationsIn(request: SeenRequest): (Asked & Sent)[] {
  const url = new URL(request.url.replace(/^ws/, 'http'));
  const body = withFiles(bodyOf(request, url), request.upload);
  if (request.body === null) for (const name of REQUEST_PARAMETERS) url.searchParams.delete(name);
  // As a path, so that an endpoint at the root stays there.
  const { endpoint, secretParameters } = readAddress(url.origin, url.pathname + url.search);
  const headers = [...request.headers.map(([name, value]) => ({ name, value })), ...greetingHeaders(request)];

  const all = Array.isArray(body) ? objectsIn(body).slice(0, MAX_BATCH) : objectsIn([body]);
  return all.flatMap((one, index) => {
    const asked = askedIn(one, request);
    const batch = Array.isArray(body) ? { index, size: body.length } : null;
    return asked ? { ...asked, endpoint, secretParameters, headers, batch } : [];
  });
}

function bodyOf({ body, transport }: SeenRequest, url: URL): Json {
  if (body === null) return fromParameters(url.searchParams);
  const json = jsonIn(body);
  if (transport === 'WebSocket') return (isObject(json) && json.payload) || null;
  if (json !== null) return json;
  return /^\w+=/.test(body) ? fromParameters(new URLSearchParams(body)) : { query: body };
}

function fromParameters(parameters: URLSearchParams): JsonObject {
  return only(Object.fromEntries(parameters), (name) => REQUEST_PARAMETERS.includes(name));
}

function askedIn(body: JsonObject, { method }: SeenRequest): Asked | undefined {
  const operationName = (typeof body.operationName === 'string' && body.operationName) || undefined;
  const variables = stringifyExact(objectIn(body.variables));
  const { persistedQuery } = objectIn(body.extensions);
  const naming = {
    ...(body.variables !== undefined && only(body, (name) => PERSISTED_IDS.includes(name))),
    ...only(body, (name) => name === 'documentId'),
    ...(persistedQuery && { extensions: { persistedQuery } }),
  };
  const persisted = Object.keys(naming).length > 0 ? stringifyExact(naming) : null;

  if (typeof body.query !== 'string' || body.query === '') {
    const name = operationName?.slice(0, MAX_NAME_LENGTH) ?? 'Persisted';
    const kind = method === 'GET' ? 'query' : null;
    return persisted ? { name, kind, document: null, operationName, variables, persisted } : undefined;
  }
  const chosen = operationIn(body.query, operationName);
  const name = (chosen?.name ?? titleOf(body.query)).slice(0, MAX_NAME_LENGTH);
  return chosen && { name, kind: chosen.kind, document: body.query, operationName, variables, persisted };
}

function operationIn(text: string, name?: string): { name?: string; kind: Asked['kind'] } | undefined {
  try {
    const document = parseDocument(text, { noLocation: true });
    const operation =
      getOperationAST(document, name) ??
      document.definitions.find((node) => node.kind === Kind.OPERATION_DEFINITION);
    return operation && { name: operation.name?.value, kind: operation.operation };
  } catch {
    return undefined;
  }
}

/** Names each file where the upload's map puts it. */
function withFiles(body: Json, upload: SeenRequest['upload']): Json {
  if (!upload) return body;
  const names = new Map(
    Object.entries(objectIn(upload.map)).flatMap(([field, places]) =>
      [places].flat().map((place) => [String(place), own(upload.files, wireKey(field)) ?? 'unnamed']),
    ),
  );
  function named(value: Value, path: string[]): Value {
    const name = value === null && names.get(path.join('.'));
    return name
      ? standIn('file', name)
      : mapMembers(value, (member, key) => named(member, [...path, wireKey(key)]));
  }
  return named(body, []) as Json;
}

/** A page cannot set a socket's headers, so it puts them in its first message. */
function greetingHeaders({ greeting }: SeenRequest): Header[] {
  const payload = objectIn(objectIn(greeting).payload);
  return Object.entries({ ...payload, ...objectIn(payload.headers) }).flatMap(([name, value]) =>
    typeof value === 'string' ? { name, value } : [],
  );
}

/** An object, which a query string and some clients spell as JSON text. */
function objectIn(given: Json | undefined): JsonObject {
  const json = typeof given === 'string' ? jsonIn(given) : given;
  return isObject(json) ? json : {};
}

export function jsonIn(text: string): Json {
  return (parseJson(text).value ?? null) as Json;
}
