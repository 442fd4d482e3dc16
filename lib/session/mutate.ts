import { Failed, failureOf, isAbort, wholeMessageOf } from '@/lib/values/failure';
import type { Connection, Connections, Timed } from './connection/HostConnection';
import type { Consent } from './host/consent';
import type { Host } from './host/host';
import { isOutcomeUnknown } from './journal/change';
import type { Verdict } from './journal/reviewedChange';

export interface Mutation<T extends Timed> {
  hostId: string;
  consent: Consent;
  /** Stores that it is about to be sent. Gives the function that stores how it ended. */
  record(host: Host): Promise<(verdict: Verdict) => Promise<void>>;
  send(connection: Connection): Promise<T>;
  judge(answer: T): Verdict;
}

/** The one way that a mutation leaves the worker: guarded, recorded, and sent once. */
export async function mutate<T extends Timed>(connections: Connections, mutation: Mutation<T>): Promise<T> {
  const { hostId, consent, record, send, judge } = mutation;
  const connection = await connections.to(hostId).catch((error: unknown) => {
    throw new Failed({ ...failureOf(error), outcome: 'not sent' });
  });
  const refusal = refusalOf(connection.host, consent);
  if (refusal) throw new Failed({ kind: 'refused', message: `${refusal} Nothing was sent.` });

  const finish = await record(connection.host);
  const { verdict, ...ending } = await connections
    .through(connection, 'mutation', send)
    .then((answer) => ({ answer, verdict: judge(answer) }))
    .catch((error: unknown) => ({ error, verdict: verdictOn(error) }));
  await finish(verdict);
  // Triggers and cascades can touch any list or count, whatever the mutation names.
  await connections.dataChanged(hostId);

  if ('error' in ending) throw ending.error;
  return ending.answer;
}

function refusalOf(host: Host, consent: Consent): string | undefined {
  if (host.readOnly) return `${host.name} is read-only.`;
  if (host.endpoint !== consent.endpoint)
    return `The address of ${host.name} has changed since this was opened.`;
  if (host.production && !consent.confirmed)
    return `${host.name} is production, so a write must be confirmed.`;
  return undefined;
}

export function verdictOn(error: unknown): Verdict {
  if (isAbort(error)) return { outcome: 'unknown', message: 'It was cancelled before the server answered.' };
  const failure = failureOf(error);
  const message = wholeMessageOf(failure);
  return { outcome: isOutcomeUnknown(failure) ? 'unknown' : 'failed', message };
}
