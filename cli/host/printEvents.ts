import { WebSocket as NodeSocket } from 'ws';
import type { Session } from '@/lib/session/Session';
import type { ChosenOperation } from '@/lib/transport/chooseOperation';
import { listen } from '@/lib/transport/listen';
import type { Socket } from '@/lib/transport/listenOverSocket';
import { resultIn } from '@/lib/transport/readResult';
import { stayConnected } from '@/lib/transport/stayConnected';
import type { Protocol } from '@/lib/transport/types';
import { usualPayload } from '@/lib/transport/usualPayload';
import { stringifyExact } from '@/lib/values/exactJson';
import { Failed, graphqlFailure, type ResultError } from '@/lib/values/failure';
import { inert } from '../terminal/inert';

/** Prints each event of a subscription as a line of JSON, until the server completes it. Gaps go to standard error. */
export async function printEvents(
  { connector }: Session,
  operation: ChosenOperation,
  protocol: Protocol,
): Promise<void> {
  let lastErrors: ResultError[] | undefined;

  async function subscribe(onConnected: () => void): Promise<void> {
    const listening = await connector.request(await connector.connect(), 'subscription', (connection) => {
      const { headers } = connection.target;
      return listen(connection, operation, {
        protocol,
        payload: usualPayload(headers),
        // Node 20 has no WebSocket of its own. This one has every member that is used, and can send headers.
        openSocket: (url, protocols) => new NodeSocket(url, protocols, { headers }) as unknown as Socket,
        onEvent(event) {
          console.log(stringifyExact(event));
          lastErrors = resultIn(event)?.errors ?? lastErrors;
        },
      });
    });
    onConnected();
    console.error(`Listening over ${listening.protocol}.`);
    await listening.ended;
  }

  await stayConnected(subscribe, {
    onLost: ({ message }, waitMs) =>
      console.error(inert(`${message} Events are being missed. Trying again in ${waitMs / 1000} s.`)),
  });
  if (lastErrors) throw new Failed(graphqlFailure(lastErrors));
}
