import { replaceSecretParameters, secretsInUrl } from '@/lib/values/secrets/inUrls';
import { STRING_LITERAL } from '@/lib/values/stringLiteral';
import type { SignIn, TokenSignIn } from './settings';

const STRING = new RegExp(STRING_LITERAL, 'g');
const IDENTITY =
  /^(e_?mail(_?address)?|user(_?name)?|login|identifier|identity|account|tenant|org(ani[sz]ation)?|workspace|domain|realm|remember(_?me)?)$/i;

/** True for a variable that says who signs in and proves nothing, so it can be shown. */
export function isIdentity(name: string): boolean {
  return IDENTITY.test(name);
}

export function blanked(signIn: TokenSignIn): TokenSignIn {
  if (signIn.type === 'oauth') {
    const tokenUrl = replaceSecretParameters(signIn.tokenUrl, () => '');
    const authorizationUrl = replaceSecretParameters(signIn.authorizationUrl, () => '');
    return { ...signIn, tokenUrl, authorizationUrl, clientSecret: '' };
  }
  return {
    ...signIn,
    // A password may have been written into the operation itself.
    document: signIn.document.replace(STRING, '""'),
    variables: Object.fromEntries(Object.keys(signIn.variables).map((name) => [name, ''])),
  };
}

/** What no error text may show of a sign-in, besides the header that it sets. */
export function secretsOf(signIn: SignIn): string[] {
  if (signIn.type === 'oauth') return [signIn.clientSecret, ...secretsInUrl(signIn.tokenUrl)];
  if (signIn.type !== 'operation') return [];
  const { document, variables } = signIn;
  const values = Object.entries(variables).flatMap(([name, value]) => (isIdentity(name) ? [] : value));
  return [...values, ...[document, ...values].flatMap(stringValuesIn)];
}

function stringValuesIn(text: string): string[] {
  return [...text.matchAll(STRING)]
    .filter((found) => !/^\s*:/.test(text.slice(found.index + found[0].length)))
    .filter((found) => !isIdentity(nameBefore(text, found.index)))
    .map(([literal]) => literal.replace(/^"+|"+$/g, ''));
}

/** The argument or the JSON key that the value at `index` stands under. */
function nameBefore(text: string, index: number): string {
  return /(\w+)"?\s*:\s*$/.exec(text.slice(Math.max(0, index - 100), index))?.[1] ?? '';
}
