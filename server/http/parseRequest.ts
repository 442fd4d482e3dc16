import type { GraphQLError } from 'graphql';
import type { GraphQLParams } from 'graphql-yoga';
import { decodeText } from '@/lib/values/decodeText';
import { parseExact, wireKey } from '@/lib/values/exactJson';
import { messageOf } from '@/lib/values/failure';
import { isObject, type Json, type JsonObject } from '@/lib/values/json';
import { apiError } from '../shared/errors';

/** A body can be read only once, and that of a request with an Idempotency-Key is wanted twice. */
const parsed = new WeakMap<Request, Promise<GraphQLParams>>();

/** Reads a request in place of Yoga's parsers, which round numbers. Yoga still checks what it holds. */
export function parseRequest(request: Request): Promise<GraphQLParams> {
  const params = parsed.get(request) ?? paramsIn(request);
  parsed.set(request, params);
  return params;
}

async function paramsIn(request: Request): Promise<GraphQLParams> {
  if (request.method === 'GET') return fromQueryString(new URL(request.url).searchParams);
  const mediaType = request.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase();
  if (mediaType === 'application/json') return objectFrom(await textOf(request), 'The body');
  if (mediaType === 'multipart/form-data') return fromMultipart(request);
  throw badRequest('Send the request as application/json, or as multipart/form-data with files.', 415);
}

/** `request.text()` would replace a stray byte, and the replacement would be stored. */
async function textOf(request: Request): Promise<string> {
  const bytes = new Uint8Array(await request.arrayBuffer());
  try {
    return decodeText(bytes, 'utf-8', 'Send the body as UTF-8.');
  } catch (error) {
    throw badRequest(messageOf(error));
  }
}

function fromQueryString(search: URLSearchParams): GraphQLParams {
  const json = (name: string): JsonObject | undefined => {
    const text = search.get(name);
    return text && text !== 'null' ? objectFrom(text, `"${name}"`) : undefined;
  };
  return {
    query: search.get('query') ?? undefined,
    operationName: search.get('operationName') || undefined,
    variables: json('variables'),
    extensions: json('extensions'),
  };
}

async function fromMultipart(request: Request): Promise<GraphQLParams> {
  const form = await request.formData().catch(() => {
    throw badRequest('The body is not valid multipart/form-data.');
  });
  const operation = objectFrom(String(form.get('operations')), 'The part "operations"');
  for (const [part, paths] of Object.entries(objectFrom(String(form.get('map') ?? '{}'), 'The part "map"'))) {
    const name = wireKey(part);
    const file = form.get(name);
    // Going on without the file would write a null in its place.
    if (!(file instanceof Blob)) throw badRequest(`The map names a file "${name}" that was not sent.`);
    for (const path of [paths].flat()) place(file, String(path), operation);
  }
  return operation;
}

function place(file: Blob, path: string, operation: JsonObject): void {
  let holder: unknown = operation;
  const steps = path.split('.');
  for (const [index, step] of steps.entries()) {
    if (typeof holder !== 'object' || holder === null || !Object.hasOwn(holder, step)) break;
    if (index === steps.length - 1 && Reflect.get(holder, step) === null) {
      Reflect.set(holder, step, file);
      return;
    }
    holder = Reflect.get(holder, step);
  }
  throw badRequest(`The map puts a file at "${path}", where the operation has no null to replace.`);
}

function objectFrom(text: string, subject: string): JsonObject {
  let value: Json;
  try {
    value = parseExact(text);
  } catch (error) {
    throw badRequest(`${subject} is not valid JSON: ${(error as SyntaxError).message}`);
  }
  if (!isObject(value)) throw badRequest(`${subject} must be a JSON object.`);
  return value;
}

function badRequest(message: string, status = 400): GraphQLError {
  return apiError('BAD_REQUEST', message, { http: { status } });
}
