import type { ApolloClient } from '@apollo/client';
import { Failed, graphqlFailure } from '@/lib/values/failure';
import { isObject, type Json } from '../values/json';
import type { ChosenOperation } from './chooseOperation';
import { sendWith } from './client';
import { explained, readAnswer } from './exchange';
import { errorsFrom } from './readResult';
import { eventsOf, parseMessage, partsOf } from './streams';
import type { RequestExtras, Subscribed } from './types';

type OnEvent = (event: Json) => void;

/** A way to send a subscription's events in one long answer. */
export interface HttpStream {
  protocol: Subscribed['protocol'];
  accept: string;
  contentType: RegExp;
  /** Whether the server ended the stream as the protocol says. */
  read(response: Response, onEvent: OnEvent): Promise<boolean>;
}

/** graphql-sse's protocol, with a connection for each subscription. */
export const SSE: HttpStream = {
  protocol: 'SSE',
  accept: 'text/event-stream',
  contentType: /event-stream/i,
  async read(response, onEvent) {
    for await (const { event, data } of eventsOf(response)) {
      if (event === 'complete') return true;
      if (data !== '' && /^(next|message|)$/.test(event)) onEvent(parseMessage(data));
    }
    return false;
  },
};

/** Apollo Router's protocol. A part holds an event as its payload, errors that end the stream, or nothing. */
export const MULTIPART: HttpStream = {
  protocol: 'multipart HTTP',
  accept: 'multipart/mixed;subscriptionSpec="1.0", application/json',
  contentType: /^multipart\//i,
  async read(response, onEvent) {
    let isComplete = false;
    const parts = partsOf(response, () => {
      isComplete = true;
    });
    for await (const text of parts) {
      const part = parseMessage(text);
      if (!isObject(part)) continue;
      // GraphQL Yoga sends each event bare.
      const event = 'data' in part ? part : part.payload;
      if (event) onEvent(event);
      if (event !== part && part.errors) throw new Failed(graphqlFailure(errorsFrom(part.errors)));
    }
    return isComplete;
  },
};

export function listenOverHttp(
  { protocol, accept, contentType, read }: HttpStream,
  client: ApolloClient,
  operation: ChosenOperation,
  { onEvent, ...extras }: RequestExtras & { onEvent: OnEvent },
): Promise<Subscribed> {
  return sendWith<Subscribed>(client, operation, {
    ...extras,
    accept,
    async read(response, exchange) {
      if (!response.ok || !contentType.test(response.headers.get('content-type') ?? '')) {
        const { errors } = (await readAnswer(response, exchange)).result;
        const message = 'The server answered once, and not with a stream of events.';
        throw new Failed(errors ? graphqlFailure(errors) : { kind: 'empty response', message });
      }
      const ended = read(response, onEvent)
        .then((isComplete) => (isComplete ? undefined : Promise.reject(lost())))
        .catch((error) => {
          throw explained(error instanceof Failed ? error : lost(), exchange);
        });
      return { protocol, durationMs: performance.now() - exchange.startedAt, ended };
    },
  });
}

function lost(): Failed {
  return new Failed({ kind: 'network error', message: 'The stream of events was cut off.' });
}
