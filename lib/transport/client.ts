import { ApolloClient, ApolloLink, InMemoryCache } from '@apollo/client';
import { ClientAwarenessLink } from '@apollo/client/link/client-awareness';
import { firstValueFrom, from, map } from 'rxjs';
import type { ChosenOperation } from './chooseOperation';
import { credentialsFor } from './credentialsFor';
import { exchange, type ResponseReader, readAnswer } from './exchange';
import { httpRequestFor } from './httpRequest';
import { sendPersisted } from './persistedQueries';
import type { Answer, Fetch, RequestExtras, RequestTarget } from './types';

/** What the rest of the code holds of Apollo. */
export type Client = ApolloClient;

interface ClientOptions {
  fetch?: Fetch;
  cache?: InMemoryCache;
}

interface Sending<T> extends RequestExtras {
  read: ResponseReader<T>;
  /** The content types that `read` understands, if more than JSON. */
  accept?: string;
}

export function createClient(target: RequestTarget, options: ClientOptions = {}): ApolloClient {
  const awareness = new ClientAwarenessLink({
    clientAwareness: target.client ?? {},
    enhancedClientAwareness: { transport: false },
  });
  return new ApolloClient({
    link: awareness.concat(hostLink(target, options.fetch ?? ((url, init) => fetch(url, init)))),
    cache: options.cache ?? new InMemoryCache(),
    devtools: { enabled: false },
  });
}

export function send(
  client: ApolloClient,
  operation: ChosenOperation,
  signal?: AbortSignal,
): Promise<Answer> {
  return sendWith(client, operation, { read: readAnswer, signal });
}

/**
 * Sends an operation through the client's links, exactly as written. `client.query` is passed over because
 * it adds fields to the text and joins a request to a like one in flight.
 */
export function sendWith<T>(
  client: ApolloClient,
  operation: ChosenOperation,
  sending: Sending<T>,
): Promise<T> {
  const { query, variables, extensions, document } = operation;
  const request = { query, variables, extensions: { ...extensions }, context: { document, sending } };
  const results = ApolloLink.execute(client.link, request, { client });
  return firstValueFrom(results.pipe(map((result) => result.extensions?.answer)));
}

/** Links pass on GraphQL results, so ours carry the whole answer as an extension. */
function hostLink(target: RequestTarget, fetch: Fetch): ApolloLink {
  return new ApolloLink((operation) => {
    const { read, accept, signal, ...sending }: Sending<unknown> = operation.getContext().sending;
    const headers = { ...target.headers, ...(accept && { accept }), ...sending.headers };
    const endpoint = sending.url ?? target.endpoint;
    const credentials = credentialsFor(target, sending);
    const sendOnce = async (): Promise<unknown> => {
      const request = await httpRequestFor(operation, { ...target, endpoint, headers });
      return exchange(request, fetch, read, { endpoint, credentials, signal });
    };
    const sent = target.persistedQueries ? sendPersisted(operation, sendOnce) : sendOnce();
    return from(sent).pipe(map((answer) => ({ extensions: { answer } })));
  });
}
