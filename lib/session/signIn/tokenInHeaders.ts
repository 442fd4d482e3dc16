import { type Token, tokenFrom, tokenOfHeaders } from './token';

type ResponseHeaders = [name: string, value: string][];

const TOKEN_HEADER = /^authorization$|(^|[-_])(token|jwt)$|^x-(auth|session)(-id)?$/;
const OTHER_TOKEN = /refresh|[cx]srf|page|continuation|channel/;

/** The token in the header of this name, or else in the one that is named like a token. */
export function tokenInHeaders(headers: ResponseHeaders, named: string): Token | undefined {
  const isIt = (name: string): boolean =>
    named ? name === named.toLowerCase() : TOKEN_HEADER.test(name) && !OTHER_TOKEN.test(name);
  const [, value] = headers.find(([name, text]) => isIt(name) && text.trim() !== '') ?? [];
  return value === undefined ? undefined : tokenFrom(value, {});
}

/** All the cookies that an answer sets, as a session may be spread over several, such as one and its signature. */
export function tokenInCookies(setCookies: string[]): Token | undefined {
  const pairs = setCookies.map((cookie) => cookie.split(';')[0]?.trim() ?? '');
  const value = pairs.filter((pair) => /^[^=]+=./.test(pair)).join('; ');
  return value ? tokenOfHeaders([{ name: 'Cookie', value }]) : undefined;
}
