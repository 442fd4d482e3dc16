import { decodeText, previewText } from '@/lib/values/decodeText';
import { Failed, type Failure, messageOf } from '@/lib/values/failure';
import { secretsInUrl, withoutSecretParameters } from '@/lib/values/secrets/inUrls';
import { credentialsIn, redact } from '@/lib/values/secrets/redact';
import type { HttpRequest } from './httpRequest';
import { BEGINNING_BYTES, MAX_ANSWER_BYTES } from './limits';
import { readResult } from './readResult';
import type { Answer, Fetch } from './types';

const SHOWN_BODY_LENGTH = 2000;

export interface Exchange {
  endpoint: string;
  /** What must not appear in any error text. */
  credentials: string[];
  signal: AbortSignal | undefined;
}

/** Makes an answer of a response, or throws a `Failed` that says why it is none. */
export type ResponseReader<T> = (
  response: Response,
  exchange: Exchange & { startedAt: number },
) => Promise<T>;

/** Sends one request, once, and reads its answer. No credential is left in any error text. */
export async function exchange<T>(
  { url, init }: HttpRequest,
  fetch: Fetch,
  read: ResponseReader<T>,
  details: Exchange,
): Promise<T> {
  const startedAt = performance.now();
  try {
    const response = await fetch(url, {
      ...init,
      signal: details.signal,
      redirect: 'manual',
      cache: 'no-store',
    });
    return await read(response, { ...details, startedAt });
  } catch (error) {
    throw explained(error, details);
  }
}

/** What to throw for anything that went wrong in an exchange. */
export function explained(error: unknown, { endpoint, credentials, signal }: Exchange): unknown {
  if (signal?.aborted) return signal.reason;
  const { kind, mend, ...text } = error instanceof Failed ? error.failure : noAnswer(endpoint, error);
  const safe = redact(text, [...credentials, ...credentialsIn({}, secretsInUrl(endpoint))]);
  // A link shows its address, and leaves it in the browser's history.
  const safeMend = mend && 'url' in mend ? { ...mend, url: withoutSecretParameters(mend.url) } : mend;
  // Cut after masking, or the cut could leave half a secret that no longer matches.
  return new Failed({ kind, mend: safeMend, ...safe, body: safe.body?.slice(0, SHOWN_BODY_LENGTH) });
}

export const readAnswer: ResponseReader<Answer> = async (response, { endpoint, credentials, startedAt }) => {
  const body = await readBody(response);
  const { status, headers } = response;
  const durationMs = performance.now() - startedAt;

  const result = readResult({ url: endpoint, status, headers, text: await textOfBody(response, body) });
  if (result.errors) result.errors = redact(result.errors, credentials);
  const receivedAt = Date.now();
  return {
    result,
    status,
    headers: [...headers],
    bytes: body.size,
    durationMs,
    receivedAt,
    fromCache: false,
  };
};

/** A value with a character replaced could be written back so. The body of a failure is only ever shown. */
export async function textOfBody({ ok, status, headers }: Response, body: Blob): Promise<string> {
  const bytes = new Uint8Array(await body.arrayBuffer());
  try {
    return ok ? decodeText(bytes, 'utf-8', 'A GraphQL answer must be.') : previewText(bytes);
  } catch (error) {
    const contentType = headers.get('content-type') ?? undefined;
    throw new Failed({
      kind: 'parse error',
      message: messageOf(error),
      status,
      contentType,
      body: previewText(bytes),
    });
  }
}

/** `onBeginning` is given the first `BEGINNING_BYTES` of a longer body, as soon as they have come. */
export async function readBody(response: Response, onBeginning?: (beginning: string) => void): Promise<Blob> {
  // In Node, `response.blob()` more than doubles the growth of a long export's memory.
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    const wanted = BEGINNING_BYTES - bytes;
    if (wanted >= 0 && wanted < chunk.length) onBeginning?.(decoded([...chunks, chunk.subarray(0, wanted)]));
    bytes += chunk.length;
    requireWithinLimit(bytes);
    chunks.push(chunk);
  }
  return new Blob(chunks);
}

function decoded(chunks: Uint8Array[]): string {
  const decoder = new TextDecoder();
  return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('');
}

export function requireWithinLimit(bytes: number): void {
  if (bytes > MAX_ANSWER_BYTES) throw answerTooLarge();
}

export function answerTooLarge(): Failed {
  const message = `The answer passed ${MAX_ANSWER_BYTES / 1e6} MB and was cut off. Ask for less at once.`;
  return new Failed({ kind: 'network error', message, isTooLarge: true });
}

function noAnswer(endpoint: string, error: unknown): Failure {
  const { host, protocol } = new URL(endpoint);
  // Node names the cause. Browsers keep it to themselves.
  const cause = error instanceof Error && error.cause ? causeOf(error.cause) : '';
  return {
    kind: 'network error',
    message: `No answer from ${host}${cause && ` (${cause})`}.`,
    hints: [
      'The server may be down, or the host or port mistyped.',
      'You may be offline, or need a VPN.',
      protocol === 'https:'
        ? 'Its certificate may be untrusted, or it may speak only http.'
        : 'It may speak only https, perhaps with an untrusted certificate.',
    ],
    mend: { action: 'open in tab', url: endpoint },
  };
}

function causeOf(cause: unknown): string {
  return messageOf(cause instanceof AggregateError ? cause.errors[0] : cause).trim();
}
