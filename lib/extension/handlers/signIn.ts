import { otherSignInPathsOf, type Suggestion, suggestSignIns } from '@/lib/features/signIn/suggest';
import { readSchema } from '@/lib/model/schema/readSchema';
import { obtainToken } from '@/lib/session/connection/obtainToken';
import { signedOutTargetOf } from '@/lib/session/connection/targetOf';
import type { Host } from '@/lib/session/host/host';
import { hostProblem } from '@/lib/session/host/hostHeaders';
import { needsApproval } from '@/lib/session/signIn/settings';
import type { Token } from '@/lib/session/signIn/token';
import { createClient } from '@/lib/transport/client';
import { invalidInput } from '@/lib/values/failure';
import type { HandlersOf } from '../messaging/answerCall';
import type { SignedIn, SignInCalls } from '../messaging/signInCalls';
import { requirePermission } from '../network/requirePermission';
import { signInWindow } from '../network/signInWindow';
import {
  forgetTokensOf,
  offerToken,
  peekSignInState,
  readSignInState,
  withTokenLock,
} from '../storage/tokens';
import { stamp } from '../storage/watch';
import { proofOf, schemaTextFrom, storedSchemaText } from '../worker/proveToken';
import type { Services } from '../worker/services';

export function signInHandlers({ hosts, sessionOf, network }: Services): HandlersOf<SignInCalls> {
  async function suggestionsAt(host: Host, path: string, signal: AbortSignal): Promise<Suggestion[]> {
    const client = createClient(signedOutTargetOf(host, path), { fetch: network.fetch });
    const text = (!path && (await storedSchemaText(host))) || (await schemaTextFrom(client, signal));
    return suggestSignIns(readSchema(text).schema).map((found) => ({ ...found, path: path || undefined }));
  }

  return {
    async 'signIn.status'(host) {
      const { token, halt } = await peekSignInState(host);
      return token && !halt ? summaryOf(host, token) : null;
    },

    async 'signIn.start'(host, { signal }) {
      requireSound(host);
      // A form that outlived its host must not use the credentials that it still shows.
      if (host.revision > 0) await hosts.read(host.id);
      const given = await obtainToken(network, host, signInWindow());
      // The form may have asked only for leave to reach the token's own server. Connect then proves it.
      const mayAsk = await requirePermission(host.endpoint).then(
        () => true,
        () => false,
      );
      const proof = mayAsk ? await proofOf(host, given, { fetch: network.fetch, signal }) : undefined;
      const token = { ...given, proof };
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

    async 'signIn.suggest'({ host, path }, { signal }) {
      requireSound(host);
      await requirePermission(host.endpoint);
      const found = await suggestionsAt(host, path.trim(), signal);
      if (found.length > 0 || path.trim()) return found;
      const elsewhere = otherSignInPathsOf(host.endpoint).map((other) => suggestionsAt(host, other, signal));
      return (await Promise.all(elsewhere.map((looking) => looking.catch(() => [])))).flat();
    },
  };
}

function requireSound(host: Host): void {
  const problem = hostProblem(host);
  if (problem) throw invalidInput(problem);
}

function summaryOf({ signIn }: Host, { expiresAt, refreshToken, proof }: Token): SignedIn {
  return {
    expiresAt,
    provedBy: proof?.field ?? null,
    isRenewable: !needsApproval(signIn) || refreshToken !== null,
  };
}
