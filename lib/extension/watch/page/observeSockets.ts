import { MAX_TEXT_LENGTH, mayBeGraphQL } from '@/lib/features/watch/report';
import { askedBy, Exchange, type Send, urlOf } from './Exchange';
import { afterCalls, intercept, quietly } from './intercept';

const CLIENT_MESSAGE = /"type"\s*:\s*"(connection_init|subscribe|start|complete|stop)"/;

interface Watched {
  greeting?: string;
  /** By the id that the page gave each operation. */
  exchanges: Map<unknown, Exchange>;
}

/** Both protocols of GraphQL over WebSocket. It goes by what is sent, so it finds sockets that were open already. */
export function observeWebSockets(send: Send, signal: AbortSignal): void {
  const sockets = new WeakMap<WebSocket, Watched>();

  function watch(socket: WebSocket): Watched {
    const watched: Watched = { exchanges: new Map() };
    sockets.set(socket, watched);
    const onMessage = (text: string): void => {
      const { type, id } = JSON.parse(text);
      if (['next', 'data', 'error'].includes(type)) watched.exchanges.get(id)?.message(text, null);
      if (type === 'complete' || type === 'error') end(watched, id, false);
    };
    const onClose = (): void => {
      for (const id of [...watched.exchanges.keys()]) end(watched, id, true);
    };
    socket.addEventListener('message', ({ data }) => quietly(() => onMessage(data)), { signal });
    socket.addEventListener('close', onClose, { signal });
    return watched;
  }

  afterCalls(WebSocket.prototype, 'send', signal, (socket, body) => {
    if (typeof body !== 'string' || body.length > MAX_TEXT_LENGTH || !CLIENT_MESSAGE.test(body)) return;
    const { type, id } = JSON.parse(body);
    const watched = sockets.get(socket) ?? watch(socket);
    if (type === 'connection_init') watched.greeting = body;
    else if (type === 'complete' || type === 'stop') end(watched, id, false);
    else if (mayBeGraphQL(body)) {
      const request = {
        transport: 'WebSocket',
        method: 'POST',
        url: socket.url,
        withCookies: false,
      } as const;
      watched.exchanges.set(
        id,
        new Exchange(send, { ...request, headers: [], body, greeting: watched.greeting }),
      );
    }
  });
}

function end({ exchanges }: Watched, id: unknown, isCut: boolean): void {
  exchanges.get(id)?.end(isCut);
  exchanges.delete(id);
}

export function observeEventSources(send: Send, signal: AbortSignal): void {
  const exchanges = new WeakMap<EventSource, Exchange>();

  function observe(source: EventSource): void {
    const asked = askedBy('GET', urlOf(source.url), null);
    if (!asked) return;
    const withCookies = source.withCredentials || urlOf(source.url).origin === location.origin;
    const exchange = new Exchange(send, { ...asked, transport: 'EventSource', headers: [], withCookies });
    exchanges.set(source, exchange);
    for (const event of ['next', 'message'])
      source.addEventListener(event, ({ data }) => exchange.message(data, null), { signal });
    source.addEventListener('complete', () => exchange.end(), { signal });
    source.addEventListener('error', () => source.readyState === source.CLOSED && exchange.end(true), {
      signal,
    });
  }

  afterCalls(EventSource.prototype, 'close', signal, (source) => exchanges.get(source)?.end());
  intercept(window, 'EventSource', signal, {
    construct(original, values, newTarget) {
      const source: EventSource = Reflect.construct(original, values, newTarget);
      quietly(() => observe(source));
      return source;
    },
  });
}
