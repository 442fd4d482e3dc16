import type { Session } from '@/lib/session/Session';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { introspect } from '@/lib/transport/introspect';
import type { Answer } from '@/lib/transport/types';
import { SCHEMA_VERSION_HEADER } from '@/lib/values/schemaVersion';
import type { SchemaSummary } from '../messaging/calls';
import { schemas } from '../storage/schemas';
import { storeSchema } from './storedModel';

export async function readHostSchema({ connector }: Session, signal?: AbortSignal): Promise<SchemaSummary> {
  const connection = await connector.connect();
  let version: string | undefined;
  const data = await introspect(async (operation) => {
    const answer = await connector.query(connection, chooseOperation(operation), signal);
    version = versionIn(answer);
    return answer;
  });
  const origin = { source: 'host', ...(version && { version }) } as const;
  return storeSchema(connection.host, JSON.stringify(data), origin).finally(() => connector.drop());
}

/** Reads the schema again if an answer names another than the stored one. */
export async function followSchema(hostId: string, session: Session, answer: Answer): Promise<void> {
  const version = versionIn(answer);
  if (!version || answer.fromCache) return;
  await navigator.locks.request(`followSchema:${hostId}`, { ifAvailable: true }, async (lock) => {
    const stored = lock && (await schemas.get(hostId));
    if (stored?.source === 'host' && stored.version !== version) await readHostSchema(session);
  });
}

function versionIn({ headers }: Answer): string | undefined {
  return headers.find(([name]) => name === SCHEMA_VERSION_HEADER)?.[1];
}
