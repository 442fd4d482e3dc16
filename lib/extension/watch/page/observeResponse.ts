import { MAX_TEXT_LENGTH } from '@/lib/features/watch/report';
import { eventsOf, partsOf } from '@/lib/transport/streams';
import type { Exchange } from './Exchange';

/** Reports what a response holds, and leaves all of it for the page to read. */
export function observeResponse(response: Response, exchange: Exchange, signal: AbortSignal): void {
  const isStream = /event-stream|^multipart\//i.test(response.headers.get('content-type') ?? '');
  const read =
    isStream && response.body
      ? readStream(tap(response, response.body, signal), exchange)
      : readWhole(response.clone(), exchange);
  const ended = read.then(
    () => exchange.end(),
    () => exchange.end(true),
  );
  if (!isStream) finishAfter(response, ended);
}

/** Some clients abort a request as soon as they have read its answer, which would cut off a copy that is a moment behind. */
function finishAfter(response: Response, copied: Promise<void>): void {
  for (const name of ['text', 'json', 'arrayBuffer', 'blob'] as const) {
    const readOwn = response[name].bind(response);
    const value = (): Promise<unknown> => readOwn().then((body: unknown) => copied.then(() => body));
    Object.defineProperty(response, name, { value, configurable: true, writable: true });
  }
}

async function readWhole(copy: Response, exchange: Exchange): Promise<void> {
  const bytes = await copy.arrayBuffer();
  const text = bytes.byteLength > MAX_TEXT_LENGTH ? null : new TextDecoder().decode(bytes);
  exchange.message(text, copy.status, bytes.byteLength);
}

async function readStream(copy: Response, exchange: Exchange): Promise<void> {
  if (/^multipart/i.test(copy.headers.get('content-type') ?? '')) {
    for await (const part of partsOf(copy)) exchange.message(part, copy.status);
    return;
  }
  for await (const { event, data } of eventsOf(copy)) {
    if (event === 'complete') return;
    if (data !== '') exchange.message(data, copy.status);
  }
}

/**
 * A copy of what the page reads of a stream, as it reads it. A clone would keep the connection open after the page
 * has cancelled its own body.
 */
function tap(
  response: Response,
  source: ReadableStream<Uint8Array<ArrayBuffer>>,
  signal: AbortSignal,
): Response {
  const { readable, writable } = new TransformStream();
  const copy = writable.getWriter();
  const ignore = (): void => {};
  signal.addEventListener('abort', () => copy.abort().catch(ignore));

  let reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>> | undefined;
  const body = new ReadableStream({
    type: 'bytes',
    async pull(controller) {
      reader ??= source.getReader();
      const { value } = await reader.read().catch((error: unknown) => {
        copy.abort().catch(ignore);
        throw error;
      });
      (value ? copy.write(value.slice()) : copy.close()).catch(ignore);
      if (value) return controller.enqueue(value);
      controller.close();
      controller.byobRequest?.respond(0);
    },
    cancel(reason) {
      copy.close().catch(ignore);
      return (reader ?? source).cancel(reason);
    },
  });
  Object.defineProperty(response, 'body', { value: body, configurable: true });
  // Cloning gives the response a new body of its own.
  Object.defineProperty(response, 'clone', {
    configurable: true,
    value: () => {
      if (!reader) Reflect.deleteProperty(response, 'body');
      return Response.prototype.clone.call(response);
    },
  });
  return new Response(readable, response);
}
