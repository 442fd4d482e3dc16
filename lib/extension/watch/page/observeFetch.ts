import type { SeenRequest } from '@/lib/features/watch/report';
import { askedBy, Exchange, type Send, urlOf } from './Exchange';
import { intercept, quietly } from './intercept';
import { observeResponse } from './observeResponse';

export function observeFetch(send: Send, signal: AbortSignal): void {
  intercept(window, 'fetch', signal, {
    apply(original, self, values: Parameters<typeof fetch>) {
      const startedAt = performance.now();
      // Sending uses up a Request's body, so that is copied first.
      const copy = quietly(() => copyOfBody(...values));
      const answer = Reflect.apply(original, self, values);
      const begin = (body: unknown): Exchange | undefined => {
        const request = quietly(() => requestOf(body, ...values));
        return request && new Exchange(send, request, startedAt);
      };

      const begun = copy?.then(begin, () => undefined) ?? begin(quietly(() => values[1]?.body));
      if (!begun) return answer;
      const exchange = Promise.resolve(begun);
      // The page is given this promise, so that a failure which it does not handle is still reported as such.
      return answer.then(
        async (response) => {
          const found = await exchange;
          if (found) quietly(() => observeResponse(response, found, signal));
          return response;
        },
        (error: unknown) => {
          exchange.then((found) => found?.end(true));
          throw error;
        },
      );
    },
  });
}

function copyOfBody(input: RequestInfo | URL, init?: RequestInit): Promise<unknown> | undefined {
  if (!(input instanceof Request) || input.method !== 'POST' || init?.body != null) return undefined;
  const type = input.headers.get('content-type') ?? '';
  if (/json|graphql|urlencoded/i.test(type)) return input.clone().text();
  return /form-data/i.test(type) ? input.clone().formData() : undefined;
}

function requestOf(body: unknown, input: RequestInfo | URL, init?: RequestInit): SeenRequest | undefined {
  const given = input instanceof Request ? input : undefined;
  const url = urlOf(given?.url ?? input);
  const asked = askedBy(init?.method ?? given?.method ?? 'GET', url, body);
  if (!asked) return undefined;
  const credentials = init?.credentials ?? given?.credentials;
  return {
    ...asked,
    transport: 'fetch',
    headers: [...new Headers(init?.headers ?? given?.headers)],
    withCookies: credentials === 'include' || (credentials !== 'omit' && url.origin === location.origin),
  };
}
