import pLimit from 'p-limit';
import type { Token } from '../signIn/token';
import type { SignInState, TokenStore } from './Store';

/** Tokens that last as long as the program. */
export function memoryTokens(token: Token | null = null): TokenStore {
  let state: SignInState = { token, halt: null };
  const read = async (): Promise<SignInState> => state;
  return {
    withLock: pLimit(1),
    read,
    peek: read,
    async write(_host, next) {
      state = next;
    },
  };
}
