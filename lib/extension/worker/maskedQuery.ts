import { withCredentialsHidden } from '@/lib/features/workbench/hideCredentials';
import type { Query } from '@/lib/features/workbench/query';
import { replaceSecrets, secretsTypedIn } from '@/lib/features/workbench/secrets';
import type { Host } from '@/lib/session/host/host';
import { hiderOf } from '@/lib/values/secrets/byValue';
import { credentialsIn } from '@/lib/values/secrets/redact';
import { storedCredentialsOf } from './browserStore';
import { secretFieldsOf } from './secretFieldsOf';

/** A query with a mask for each secret: those told by where they go, and any repeat of those or of the host's. */
export async function maskedQuery(
  host: Host,
  query: Query,
  maskFor: (name: string) => string,
): Promise<Query> {
  const secretFields = await secretFieldsOf(host);
  const headers = Object.fromEntries(query.headers.map(({ name, value }) => [name.toLowerCase(), value]));
  const credentials = await storedCredentialsOf(
    host,
    credentialsIn(headers, secretsTypedIn(query, secretFields)),
  );
  return withCredentialsHidden(
    replaceSecrets(query, maskFor, secretFields),
    hiderOf(credentials, maskFor('credential')),
  );
}
