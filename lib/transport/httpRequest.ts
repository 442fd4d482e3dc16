import type { ApolloLink } from '@apollo/client';
import UploadHttpLink from 'apollo-upload-client/UploadHttpLink.mjs';
import { EMPTY } from 'rxjs';
import { untag, wireKey } from '../values/exactJson';
import type { FetchInit, RequestTarget } from './types';

export interface HttpRequest {
  url: string;
  init: FetchInit;
}

/**
 * Has the upload link spell an operation as a POST, a GET or a multipart request. The link is not left to
 * send it, because it would round the numbers in the answer and misjudge some failures.
 */
export function httpRequestFor(operation: ApolloLink.Operation, target: RequestTarget): Promise<HttpRequest> {
  // Laid over the headers that earlier links set, so that one the user typed is never replaced.
  operation.setContext(({ headers }) => ({ headers: { ...headers, ...target.headers } }));
  return new Promise((resolve, reject) => {
    new UploadHttpLink({
      uri: target.endpoint,
      credentials: target.cookies ? 'include' : 'omit',
      useGETForQueries: target.useGet,
      includeExtensions: true,
      includeUnusedVariables: true,
      print: () => operation.getContext().document,
      fetch: (url, init = {}) => {
        const request = withExactNumbers({ url: String(url), init });
        resolve(operation.operationType === 'mutation' ? asWrite(request) : request);
        return new Promise(() => {});
      },
    })
      .request(operation, () => EMPTY)
      .subscribe({ error: reject });
  });
}

/**
 * The key lets a server tell a browser's own repeat from another write. Each sending has a new one, or a write
 * that was refused for its rate might get that refusal for ever. The quotes are part of the header's format.
 */
function asWrite({ url, init }: HttpRequest): HttpRequest {
  const headers = { 'idempotency-key': `"${crypto.randomUUID()}"`, ...init.headers };
  return { url, init: { ...init, headers, isWrite: true } };
}

function withExactNumbers({ url, init }: HttpRequest): HttpRequest {
  const { body } = init;

  if (typeof body === 'string') return { url, init: { ...init, body: untag(body) } };

  if (body instanceof FormData) {
    const map: Record<string, string[]> = JSON.parse(String(body.get('map')));
    const wireMap = Object.entries(map).map(([file, paths]) => [file, paths.map(wirePath)]);
    body.set('operations', untag(String(body.get('operations'))));
    body.set('map', JSON.stringify(Object.fromEntries(wireMap)));
    // A form could send the same request from any site, so servers want this proof that it was not one.
    const headers = { 'apollo-require-preflight': 'true', ...init.headers };
    return { url, init: { ...init, headers } };
  }

  const exactUrl = url.replace(
    /([?&](?:variables|extensions)=)([^&]*)/g,
    (_pair, name, json) => name + encodeURIComponent(untag(decodeURIComponent(json))),
  );
  return { url: exactUrl, init };
}

function wirePath(path: string): string {
  return path.split('.').map(wireKey).join('.');
}
