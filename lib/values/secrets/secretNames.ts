import { folded, wordsOf } from '../words';

const SECRET_NAME =
  /(password|passwd|passphrase|secret|token|apikey|privatekey|secretkey|accesskey|credentials?)(hash|digest|confirmation)?$|^(hash|salt|otp|pin|jwt)$/;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(folded(name)) && !/^(next|page|has|is)$/.test(wordsOf(name)[0] ?? '');
}
