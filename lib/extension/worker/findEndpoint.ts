import type { Connection } from '@/lib/session/connection/Connector';
import { requestUrlOf } from '@/lib/transport/address';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { createClient, send } from '@/lib/transport/client';
import { endpointOf } from '@/lib/transport/endpoint';
import { failureOf } from '@/lib/values/failure';

/** Where Next.js and Keystone, Hasura, Supabase, gqlgen and others put their endpoint. */
const USUAL_PATHS = ['/api/graphql', '/v1/graphql', '/graphql/v1', '/query', '/gql'];

/** The first of the usual paths on a connection's own origin that answers in GraphQL, or null. */
export async function findEndpoint(
  { host, target, fetch }: Connection,
  signal: AbortSignal,
): Promise<string | null> {
  const probe = chooseOperation({ document: '{__typename}' });
  for (const endpoint of USUAL_PATHS.map((path) => endpointOf(host.endpoint, path))) {
    try {
      const client = createClient({ ...target, endpoint: requestUrlOf({ ...host, endpoint }) }, { fetch });
      const { result } = await send(client, probe, signal);
      if (typeof result.data?.__typename === 'string' || result.errors?.length) return endpoint;
    } catch (error) {
      signal.throwIfAborted();
      // One that wants a sign-in first still says so in GraphQL.
      const { status, errors } = failureOf(error);
      if (errors && (status === 401 || status === 403)) return endpoint;
    }
  }
  return null;
}
