/** The longest text that is kept of a request's body, or of one message of its answer. */
export const MAX_TEXT_LENGTH = 500_000;

export const TRANSPORTS = ['fetch', 'XHR', 'EventSource', 'WebSocket'] as const;

export interface SeenRequest {
  transport: (typeof TRANSPORTS)[number];
  method: string;
  url: string;
  /** Those that the page set. The browser's own, such as Cookie, are hidden from it. */
  headers: [name: string, value: string][];
  withCookies: boolean;
  /** JSON, a form's fields, an upload's `operations`, or a socket's message. Null for a GET. */
  body: string | null;
  /** An upload's `map`, and the name of each file by its field. */
  upload?: { map: string; files: Record<string, string> };
  /** The message with which its socket began. */
  greeting?: string;
}

/** What a watched page says of its requests. Any script in the page can say these, so none of it is trusted. */
export type Report = { id: string } & (
  | ({ type: 'request' } & SeenRequest)
  /** A whole answer, or one event or part of a streamed one. The text is null if it was too long. */
  | { type: 'message'; text: string | null; bytes: number; status: number | null; elapsedMs: number }
  | { type: 'end'; isCut: boolean }
);

const DOCUMENT =
  /"query"\s*:\s*"(?:[^"\\{]|\\.)*\{|(^|[?&])query=[^&]*(%7B|\{)|^\s*(query|mutation|subscription)\b[^{]*\{/i;
const PERSISTED = /persistedQuery|\b(documentId|doc_id|queryId)\b|^\s*\{\s*"id"\s*:[^{]*"variables"/;

/** A quick test, so that a page's other requests never leave it. The worker decides. */
export function mayBeGraphQL(text: string): boolean {
  return DOCUMENT.test(text) || PERSISTED.test(text);
}
