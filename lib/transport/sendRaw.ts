import type { ApolloClient } from '@apollo/client';
import { visit } from 'graphql';
import type { GraphQLResult } from '@/lib/operations/execute';
import { Failed } from '@/lib/values/failure';
import { redact } from '@/lib/values/secrets/redact';
import { stringifyExact } from '../values/exactJson';
import { isObject } from '../values/json';
import type { ChosenOperation } from './chooseOperation';
import { sendWith } from './client';
import { type ResponseReader, readBody, requireWithinLimit, textOfBody } from './exchange';
import { MergedParts } from './mergeParts';
import { readResult } from './readResult';
import { parseMessage, partsOf } from './streams';
import type { RawAnswer, RequestExtras } from './types';

/** Firefox's background shares a thread with its pages, so parsing more than this there would stall them. */
const PARSED_BYTES = 500_000;
const ERRORS_KEY = '"errors"';
const REPORT_INTERVAL_MS = 100;
const INCREMENTAL_TYPES = [
  'multipart/mixed;incrementalSpec=v0.2',
  'multipart/mixed;deferSpec=20220824',
  'application/graphql-response+json',
  'application/json;q=0.9',
].join(', ');

interface Options extends RequestExtras {
  /** Gives the result however large the answer is. */
  mustParse?: boolean;
  /** Called with all that has come so far of an answer in parts. */
  onProgress?: (answer: RawAnswer) => void;
  /** Called with the start of a long answer's data, while the rest is on its way. */
  onBeginning?: (beginning: string) => void;
}

/** Sends an operation and gives its answer as a Blob. Parts sent for `@defer` and `@stream` are merged. */
export function sendRaw(
  client: ApolloClient,
  operation: ChosenOperation,
  { mustParse, onProgress = () => {}, onBeginning = () => {}, ...extras }: Options,
): Promise<RawAnswer> {
  const readWhole = wholeReader(mustParse ? Infinity : PARSED_BYTES, onBeginning);
  return sendWith(client, operation, {
    ...extras,
    accept: isIncremental(operation) ? INCREMENTAL_TYPES : undefined,
    read(response, exchange) {
      const isInParts = response.ok && /^multipart\//i.test(response.headers.get('content-type') ?? '');
      return (isInParts ? partsReader(onProgress) : readWhole)(response, exchange);
    },
  });
}

export function isIncremental({ query }: ChosenOperation): boolean {
  let found = false;
  visit(query, {
    Directive({ name }) {
      found ||= name.value === 'defer' || name.value === 'stream';
    },
  });
  return found;
}

function wholeReader(
  parsedBytes: number,
  onBeginning: (beginning: string) => void,
): ResponseReader<RawAnswer> {
  return async (response, { endpoint, credentials, startedAt }) => {
    const body = await readBody(response, (beginning) => {
      if (response.ok && isOnlyData(beginning)) onBeginning(beginning);
    });
    const answer = { ...factsOf(response, body.size, startedAt), body, result: {} };
    const { ok, status, headers } = response;
    const mayNeedMasking = body.size > parsedBytes && credentials.length > 0 && (await mayHoldErrors(body));
    const read = body.size > parsedBytes && !mayNeedMasking ? body.slice(0, parsedBytes) : body;
    const text = await (read === body ? textOfBody(response, body) : read.text());
    if (ok && read !== body && /^\s*\{/.test(text)) return answer;

    const result = readResult({ url: endpoint, status, headers, text });
    const safe = withoutCredentials(result, credentials);
    const wasMasked = stringifyExact(safe.errors ?? []) !== stringifyExact(result.errors ?? []);
    return { ...answer, result: safe, body: wasMasked ? new Blob([stringifyExact(safe)]) : body };
  };
}

/** Errors may hold a credential, and cannot be masked until they are whole. */
function isOnlyData(beginning: string): boolean {
  return /^\s*\{\s*"data"/.test(beginning) && !beginning.includes(ERRORS_KEY);
}

/** Looks through a large body a piece at a time, which stalls nothing. */
async function mayHoldErrors(body: Blob): Promise<boolean> {
  for (let start = 0; start < body.size; start += PARSED_BYTES) {
    const piece = await body.slice(start, start + PARSED_BYTES + ERRORS_KEY.length).text();
    if (piece.includes(ERRORS_KEY)) return true;
  }
  return false;
}

function partsReader(onProgress: (answer: RawAnswer) => void): ResponseReader<RawAnswer> {
  return async (response, { credentials, startedAt }) => {
    const parts = new MergedParts();
    let bytes = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function answerSoFar(): RawAnswer {
      clearTimeout(timer);
      timer = undefined;
      const result = withoutCredentials(parts.result, credentials);
      const body = new Blob([stringifyExact(result)]);
      return {
        ...factsOf(response, bytes, startedAt),
        body,
        result,
        parts: parts.count,
        hasNext: parts.hasNext,
      };
    }

    try {
      for await (const text of partsOf(response)) {
        bytes += new TextEncoder().encode(text).length;
        requireWithinLimit(bytes);
        const part = parseMessage(text);
        // An empty part only keeps the connection open.
        if (!isObject(part) || Object.keys(part).length === 0) continue;
        parts.add(part);
        // Each report spells the whole result, so they thin out as it grows.
        timer ??= setTimeout(() => onProgress(answerSoFar()), Math.max(REPORT_INTERVAL_MS, bytes / 10_000));
      }
      if (!parts.hasNext) return answerSoFar();
      throw new Failed({ kind: 'network error', message: 'The answer ended before its last part.' });
    } finally {
      // What came before a failure is still worth showing.
      if (timer) onProgress(answerSoFar());
    }
  };
}

function withoutCredentials(result: GraphQLResult, credentials: string[]): GraphQLResult {
  return result.errors ? { ...result, errors: redact(result.errors, credentials) } : result;
}

function factsOf(response: Response, bytes: number, startedAt: number): Omit<RawAnswer, 'body' | 'result'> {
  const durationMs = performance.now() - startedAt;
  return { status: response.status, headers: [...response.headers], bytes, durationMs };
}
