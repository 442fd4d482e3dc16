import { suggestSignIns } from '@/lib/features/signIn/suggest';
import { readSchema } from '@/lib/model/schema/readSchema';
import { obtainToken } from '@/lib/session/connection/obtainToken';
import { signedOutTargetOf } from '@/lib/session/connection/targetOf';
import type { Host } from '@/lib/session/host/host';
import { hostProblem } from '@/lib/session/host/hostHeaders';
import { needsApproval } from '@/lib/session/signIn/settings';
import type { Token } from '@/lib/session/signIn/token';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { createClient, send } from '@/lib/transport/client';
import { introspect } from '@/lib/transport/introspect';
import { invalidInput } from '@/lib/values/failure';
import type { HandlersOf } from '../messaging/answerCall';
import type { SignedIn, SignInCalls } from '../messaging/signInCalls';
import { requirePermission } from '../network/requirePermission';
import { signInWindow } from '../network/signInWindow';
import { schemas } from '../storage/schemas';
import {
  forgetTokensOf,
  offerToken,
  peekSignInState,
  readSignInState,
  withTokenLock,
} from '../storage/tokens';
import { stamp } from '../storage/watch';
import type { Services } from '../worker/services';

export function signInHandlers({ hosts, sessionOf, network }: Services): HandlersOf<SignInCalls> {
  async function schemaTextOf(host: Host, signal: AbortSignal): Promise<string> {
    const stored = await schemas.get(host.id);
    if (stored?.endpoint === host.endpoint) return stored.text.text();
    await requirePermission(host.endpoint);
    const client = createClient(signedOutTargetOf(host), { fetch: network.fetch });
    return JSON.stringify(await introspect((operation) => send(client, chooseOperation(operation), signal)));
  }

  return {
    async 'signIn.status'(host) {
      const { token, halt } = await peekSignInState(host);
      return token && !halt ? summaryOf(host, token) : null;
    },

    async 'signIn.start'(host) {
      requireSound(host);
      // A form that outlived its host must not use the credentials that it still shows.
      if (host.revision > 0) await hosts.read(host.id);
      const token = await obtainToken(network, host, signInWindow());
      await withTokenLock(host.id, () => offerToken(host, token));

      const isSaved = (await hosts.list()).hosts.some(({ id }) => id === host.id);
      if (isSaved) {
        const { host: saved, lacksSecrets } = await hosts.read(host.id);
        if (!lacksSecrets) await withTokenLock(host.id, () => readSignInState(saved));
        await stamp('data', host.id);
      }
      return summaryOf(host, token);
    },

    async 'signIn.forget'({ hostId }) {
      await forgetTokensOf(hostId);
      sessionOf(hostId).connector.drop();
      await stamp('data', hostId);
    },

    async 'signIn.suggest'(host, { signal }) {
      requireSound(host);
      return suggestSignIns(readSchema(await schemaTextOf(host, signal)).schema);
    },
  };
}

function requireSound(host: Host): void {
  const problem = hostProblem(host);
  if (problem) throw invalidInput(problem);
}

function summaryOf({ signIn }: Host, { expiresAt, refreshToken }: Token): SignedIn {
  return { expiresAt, isRenewable: !needsApproval(signIn) || refreshToken !== null };
}
