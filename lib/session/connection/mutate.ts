import { Failed, failureOf } from '@/lib/values/failure';
import type { Consent } from '../host/consent';
import type { Host } from '../host/host';
import type { Connection, Connector, Timed } from './Connector';

export interface Mutation<T extends Timed> {
  consent: Consent;
  /** Stores that it is about to be sent. */
  onSending(host: Host): Promise<void>;
  send(connection: Connection): Promise<T>;
}

/** The one way that a mutation leaves a session: guarded, recorded, and sent once. */
export async function mutate<T extends Timed>(
  connector: Connector,
  { consent, onSending, send }: Mutation<T>,
): Promise<T> {
  const connection = await connector.connect().catch((error: unknown) => {
    throw new Failed({ ...failureOf(error), outcome: 'not sent' });
  });
  requireWritable(connection.host, consent);
  await onSending(connection.host);
  try {
    return await connector.request(connection, 'mutation', send);
  } finally {
    // Triggers and cascades can touch any list or count, whatever the mutation names.
    await connector.dataChanged();
  }
}

/** Throws unless the host's marks and its address allow a write. */
export function requireWritable(host: Host, consent: Consent): void {
  const refusal = refusalOf(host, consent);
  if (refusal) throw new Failed({ kind: 'refused', message: `${refusal} Nothing was sent.` });
}

function refusalOf(host: Host, consent: Consent): string | undefined {
  if (host.readOnly) return `${host.name} is read-only.`;
  if (host.endpoint !== consent.endpoint)
    return `The address of ${host.name} has changed since this was opened.`;
  if (host.production && !consent.confirmed)
    return `${host.name} is production, so a write must be confirmed.`;
  return undefined;
}
