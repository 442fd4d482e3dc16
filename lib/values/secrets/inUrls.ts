/** A parameter of a URL's query, spelled as it stands there. A bare token has no name. */
export interface UrlParameter {
  name: string;
  value: string;
}

/** Tried on a name in lower case, without its separators. */
const SECRET_NAME =
  /(token|secret|password|passwd|passphrase|passcode|pwd|key|auth|authorization|signature|credentials?|jwt|session|sessionid|sessid|hmac)\d?$|^((access|auth|api)?code|pass|pw|pin|otp|sig|sid|appid|bearer|ticket|hash)$/;
/** A value this long is taken for a secret under any name, as a header's is. */
const SECRET_LENGTH = 20;
/** Long values that say where a request goes. They must stay in the endpoint, to tell it from another. */
const PLACE_NAME =
  /(id|url|uri|name|path|route|version|project|tenant|env|environment|workspace|database|branch)$|^(query|variables|extensions|resource|audience|scope)$/;

/** Only the words around it tell a key in a path from an id: `/key/…`, or The Graph's `/api/…/subgraphs`. */
const KEY_IN_PATH =
  /(?<=^[^?#]*\/(?:api[-_]?key|key|token)\/)[\w-]{20,}(?![^/?#])|(?<=^[^?#]*\/api\/)[\da-f]{32}(?=\/(?:subgraphs|deployments)\/)/i;
/** What such a key is called, and what holds its place in the endpoint. */
const PATH_KEY = ':key';

/** A URL, or a path, without its credentials, and those. The rest is kept to the letter. */
export function splitSecretParameters(url: string): [url: string, secrets: UrlParameter[]] {
  const secrets: UrlParameter[] = [];
  const rest = replaceSecretParameters(url, (secret) => void secrets.push(secret));
  return [rest, secrets];
}

export function withoutSecretParameters(url: string): string {
  return splitSecretParameters(url)[0];
}

/** Gives each credential in a URL the value that `replace` gives, or leaves it out for none. */
export function replaceSecretParameters(
  original: string,
  replace: (secret: UrlParameter) => string | undefined,
): string {
  const url = original.replace(KEY_IN_PATH, (value) => replace({ name: PATH_KEY, value }) || PATH_KEY);
  const [, start, query, fragment = ''] = /^([^?#]*)\?([^#]+)(#.*)?$/s.exec(url) ?? [];
  if (query === undefined) return url;
  const pairs = query.split('&').flatMap((pair) => {
    const parameter = parameterOf(pair);
    if (!isSecret(parameter)) return pair;
    const value = replace(parameter);
    return value === undefined ? [] : pairOf({ ...parameter, value });
  });
  return `${start}${pairs.length > 0 ? `?${pairs.join('&')}` : ''}${fragment}`;
}

/** `url`, which has no fragment, with those of `parameters` that it lacks. */
export function withSecretParameters(endpoint: string, parameters: UrlParameter[]): string {
  const key = parameters.find(({ name }) => name === PATH_KEY)?.value;
  const url = key
    ? endpoint.replace(`/${PATH_KEY}`, () => `/${key.replace(/[/?# ]/g, encodeURIComponent)}`)
    : endpoint;
  const own = new URL(url).searchParams;
  const pairs = parameters
    .filter(({ name }) => name !== PATH_KEY && !own.has(percentDecoded(name)))
    .map(({ name, value }) => pairOf({ name, value: value.replace(/[&# ]/g, encodeURIComponent) }));
  return pairs.length === 0 ? url : `${url}${url.includes('?') ? '&' : '?'}${pairs.join('&')}`;
}

/** The ways that a parameter's value may be quoted. With its name, even a very short one is unmistakable. */
export function spellingsOf({ name, value }: UrlParameter): string[] {
  const values = [value, percentDecoded(value), percentDecoded(value.replaceAll('+', ' '))];
  return value === '' ? [] : [...values, ...(value.length < 4 ? [pairOf({ name, value })] : [])];
}

export function secretsInUrl(url: string): string[] {
  return splitSecretParameters(url)[1].flatMap(spellingsOf);
}

function isSecret({ name, value }: UrlParameter): boolean {
  const word = percentDecoded(name)
    .replace(/[^a-z\d]/gi, '')
    .toLowerCase();
  if (value === '') return false;
  return SECRET_NAME.test(word) || (value.length >= SECRET_LENGTH && !PLACE_NAME.test(word));
}

function parameterOf(pair: string): UrlParameter {
  // The padding of a bare token in base64 starts no value.
  const isBare = /^[^=]{20,}={1,2}$/.test(pair);
  const equals = isBare ? -1 : pair.indexOf('=');
  return { name: pair.slice(0, Math.max(equals, 0)), value: pair.slice(equals + 1) };
}

function pairOf({ name, value }: UrlParameter): string {
  return name === '' ? value : `${name}=${value}`;
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
