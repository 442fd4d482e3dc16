import type { Host } from '../hosts/host';
import { headersOf } from '../hosts/hostHeaders';
import { spellingsOf } from '../secrets/inUrls';
import { secretsOf } from '../signIn/secrets';
import { readHostVariables, secretValuesIn } from '../storage/hostVariables';
import { peekStanding } from '../storage/tokens';
import { credentialsIn } from '../transport/redact';

/** A shorter value is as likely to be part of a field's name, or of an ordinary word. */
const MIN_LENGTH = 8;

/** What to look for in anything that is kept: a host's credentials, tokens and secret variables, and `others`. */
export async function credentialsOf(host: Host, others: string[] = []): Promise<string[]> {
  const [variables, { token }] = await Promise.all([readHostVariables(host), peekStanding(host)]);
  const secrets = [
    ...secretValuesIn(variables).map(({ value }) => value),
    ...secretsOf(host.signIn),
    ...host.secretParameters.flatMap(spellingsOf),
    ...(token ? [token.value, token.refreshToken ?? ''] : []),
  ];
  return credentialsIn(headersOf(host), [...secrets, ...others]).filter(
    (credential) => credential.length >= MIN_LENGTH && !credential.includes('{{'),
  );
}
