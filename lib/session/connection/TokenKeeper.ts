import { Failed, type Failure, failureOf } from '@/lib/values/failure';
import type { Host } from '../host/host';
import { isPassing } from '../signIn/refusal';
import { isDue, type Token } from '../signIn/token';
import type { TokenStore } from '../store/Store';

/** After a new token has not helped, refusals renew nothing for this long. */
const PAUSE_MS = 60_000;

type Renew = (host: Host, last: Token | null) => Promise<Token>;

/** Keeps a host's token fresh. However many calls need a new one, one request is made. */
export class TokenKeeper {
  readonly #store: TokenStore;
  readonly #obtain: Renew;
  /** The last failed renewal, which the calls that waited for it share. */
  #failure: Failed | undefined;
  /** The token that last replaced a refused one, until the host accepts it. */
  #trial: { token: string; until: number; isFutile: boolean } | undefined;

  constructor(store: TokenStore, obtain: Renew) {
    this.#store = store;
    this.#obtain = obtain;
  }

  /** A token that has not expired. */
  async current(host: Host): Promise<string> {
    return (await this.#unless(host, isDue)).value;
  }

  /** Replaces a token that the host refused, unless that has been done. False if another would not help. */
  async replace(host: Host, refused: string): Promise<boolean> {
    if (this.#trial?.token === refused && Date.now() < this.#trial.until) return false;

    const { value } = await this.#unless(host, (token) => token.value === refused);
    if (this.#trial?.token !== value || value === refused) this.#startTrial(value, false);
    return value !== refused;
  }

  noteAccepted(token: string): void {
    if (this.#trial?.token === token && !this.#trial.isFutile) this.#trial = undefined;
  }

  /** The same request was refused with a new token, so the token was not the trouble. */
  noteFutile(token: string): void {
    this.#startTrial(token, true);
  }

  #startTrial(token: string, isFutile: boolean): void {
    this.#trial = { token, until: Date.now() + PAUSE_MS, isFutile };
  }

  /** The stored token, unless it is spent. */
  #unless(host: Host, isSpent: (token: Token) => boolean): Promise<Token> {
    const knownFailure = this.#failure;
    return this.#store.withLock(async () => {
      const { token, halt } = await this.#store.read(host);
      if (halt?.revision === host.revision) throw new Failed(halt.failure);
      if (token && !isSpent(token)) return token;
      if (this.#failure !== knownFailure) throw this.#failure;
      return this.#renew(host, token);
    });
  }

  async #renew(host: Host, last: Token | null): Promise<Token> {
    try {
      const token = await this.#obtain(host, last);
      await this.#store.write(host, { token, halt: null });
      return token;
    } catch (error) {
      const failure = signInFailure(host, failureOf(error));
      if (!isPassing(failure)) {
        // Its refresh token stays, for the user's next try.
        const token = last && { ...last, expiresAt: last.obtainedAt };
        await this.#store.write(host, { token, halt: { revision: host.revision, failure } });
      }
      this.#failure = new Failed(failure);
      throw this.#failure;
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
