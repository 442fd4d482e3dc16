import type { ApolloClient } from '@apollo/client';
import { Failed, graphqlFailure } from '@/lib/values/failure';
import type { Json } from '../values/json';
import type { ChosenOperation } from './chooseOperation';
import { sendWith } from './client';
import { explained, readAnswer } from './exchange';
import { eventsOf, parseMessage } from './streams';
import type { Listening, RequestExtras } from './types';

/** Subscribes by graphql-sse's protocol, with a connection for this subscription alone. */
export function listenOverSse(
  client: ApolloClient,
  operation: ChosenOperation,
  extras: RequestExtras,
  onEvent: (event: Json) => void,
): Promise<Listening> {
  return sendWith<Listening>(client, operation, {
    ...extras,
    accept: 'text/event-stream',
    async read(response, exchange) {
      if (!response.ok || !/event-stream/i.test(response.headers.get('content-type') ?? '')) {
        const { errors } = (await readAnswer(response, exchange)).result;
        const message = 'The server answered once, and not with a stream of events.';
        throw new Failed(errors ? graphqlFailure(errors) : { kind: 'empty response', message });
      }
      const ended = readEvents(response, onEvent).catch((error) => {
        throw explained(error instanceof Failed ? error : lost(), exchange);
      });
      return { protocol: 'SSE', durationMs: performance.now() - exchange.startedAt, ended };
    },
  });
}

async function readEvents(response: Response, onEvent: (event: Json) => void): Promise<void> {
  for await (const { event, data } of eventsOf(response)) {
    if (event === 'complete') return;
    if (data !== '' && /^(next|message|)$/.test(event)) onEvent(parseMessage(data));
  }
  throw lost();
}

function lost(): Failed {
  return new Failed({ kind: 'network error', message: 'The stream of events was cut off.' });
}
