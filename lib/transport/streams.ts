import { createParser } from 'eventsource-parser';
import { Failed, messageOf } from '@/lib/values/failure';
import { parseExact } from '../values/exactJson';
import type { Json } from '../values/json';
import { answerTooLarge, requireWithinLimit } from './exchange';
import { MAX_ANSWER_BYTES } from './limits';

export interface ServerEvent {
  event: string;
  data: string;
}

/** The events of a `text/event-stream` body. */
export async function* eventsOf(response: Response): AsyncGenerator<ServerEvent> {
  const events: ServerEvent[] = [];
  const parser = createParser({
    maxBufferSize: MAX_ANSWER_BYTES,
    onEvent: ({ event = '', data }) => events.push({ event, data: data.slice(0, -1) }),
    onError({ type }) {
      if (type === 'max-buffer-size-exceeded') throw answerTooLarge();
    },
  });
  for await (const line of piecesOf(response, '\n')) {
    // The parser drops an event with no data, as the standard says, but some servers end with a bare `complete`.
    // So each event is given one more line of data, an empty one, whose line break is taken off above.
    parser.feed(line === '' || line === '\r' ? 'data:\n\n' : `${line}\n`);
    yield* events.splice(0).filter(({ event, data }) => event !== '' || data !== '');
  }
}

/**
 * The bodies of the parts of a `multipart/mixed` answer, each as soon as the boundary after it has come. The usual
 * libraries for this parse the JSON themselves, and round its numbers. `onClose` hears of the boundary that says there are no more.
 */
export async function* partsOf(response: Response, onClose = (): void => {}): AsyncGenerator<string> {
  const [, boundary = '-'] = /boundary="?([^";]+)/i.exec(response.headers.get('content-type') ?? '') ?? [];
  let isPreamble = true;
  const onRest = (rest: string): unknown => rest.startsWith('--') && onClose();
  // The first boundary may stand at the very start, with no line break before it.
  for await (const piece of piecesOf(response, `\r\n--${boundary.trim()}`, { start: '\r\n', onRest })) {
    const start = piece.indexOf('\r\n\r\n');
    const body = isPreamble || start === -1 ? '' : piece.slice(start).trim();
    if (body !== '') yield body;
    isPreamble = false;
  }
}

/** One message of a stream. */
export function parseMessage(text: string): Json {
  try {
    return parseExact(text);
  } catch (error) {
    const message = `The server sent a message that is not JSON. ${messageOf(error)}.`;
    throw new Failed({ kind: 'parse error', message, body: text });
  }
}

/** The text before each delimiter. Whatever follows the last one is no piece, and goes to `onRest`. */
async function* piecesOf(
  response: Response,
  delimiter: string,
  { start = '', onRest }: { start?: string; onRest?(rest: string): void } = {},
): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  function decode(chunk: Uint8Array): string {
    try {
      return decoder.decode(chunk, { stream: true });
    } catch {
      throw new Failed({ kind: 'parse error', message: 'The server sent a message that is not UTF-8 text.' });
    }
  }
  // Only the tail is searched again, so that a long piece costs no more than its length.
  let [searched, tail] = ['', start];
  for await (const chunk of response.body ?? []) {
    const pieces = (tail + decode(chunk)).split(delimiter);
    const rest = pieces.pop() ?? '';
    for (const piece of pieces) {
      yield searched + piece;
      searched = '';
    }
    searched += rest.slice(0, -delimiter.length);
    tail = rest.slice(-delimiter.length);
    requireWithinLimit(searched.length);
  }
  onRest?.(searched + tail);
}
