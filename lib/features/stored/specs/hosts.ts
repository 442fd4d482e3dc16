import { HOST_COLOURS, type Host, type HostState } from '@/lib/session/host/host';
import { TOKEN_SOURCES } from '@/lib/session/signIn/settings';
import { z } from '@/lib/session/store/zod';
import type { FailureKind } from '@/lib/values/failure';
import type { Secrets } from '../hostSecrets';
import { KEYS } from '../keys';
import type { ItemSpec } from '../spec';

const header = z.object({ name: z.string(), value: z.string() });
const headers = z.array(header);

const signIn = z.discriminatedUnion('type', [
  z.object({ type: z.literal('none') }),
  z.object({ type: z.literal('bearer'), token: z.string() }),
  z.object({ type: z.literal('basic'), username: z.string(), password: z.string() }),
  z.object({
    type: z.literal('operation'),
    document: z.string(),
    variables: z.record(z.string(), z.string()),
    path: z.string().optional(),
    tokenIn: z.enum(TOKEN_SOURCES),
    tokenAt: z.string(),
    sendAs: header,
  }),
  z.object({
    type: z.literal('oauth'),
    grant: z.enum(['authorization code', 'client credentials']),
    authorizationUrl: z.string(),
    tokenUrl: z.string(),
    clientId: z.string(),
    clientSecret: z.string(),
    secretIn: z.enum(['header', 'body']),
    scope: z.string(),
    audience: z.string(),
  }),
  z.object({ type: z.literal('tab'), origin: z.string(), headerNames: z.array(z.string()) }),
]);

const host = z.object({
  id: z.string().regex(/^[\w-]+$/),
  revision: z.int(),
  name: z.string(),
  colour: z.enum(HOST_COLOURS),
  endpoint: z.url({ protocol: /^https?$/ }),
  secretParameters: headers,
  headers,
  signIn,
  keepSecrets: z.enum(['always', 'until the browser closes']),
  cookies: z.boolean(),
  useGet: z.boolean(),
  persistedQueries: z.boolean().optional(),
  clientName: z.string().nullable(),
  readOnly: z.boolean(),
  production: z.boolean(),
});

/** A restore matches a file's hosts with those here before it merges any other item. */
export const HOSTS: ItemSpec<{ hosts: Host[]; activeId: string | null }> = {
  key: KEYS.hosts,
  empty: { hosts: [], activeId: null },
  schema: z.object({ hosts: z.array(host), activeId: z.string().nullable() }),
  migrations: [
    // A credential stays in its endpoint for now: moving it takes a write to the secrets as well.
    (older) => {
      const list = older as { hosts: object[] };
      return { ...list, hosts: list.hosts.map(withNoParameters) };
    },
  ],
};

export const SECRETS: ItemSpec<Record<string, Secrets>> = {
  key: KEYS.secrets,
  empty: {},
  schema: z.record(
    z.string(),
    z.object({
      origin: z.string(),
      secretParameters: headers,
      headers,
      signIn,
      isPartial: z.boolean().optional(),
    }),
  ),
  migrations: [
    (older) =>
      Object.fromEntries(Object.entries(older as object).map(([id, one]) => [id, withNoParameters(one)])),
  ],
};

export const HOST_STATES: ItemSpec<Record<string, HostState>> = {
  key: KEYS.hostStates,
  empty: {},
  schema: z.record(
    z.string(),
    z.union([
      z.object({ at: z.number(), reached: z.literal(true), latencyMs: z.number() }),
      z.object({ at: z.number(), reached: z.literal(false), kind: z.custom<FailureKind>(Boolean) }),
    ]),
  ),
};

function withNoParameters(older: object): object {
  return { secretParameters: [], ...older };
}
