import type { GraphQLResult } from '@/lib/operations/execute';
import type { Plan } from '@/lib/operations/plan';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { send } from '@/lib/transport/client';
import { credentialsFor } from '@/lib/transport/credentialsFor';
import { throwIfWriteThrottled } from '@/lib/transport/rateLimit';
import type { Connector, Timed } from './Connector';
import { withRefusalMasked } from './maskRefusal';
import type { Mutation } from './mutate';
import { mutate } from './mutate';

/** Sends a planned write through the guards. */
export async function sendPlan(
  connector: Connector,
  plan: Plan,
  { signal, ...guarded }: Omit<Mutation<Timed>, 'send'> & { signal?: AbortSignal },
): Promise<GraphQLResult> {
  const operation = chooseOperation(plan.operation);
  const { result } = await mutate(connector, {
    ...guarded,
    async send({ client, target }) {
      const answer = await send(client, operation, signal);
      throwIfWriteThrottled(answer, plan.reading.path);
      return { ...answer, result: withRefusalMasked(plan, answer.result, credentialsFor(target)) };
    },
  });
  return result;
}
