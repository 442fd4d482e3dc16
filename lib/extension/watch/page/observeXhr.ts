import type { SeenRequest } from '@/lib/features/watch/report';
import { askedBy, Exchange, type Send, urlOf } from './Exchange';
import { afterCalls, intercept, quietly } from './intercept';

interface Opened extends Pick<SeenRequest, 'method' | 'headers'> {
  url: URL;
}

export function observeXhr(send: Send, signal: AbortSignal): void {
  const { prototype } = XMLHttpRequest;
  const opened = new WeakMap<XMLHttpRequest, Opened>();

  afterCalls(prototype, 'open', signal, (xhr, method, address) => {
    opened.set(xhr, { method: String(method), url: urlOf(address), headers: [] });
  });
  afterCalls(prototype, 'setRequestHeader', signal, (xhr, name, value) => {
    opened.get(xhr)?.headers.push([String(name), String(value)]);
  });
  intercept(prototype, 'send', signal, {
    apply(original, xhr: XMLHttpRequest, values) {
      // Before it is sent, as a synchronous one has ended by the time that returns.
      quietly(() => observe(xhr, values[0]));
      return Reflect.apply(original, xhr, values);
    },
  });

  function observe(xhr: XMLHttpRequest, body: unknown): void {
    const { method, url, headers } = opened.get(xhr) ?? {};
    const asked = method && url && askedBy(method, url, body);
    if (!asked || !headers) return;
    const withCookies = xhr.withCredentials || url.origin === location.origin;
    const exchange = new Exchange(send, { ...asked, transport: 'XHR', headers, withCookies });
    const onEnd = (): void => {
      if (xhr.status !== 0) exchange.message(textOf(xhr), xhr.status);
      exchange.end(xhr.status === 0);
    };
    xhr.addEventListener('loadend', () => quietly(onEnd), { once: true, signal });
  }
}

/** Null where the browser gives no text. JSON that it has parsed is left out if a number may have been rounded. */
function textOf({ responseType, response }: XMLHttpRequest): string | null {
  if (typeof response === 'string' && responseType !== 'json') return response;
  if (response instanceof ArrayBuffer) return new TextDecoder().decode(response);
  if (responseType !== 'json') return null;
  const text = JSON.stringify(response);
  return /\d{16}|\de\+/.test(text.replace(/"(?:[^"\\]|\\.)*"|\./g, '')) ? null : text;
}
