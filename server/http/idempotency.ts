import { createHash } from 'node:crypto';
import { getOperationAST, parse } from 'graphql';
import type { GraphQLParams } from 'graphql-yoga';
import { errorResponse } from './errorResponse';
import { IdempotencyStore, type StoredResponse } from './idempotencyStore';
import { parseRequest } from './parseRequest';

type FetchHandler = (request: Request, signal?: AbortSignal) => Promise<Response>;

const EMPTY = 'The Idempotency-Key is empty. Nothing was written.';
const REUSED =
  'This Idempotency-Key was used for another request, so nothing was written. Give each write its own key.';
const EVICTED =
  'A request with this Idempotency-Key has already run, and its answer is no longer kept. It was not run again.';

/** Runs a mutation once for each Idempotency-Key, and gives any repeat the first answer. So it outlives its client. */
export function withIdempotency(handle: FetchHandler, store = new IdempotencyStore()): FetchHandler {
  return async (request, signal) => {
    const header = request.headers.get('idempotency-key');
    if (header === null || request.method !== 'POST') return handle(request, signal);
    // What is wrong with a malformed request is for Yoga to say.
    const params = await parseRequest(request).catch(() => undefined);
    if (!params || !isMutation(params)) return handle(request, signal);

    // The header's format has quotes, which many clients leave out.
    const given = header.replace(/^"(.*)"$/, '$1');
    if (given === '') return errorResponse(400, 'BAD_REQUEST', EMPTY);
    const key = keyFor(given, request.headers);
    const fingerprint = await fingerprintOf(params);

    // Nothing is awaited between finding and keeping, so of two that arrive together only one runs.
    const first = store.get(key);
    if (!first) return responseFrom(await store.save(key, fingerprint, handle(request).then(bufferResponse)));
    if (first.fingerprint !== fingerprint) return errorResponse(422, 'IDEMPOTENCY_KEY_REUSED', REUSED);
    if (!first.response) return errorResponse(409, 'OUTCOME_UNKNOWN', EVICTED);
    return responseFrom(await first.response, [['idempotent-replayed', 'true']]);
  };
}

function isMutation({ query, operationName }: GraphQLParams): boolean {
  try {
    return getOperationAST(parse(query ?? '', { noLocation: true }), operationName)?.operation === 'mutation';
  } catch {
    return false;
  }
}

/** Each client has keys of its own, so that none gets another's answer. */
function keyFor(given: string, headers: Headers): string {
  const parts = [given, headers.get('authorization'), headers.get('cookie')];
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64');
}

/** Of what the body means, as a multipart one is spelt with another boundary each time. */
async function fingerprintOf({ query, operationName, variables }: GraphQLParams): Promise<string> {
  const files: Blob[] = [];
  const text = JSON.stringify([query, operationName, variables], (_name, value) => {
    if (!(value instanceof Blob)) return value;
    if (!files.includes(value)) files.push(value);
    return { file: files.indexOf(value), size: value.size };
  });
  const hash = createHash('sha256').update(text);
  for (const file of files) hash.update(new Uint8Array(await file.arrayBuffer()));
  return hash.digest('base64');
}

async function bufferResponse(response: Response): Promise<StoredResponse> {
  return { status: response.status, headers: [...response.headers], body: await response.arrayBuffer() };
}

function responseFrom(
  { status, headers, body }: StoredResponse,
  more: StoredResponse['headers'] = [],
): Response {
  return new Response(new Uint8Array(body), { status, headers: [...headers, ...more] });
}
