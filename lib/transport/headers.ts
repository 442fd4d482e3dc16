export interface Header {
  name: string;
  value: string;
}

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

/** Headers that describe the connection or the body, which only the HTTP stack can get right. */
const MANAGED =
  /^(host|connection|keep-alive|upgrade|te|trailer|transfer-encoding|expect|accept-encoding|content-length|content-type|set-cookie|proxy-.*)$/i;

/** Headers that a browser's `fetch` drops without a word. */
const FORBIDDEN_TO_FETCH =
  /^(cookie2?|origin|referer|user-agent|dnt|date|via|accept-charset|access-control-request-.*|sec-.*|x-(http-)?method(-override)?)$/i;

export function isForbiddenToFetch(name: string): boolean {
  return FORBIDDEN_TO_FETCH.test(name);
}

/** Why a header cannot be sent, or undefined if it can. The value may be a secret, so it is never quoted. */
export function headerProblem({ name, value }: Header): string | undefined {
  if (name === '') return 'Give this header a name.';
  if (!TOKEN.test(name)) return 'A header’s name holds only letters, digits and marks such as - and _.';
  if (MANAGED.test(name)) return `${name} is set for each request as it is sent, and cannot be changed.`;
  return headerValueProblem(value);
}

export function headerValueProblem(value: string): string | undefined {
  if (/[\r\n]/.test(value)) return 'A header cannot hold a line break.';
  if (/[^\t\x20-\x7e]/.test(value)) {
    return 'A header can hold only plain ASCII. Look for a curly quote, an accent or a “…” left by copying.';
  }
  return undefined;
}

/** Headers by lower-case name. Repeated ones are joined as HTTP joins them, so that none is lost. */
export function mergeHeaders(headers: Header[]): Record<string, string> {
  const merged = new Map<string, string>();
  for (const { name, value } of headers) {
    const key = name.toLowerCase();
    const earlier = merged.get(key);
    merged.set(key, earlier === undefined ? value : `${earlier}${key === 'cookie' ? '; ' : ', '}${value}`);
  }
  return Object.fromEntries(merged);
}

export function basicAuthorization(username: string, password: string): string {
  return `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`${username}:${password}`)))}`;
}

/** `later`, after those of `earlier` whose names it does not have in any letter case. */
export function laidOver<T extends { name: string }>(earlier: T[], later: T[]): T[] {
  const names = new Set(later.map(({ name }) => name.toLowerCase()));
  return [...earlier.filter(({ name }) => !names.has(name.toLowerCase())), ...later];
}
