import type pg from 'pg';
import type { Settings } from './settings';

/** The driver's event for each way in which a server can ask for a password. */
const METHODS = {
  authenticationCleartextPassword: 'password',
  authenticationMD5Password: 'md5',
  authenticationSASL: 'scram-sha-256',
};

export class AuthenticationRefused extends Error {}

/**
 * Holds a server to `require_auth` and `channel_binding`, which the driver does not. `check` throws if they are not
 * met by what has been asked for so far, so it is called before the password is given out and again at the end.
 */
export function watchAuthentication({ connection }: pg.Client, settings: Settings): { check(): void } {
  let [method, isBound, isProved] = ['none', false, false];
  for (const [event, name] of Object.entries(METHODS)) {
    connection.prependListener(event, ({ mechanisms = [] }: { mechanisms?: string[] }) => {
      method = name;
      isBound = 'encrypted' in connection.stream && mechanisms.includes('SCRAM-SHA-256-PLUS');
    });
  }
  connection.prependListener('authenticationSASLFinal', () => {
    isProved = true;
  });
  // A server that skips the end of the exchange has not shown that it knows the password.
  connection.prependListener('authenticationOk', () => {
    if (method === METHODS.authenticationSASL && !isProved) [method, isBound] = ['none', false];
  });

  return {
    check() {
      const listed = settings.require_auth?.split(',') ?? [];
      const isAllowed = listed.every((one) => one.startsWith('!'))
        ? !listed.includes(`!${method}`)
        : listed.includes(method);
      if (!isAllowed)
        throw new AuthenticationRefused(`require_auth does not allow the server's method, ${method}`);
      if (settings.channel_binding === 'require' && !isBound)
        throw new AuthenticationRefused('channel binding is required, and the server does not offer it');
    },
  };
}
