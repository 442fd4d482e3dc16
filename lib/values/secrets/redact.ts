import { mapMembers, type Value } from '../json';

export const MASK = '••••';
const SECRET_NAME = /auth|token|key|secret|cookie|session|pass|pwd|credential|signature|jwt/;
/** A value this long is taken for a secret whatever its header is called. */
const SECRET_LENGTH = 20;
/** Masking anything shorter would garble ordinary words. */
export const MIN_SECRET_LENGTH = 4;
/** Headers that are often long and never secret. */
const PLAIN_NAME = /^(accept(-.+)?|origin|user-agent|.+-id)$/;

export function isCredential(name: string, value: string): boolean {
  const key = name.toLowerCase();
  return SECRET_NAME.test(key) || (value.length >= SECRET_LENGTH && !PLAIN_NAME.test(key));
}

/** Every spelling in which a server might echo the credentials in `headers`, or `others`, longest first. */
export function credentialsIn(
  headers: Record<string, string>,
  others: string[] = [],
  minLength = MIN_SECRET_LENGTH,
): string[] {
  const spellings = Object.entries(headers)
    .filter(([name, value]) => isCredential(name, value))
    .flatMap(([name, value]) => [value, ...(name === 'cookie' ? cookieValues(value) : schemeValues(value))])
    .concat(others)
    .flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)]);
  return longestFirst(spellings.filter((secret) => secret.length >= minLength));
}

/** A copy of plain data with `credentials` masked in every string. */
export function redact<T>(value: T, credentials: string[], inTheirPlace = MASK): T {
  const ordered = longestFirst(credentials);
  const mask = (item: Value): Value =>
    typeof item === 'string'
      ? ordered.reduce((text, one) => text.replaceAll(one, inTheirPlace), item)
      : mapMembers(item, mask);
  return credentials.length === 0 ? value : (mask(value as Value) as T);
}

/** Masking a shorter one first would leave the rest of a longer one that holds it. */
function longestFirst(credentials: string[]): string[] {
  return [...new Set(credentials)].sort((a, b) => b.length - a.length);
}

function cookieValues(header: string): string[] {
  return header.split(';').map((pair) => pair.slice(pair.indexOf('=') + 1).trim());
}

function schemeValues(header: string): string[] {
  const [, scheme, token] = /^(\w+) +(\S+)$/.exec(header) ?? [];
  if (!scheme || !token) return [];
  return scheme.toLowerCase() === 'basic' ? [token, ...secretsInBasic(token)] : [token];
}

/** The password, and the user name too where that is the key itself. */
function secretsInBasic(base64: string): string[] {
  try {
    const pair = new TextDecoder().decode(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)));
    const [username = '', password = ''] = pair.split(/:(.*)/s);
    const isKey = password === '' || (username.length >= SECRET_LENGTH && !username.includes('@'));
    return isKey ? [username, password] : [password];
  } catch {
    return [];
  }
}
