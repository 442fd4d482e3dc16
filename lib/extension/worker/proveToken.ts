import { findProof, probesOf } from '@/lib/features/signIn/findProof';
import { inferModel } from '@/lib/model/infer';
import { readSchema } from '@/lib/model/schema/readSchema';
import { signedOutTargetOf, targetOf } from '@/lib/session/connection/targetOf';
import type { Host } from '@/lib/session/host/host';
import type { Session } from '@/lib/session/Session';
import type { Proof, Token } from '@/lib/session/signIn/token';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { type Client, createClient, send } from '@/lib/transport/client';
import { introspect } from '@/lib/transport/introspect';
import type { Fetch } from '@/lib/transport/types';
import { schemas } from '../storage/schemas';
import { readSignInState, withTokenLock, writeSignInState } from '../storage/tokens';

/** The query that proves a token, by the schema that it is shown. Throws if the host turns it down. */
export async function proofOf(
  host: Host,
  token: Token,
  { fetch, signal, schemaText }: { fetch: Fetch; signal: AbortSignal; schemaText?: string },
): Promise<Proof | undefined> {
  const signedIn = createClient(targetOf(host, token), { fetch });
  const signedOut = createClient(signedOutTargetOf(host), { fetch });
  // With no schema, the smallest query is the only one to try.
  const text = schemaText ?? (await schemaTextFrom(signedIn, signal).catch(() => storedSchemaText(host)));
  const { schema } = text ? readSchema(text) : {};
  return findProof(schema ? probesOf(schema, inferModel(schema)) : [], { signedIn, signedOut }, signal);
}

/** Proves the token of a saved host whose schema has just been read, unless it has none or that has been done. */
export async function proveStoredToken({ connector }: Session, signal: AbortSignal): Promise<void> {
  const { host, token, fetch } = await connector.connect();
  if (!token || token.proof) return;
  const proof = await proofOf(host, token, { fetch, signal, schemaText: await storedSchemaText(host) });
  await withTokenLock(host.id, async () => {
    const state = await readSignInState(host);
    if (state.token) await writeSignInState(host, { ...state, token: { ...state.token, proof } });
  });
}

export async function schemaTextFrom(client: Client, signal: AbortSignal): Promise<string> {
  return JSON.stringify(await introspect((operation) => send(client, chooseOperation(operation), signal)));
}

export async function storedSchemaText({ id, endpoint }: Host): Promise<string | undefined> {
  const stored = await schemas.get(id);
  return stored?.endpoint === endpoint ? stored.text.text() : undefined;
}
