import { MAX_TEXT_LENGTH, mayBeGraphQL, type Report, type SeenRequest } from '@/lib/features/watch/report';

export type Send = (report: Report) => void;

/** One request of the page's, and all that comes back. */
export class Exchange {
  // `randomUUID` is missing from pages that are served over plain HTTP.
  readonly #id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  readonly #startedAt: number;
  readonly #send: Send;

  constructor(send: Send, request: SeenRequest, startedAt: number = performance.now()) {
    this.#send = send;
    this.#startedAt = startedAt;
    send({ ...request, type: 'request', id: this.#id });
  }

  message(text: string | null, status: number | null, bytes: number = new Blob([text ?? '']).size): void {
    const kept = text !== null && text.length <= MAX_TEXT_LENGTH ? text : null;
    const elapsedMs = performance.now() - this.#startedAt;
    this.#send({ type: 'message', id: this.#id, text: kept, bytes, status, elapsedMs });
  }

  end(isCut = false): void {
    this.#send({ type: 'end', id: this.#id, isCut });
  }
}

/** What an HTTP request asks. Undefined unless that may be GraphQL. */
export function askedBy(
  method: string,
  url: URL,
  body: unknown,
): Pick<SeenRequest, 'method' | 'url' | 'body' | 'upload'> | undefined {
  const request = { method: method.toUpperCase(), url: url.href };
  if (request.method === 'GET') return mayBeGraphQL(url.search) ? { ...request, body: null } : undefined;

  const given = body instanceof FormData ? body.get('operations') : body;
  const text = given instanceof URLSearchParams ? String(given) : given;
  if (typeof text !== 'string' || text.length > MAX_TEXT_LENGTH || !mayBeGraphQL(text)) return undefined;
  if (!(body instanceof FormData)) return { ...request, body: text };
  const files = [...body].flatMap(([field, value]) => (value instanceof File ? [[field, value.name]] : []));
  return {
    ...request,
    body: text,
    upload: { map: String(body.get('map')), files: Object.fromEntries(files) },
  };
}

export function urlOf(address: unknown): URL {
  return new URL(String(address), document.baseURI);
}
