import { Failed, type Failure, failureOf } from '@/lib/values/failure';
import type { Host } from '../host/host';
import { isPassing } from '../signIn/refusal';
import { obtainsToken } from '../signIn/settings';
import { isDue, type Proof, type Token } from '../signIn/token';
import type { TokenStore } from '../store/Store';

/** After a new token has not helped, refusals renew nothing for a while, which doubles each time. */
const PAUSE_MS = { first: 2000, longest: 60_000 };

/** An answer that another token might have changed. */
export interface Denial {
  token: string;
  /** It says that the caller is unknown, and not only that this is forbidden. */
  isRefusal: boolean;
  /** Whether to renew where no query can tell if the token still works. */
  renewsInDoubt: boolean;
  /** Whether the host answers this query to the same token. */
  passes(proof: Proof): Promise<boolean>;
}

type Renew = (host: Host, last: Token | null) => Promise<Token>;

/** Keeps a host's token fresh. However many calls need a new one, one request is made. */
export class TokenKeeper {
  readonly #store: TokenStore;
  readonly #obtain: Renew;
  /** The last failed renewal, which the calls that waited for it share. */
  #failure: Failed | undefined;
  #pause = { ms: 0, until: 0 };
  #hasProofFailed = false;
  #proving: { token: string; isAlive: Promise<boolean> } | undefined;

  constructor(store: TokenStore, obtain: Renew) {
    this.#store = store;
    this.#obtain = obtain;
  }

  /** A token that has not expired. */
  current(host: Host): Promise<Token> {
    return this.#unless(host, isDue);
  }

  /** Replaces a token that the host turned down, unless that has been done. False if another would not help. */
  async replace(host: Host, denial: Denial): Promise<boolean> {
    const { token: stored } = await this.#store.peek(host);
    if (stored?.value === denial.token && !(await this.#isToBlame(stored, denial))) return false;
    const { value } = await this.#unless(host, (token) => token.value === denial.token);
    if (value === denial.token) this.noteFutile();
    return value !== denial.token;
  }

  /** A new token was accepted where the old one was not. */
  noteHelped(): void {
    this.#hasProofFailed = false;
    this.#pause = { ms: 0, until: 0 };
  }

  /** The same request was turned down with a new token, so the token was not the trouble. */
  noteFutile(): void {
    if (Date.now() < this.#pause.until) return;
    const ms = Math.min(this.#pause.ms * 2 || PAUSE_MS.first, PAUSE_MS.longest);
    this.#pause = { ms, until: Date.now() + ms };
  }

  async #isToBlame({ value, proof }: Token, denial: Denial): Promise<boolean> {
    const isPaused = Date.now() < this.#pause.until;
    // A host is taken at its word, until that has once been wrong.
    if (denial.isRefusal && this.#pause.ms === 0) return true;
    if (!proof) return denial.renewsInDoubt && !isPaused;
    // A failed proof outweighs the pause, but only once: the account itself may be locked.
    if (isPaused && this.#hasProofFailed) return false;

    if (this.#proving?.token !== value) {
      const isAlive = denial.passes(proof).finally(() => {
        this.#proving = undefined;
      });
      this.#proving = { token: value, isAlive };
    }
    this.#hasProofFailed = !(await this.#proving.isAlive);
    return this.#hasProofFailed;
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
      const token = { ...(await this.#obtain(host, last)), proof: last?.proof };
      await this.#store.write(host, { token, halt: null });
      return token;
    } catch (error) {
      const failure = signInFailure(host, failureOf(error));
      if (halts(host, failure)) {
        // Its refresh token stays, for the user's next try.
        const token = last && { ...last, expiresAt: last.obtainedAt };
        await this.#store.write(host, { token, halt: { revision: host.revision, failure } });
      }
      this.#failure = new Failed(failure);
      throw this.#failure;
    }
  }
}

/** Credentials that were turned down are not sent again, or the account might be locked. */
function halts({ signIn }: Host, failure: Failure): boolean {
  return obtainsToken(signIn) && !isPassing(failure);
}

/** Response headers are left out, as one may hold a token. */
function signInFailure(host: Host, { headers: _headers, ...failure }: Failure): Failure {
  const message = `Could not sign in to ${host.name}. ${failure.message}`;
  if (!halts(host, failure)) return { ...failure, message };
  const hints = ['It is not tried again until you press “Sign in” in the host’s settings, or save them.'];
  return { ...failure, message, hints, mend: { action: 'edit sign-in' } };
}
