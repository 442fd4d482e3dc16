import { readHostVariables, secretValuesIn } from '@/lib/extension/storage/hostVariables';
import { peekStanding } from '@/lib/extension/storage/tokens';
import { spellingsOf } from '@/lib/values/secrets/inUrls';
import { credentialsIn, isCredential } from '@/lib/values/secrets/redact';
import { secretsOf } from '../signIn/secrets';
import type { Host } from './host';
import { headersOf } from './hostHeaders';

/** A shorter value is as likely to be part of a field's name, or of an ordinary word. */
const MIN_LENGTH = 8;
/** What a switch or a version holds, even under a secret's name. */
const SETTING = /^(true|false|null|\d{1,3})$/;

/** A host's credentials, tokens and secret variables, and `others`, however short. `hiderOf` can look for these. */
export async function allCredentialsOf(host: Host, others: string[] = []): Promise<string[]> {
  const [variables, { token }] = await Promise.all([readHostVariables(host), peekStanding(host)]);
  const secrets = [
    ...secretValuesIn(variables).map(({ value }) => value),
    ...secretsOf(host.signIn),
    ...host.secretParameters.flatMap(spellingsOf),
    ...(token ? [token.value, token.refreshToken ?? ''] : []),
  ];
  const { cookie = '', ...headers } = headersOf(host);
  return credentialsIn({ ...headers, cookie: withoutPreferences(cookie) }, [...secrets, ...others], 1).filter(
    (credential) => !SETTING.test(credential) && !credential.includes('{{'),
  );
}

/** Those that are long enough to be masked wherever they occur in a record's values. */
export async function credentialsOf(host: Host, others: string[] = []): Promise<string[]> {
  return (await allCredentialsOf(host, others)).filter(({ length }) => length >= MIN_LENGTH);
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
