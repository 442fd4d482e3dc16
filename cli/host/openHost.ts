import type { GraphQLSchema } from 'graphql';
import { readSchema } from '@/lib/model/schema/readSchema';
import type { Reader } from '@/lib/operations/execute';
import type { Host } from '@/lib/session/host/host';
import { Session } from '@/lib/session/Session';
import { introspect } from '@/lib/transport/introspect';
import { withBackoff } from '@/lib/transport/RateLimitBackoff';
import { DiskStore } from '../store/DiskStore';
import { commandFetch } from './commandFetch';
import type { HostConfig } from './readHostConfig';

export interface OpenHost {
  host: Host;
  session: Session;
  /** Asks the host for its schema, and gives the session its model. */
  readModel(): Promise<Reader & { schema: GraphQLSchema; flaws: string[] }>;
}

/** A session on the disk's store. Nothing is sent yet. */
export function openHost({ host, corrections, token }: HostConfig): OpenHost {
  const store = new DiskStore(host, corrections, token);
  const session = new Session(store, { fetch: commandFetch, mayResend: false });
  return {
    host,
    session,
    async readModel() {
      const { schema, flaws } = readSchema(
        JSON.stringify(await introspect((operation) => session.read(operation))),
      );
      const execute = withBackoff(session.connector.executeAt(host.endpoint));
      return { schema, flaws, execute, model: await store.setSchema(schema) };
    },
  };
}
