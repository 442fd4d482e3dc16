import { inTurnFor, settleStanding, storeStanding } from '@/lib/extension/storage/tokens';
import { Failed, type Failure, failureOf } from '@/lib/values/failure';
import type { Host } from '../host/host';
import { isPassing } from '../signIn/refusal';
import { isDue, type Token } from '../signIn/token';
import type { TokenSource } from './TokenSource';

/** After a new token has not helped, refusals renew nothing for this long. */
const PAUSE_MS = 60_000;

/** Keeps each host's token fresh. However many calls need a new one, one request is made. */
export class TokenKeeper {
  readonly #source: Pick<TokenSource, 'renew'>;
  /** Each host's last failed renewal, which the calls that waited for it share. */
  readonly #failures = new Map<string, Failed>();
  /** The token that last replaced a refused one, until the host accepts it. */
  readonly #trials = new Map<string, { token: string; until: number; isFutile: boolean }>();

  constructor(source: Pick<TokenSource, 'renew'>) {
    this.#source = source;
  }

  /** A token that has not expired. */
  async current(host: Host): Promise<string> {
    return (await this.#unless(host, isDue)).value;
  }

  /** Replaces a token that the host refused, unless that has been done. False if another would not help. */
  async replace(host: Host, refused: string): Promise<boolean> {
    const trial = this.#trials.get(host.id);
    if (trial?.token === refused && Date.now() < trial.until) return false;

    const { value } = await this.#unless(host, (token) => token.value === refused);
    if (this.#trials.get(host.id)?.token !== value || value === refused)
      this.#startTrial(host.id, value, false);
    return value !== refused;
  }

  noteAccepted(hostId: string, token: string): void {
    const trial = this.#trials.get(hostId);
    if (trial?.token === token && !trial.isFutile) this.#trials.delete(hostId);
  }

  /** The same request was refused with a new token, so the token was not the trouble. */
  noteFutile(hostId: string, token: string): void {
    this.#startTrial(hostId, token, true);
  }

  #startTrial(hostId: string, token: string, isFutile: boolean): void {
    this.#trials.set(hostId, { token, until: Date.now() + PAUSE_MS, isFutile });
  }

  /** The stored token, unless it is spent. */
  #unless(host: Host, isSpent: (token: Token) => boolean): Promise<Token> {
    const knownFailure = this.#failures.get(host.id);
    return inTurnFor(host.id, async () => {
      const { token, halt } = await settleStanding(host);
      if (halt?.revision === host.revision) throw new Failed(halt.failure);
      if (token && !isSpent(token)) return token;

      const failure = this.#failures.get(host.id);
      if (failure !== knownFailure) throw failure;
      return this.#renew(host, token);
    });
  }

  async #renew(host: Host, last: Token | null): Promise<Token> {
    try {
      const token = await this.#source.renew(host, last);
      await storeStanding(host, { token, halt: null });
      return token;
    } catch (error) {
      const failure = signInFailure(host, failureOf(error));
      if (!isPassing(failure)) {
        // Its refresh token stays, for the user's next try.
        const token = last && { ...last, expiresAt: last.obtainedAt };
        await storeStanding(host, { token, halt: { revision: host.revision, failure } });
      }
      const failed = new Failed(failure);
      this.#failures.set(host.id, failed);
      throw failed;
    }
  }
}

/** Response headers are left out, as one may hold a token. */
function signInFailure({ name }: Host, { headers: _headers, ...failure }: Failure): Failure {
  const message = `Could not sign in to ${name}. ${failure.message}`;
  if (isPassing(failure)) return { ...failure, message };
  const hints = ['It is not tried again until you press “Sign in” in the host’s settings, or save them.'];
  return { ...failure, message, hints, mend: { action: 'edit sign-in' } };
}
