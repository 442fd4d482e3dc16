import { spellingsOf } from '@/lib/values/secrets/inUrls';
import { credentialsIn, isCredential } from '@/lib/values/secrets/redact';
import type { Host } from '../host/host';
import { headersOf } from '../host/hostHeaders';
import { secretsOf } from '../signIn/secrets';
import type { Store } from '../store/Store';

/** A shorter value is as likely to be part of a field's name, or of an ordinary word. */
const MIN_LENGTH = 8;
/** What a switch or a version holds, even under a secret's name. */
const SETTING = /^(true|false|null|\d{1,3})$/;

type SecretStore = Pick<Store, 'secretVariables' | 'tokens'>;

/** A host's credentials, tokens and secret variables, and `others`, however short. `hiderOf` can look for these. */
export async function allCredentialsOf(
  store: SecretStore,
  host: Host,
  others: string[] = [],
): Promise<string[]> {
  const [variables, { token }] = await Promise.all([store.secretVariables(host), store.tokens.peek(host)]);
  const secrets = [
    ...variables,
    ...secretsOf(host.signIn),
    ...host.secretParameters.flatMap(spellingsOf),
    ...(token ? [token.value, token.refreshToken ?? ''] : []),
  ];
  const { cookie = '', ...headers } = headersOf(host, token ?? undefined);
  return credentialsIn({ ...headers, cookie: withoutPreferences(cookie) }, [...secrets, ...others], 1).filter(
    (credential) => !SETTING.test(credential) && !credential.includes('{{'),
  );
}

/** Those that are long enough to be masked wherever they occur in a record's values. */
export async function credentialsOf(
  store: SecretStore,
  host: Host,
  others: string[] = [],
): Promise<string[]> {
  return (await allCredentialsOf(store, host, others)).filter(({ length }) => length >= MIN_LENGTH);
}

/** A copied Cookie header also holds the likes of `theme=dark`. */
function withoutPreferences(header: string): string {
  const cookies = header.split(';');
  const isSecret = (cookie: string): boolean => {
    const [name = '', value = ''] = cookie.trim().split(/=(.*)/s);
    return value.length >= MIN_LENGTH || isCredential(name, value) || /sid$|sess/i.test(name);
  };
  return cookies.length === 1 ? header : cookies.filter(isSecret).join(';');
}
