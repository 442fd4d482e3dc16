import type { Plan } from '@/lib/operations/plan';
import type { Connections } from '@/lib/session/connection/HostConnection';
import type { Consent } from '@/lib/session/host/consent';
import type { Host } from '@/lib/session/host/host';
import { mutate } from '@/lib/session/mutate';
import { withRefusalMasked } from '@/lib/session/writes/maskRefusal';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { send } from '@/lib/transport/client';
import { credentialsFor } from '@/lib/transport/credentialsFor';
import type { Answer } from '@/lib/transport/types';

interface Sending {
  hostId: string;
  consent: Consent;
  /** Stores that it is about to be sent. How it ended is for the caller to store, once that has been checked. */
  onSending(host: Host): Promise<void>;
  signal: AbortSignal;
}

/** Sends a planned write through the guards. */
export async function sendPlan(
  connections: Connections,
  plan: Plan,
  sending: Sending,
): Promise<Answer['result']> {
  const { hostId, consent, onSending, signal } = sending;
  const operation = chooseOperation(plan.operation);
  const { result } = await mutate(connections, {
    hostId,
    consent,
    record: (host) => onSending(host).then(() => async () => {}),
    async send({ client, target }) {
      const answer = await send(client, operation, signal);
      return { ...answer, result: withRefusalMasked(plan, answer.result, credentialsFor(target)) };
    },
    judge: () => ({ outcome: 'done' }),
  });
  return result;
}
