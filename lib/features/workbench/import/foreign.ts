import type { OAuthSignIn } from '@/lib/session/signIn/settings';
import { type Header, headerProblem } from '@/lib/transport/headers';
import { stringifyExact } from '@/lib/values/exactJson';
import { digitsOf, isNumber, isObject, type Json, type JsonObject, objectsIn } from '@/lib/values/json';
import { parseJson, plainJson } from '@/lib/values/jsonText';
import type { Query } from '../query';

// Another client's collections, in one form. Each reader only says what its file holds, and judges none of it.

export interface ForeignVariable {
  name: string;
  value: string;
  secret: boolean;
}

export interface Environment {
  name: string;
  variables: ForeignVariable[];
}

export type Auth =
  | { type: 'none' }
  | { type: 'header'; name: string; value: string }
  | { type: 'basic'; username: string; password: string }
  | OAuthSignIn
  | { type: 'other'; name: string };

export type ForeignRequest = Pick<Query, 'document' | 'variables'> &
  Partial<Pick<Query, 'protocol' | 'payload'>> & {
    url: string;
    subscriptionUrl?: string;
    operationName?: string;
  };

/** A collection, a folder or a request. What it does not set, it takes from the one around it. */
export interface Item {
  name: string;
  notes: string;
  headers: Json | undefined;
  auth: Auth | undefined;
  variables: ForeignVariable[];
  /** What it has that cannot be carried over. */
  losses: (string | false)[];
  /** Null for a request that is not GraphQL. */
  content: Item[] | ForeignRequest | null;
}

export interface Foreign {
  items: Item[];
  environments: Environment[];
}

export const SCRIPTS = 'Scripts were left out';

export function textIn(json: Json | undefined): string {
  if (isNumber(json)) return digitsOf(json);
  return typeof json === 'string' || typeof json === 'boolean' ? String(json) : '';
}

export function objectIn(json: Json | undefined): JsonObject {
  return isObject(json) ? json : {};
}

/** YAML is read with every value as text, so that no number is rounded. */
export function isTrue(json: Json | undefined): boolean {
  return textIn(json) === 'true';
}

export function isSwitchedOff({ disabled, enabled }: JsonObject): boolean {
  return isTrue(disabled) || textIn(enabled) === 'false';
}

/** The rows of a table of names and values that are switched on. */
export function pairsIn(json: Json | undefined): (Header & { row: JsonObject })[] {
  return objectsIn(json)
    .filter((row) => !isSwitchedOff(row))
    .map((row) => ({ name: textIn(row.key ?? row.name).trim(), value: valueIn(row.value), row }))
    .filter(({ name }) => name !== '');
}

export function valueIn(json: Json | undefined): string {
  return isObject(json) || Array.isArray(json) ? stringifyExact(json) : textIn(json);
}

/** Without those that each request sets for itself, such as Content-Type. */
export function headersIn(json: Json | undefined): Header[] {
  return pairsIn(json)
    .filter(({ name }) => !headerProblem({ name, value: '' }))
    .map(({ name, value }) => ({ name, value }));
}

export function variablesIn(json: Json | undefined): ForeignVariable[] {
  return pairsIn(json).map(({ name, value, row }) => ({
    name,
    value,
    secret: row.type === 'secret' || isTrue(row.secret),
  }));
}

export function inOrderOf<T>(items: T[], placeOf: (item: T) => Json | undefined): T[] {
  const numberOf = (item: T): number => Number(textIn(placeOf(item))) || 0;
  return items.toSorted((a, b) => numberOf(a) - numberOf(b));
}

export function bearer(token: Json | undefined, prefix: Json | undefined = ''): Auth {
  return { type: 'header', name: 'Authorization', value: `${textIn(prefix) || 'Bearer'} ${textIn(token)}` };
}

export function basic({ username, password }: JsonObject): Auth {
  return { type: 'basic', username: textIn(username), password: textIn(password) };
}

export function apiKey({ key, value }: JsonObject, place: Json | undefined): Auth {
  return /query|cookie/i.test(textIn(place))
    ? { type: 'other', name: 'an API key outside the headers' }
    : { type: 'header', name: textIn(key), value: textIn(value) };
}

type OAuthTexts = Record<
  'authorizationUrl' | 'tokenUrl' | 'clientId' | 'clientSecret' | 'scope' | 'audience',
  Json | undefined
>;

export function oauth(grant: Json | undefined, inBody: boolean, texts: OAuthTexts): Auth {
  const isCode = /^(authorization_code.*)?$/.test(textIn(grant));
  if (!isCode && grant !== 'client_credentials')
    return { type: 'other', name: `the OAuth grant ${textIn(grant)}` };
  const settings = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, textIn(text)]));
  return {
    ...(settings as Record<keyof OAuthTexts, string>),
    type: 'oauth',
    grant: isCode ? 'authorization code' : 'client credentials',
    secretIn: inBody ? 'body' : 'header',
  };
}

/** Empty for an empty object, which is what clients write where there is nothing. */
export function jsonTextIn(json: Json | undefined): string {
  const text = isObject(json) ? stringifyExact(json, 2) : textIn(json);
  return /^(\{\s*\}|null)?$/.test(text.trim()) ? '' : text;
}

const BARE = '\u0000';
const STRING_OR_TEMPLATE = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\{[^{}"]+\}\}/g;

/** The operation in a body of JSON, which may have `{{names}}` where its values go. */
export function requestInBody(url: string, body: string): ForeignRequest | null {
  const quoted = plainJson(body).replace(STRING_OR_TEMPLATE, (token) =>
    token.startsWith('"') ? token : JSON.stringify(BARE + token),
  );
  const { query, variables, operationName } = objectIn(parseJson(quoted).value as Json);
  if (typeof query !== 'string' || !query.includes('{')) return null;
  const text = jsonTextIn(variables)
    .replace(/"\\u0000(\{\{[^"]+\}\})"/g, '$1')
    .replace(BARE, '');
  return { url, document: query, variables: text, operationName: textIn(operationName) || undefined };
}

/** The operation in a GET request's parameters. */
export function requestInParameters(url: string, parameters: Json | undefined): ForeignRequest | null {
  const [address = '', search = ''] = url.split(/\?(.*)/s);
  const given = {
    ...Object.fromEntries(new URLSearchParams(search)),
    ...Object.fromEntries(pairsIn(parameters).map(({ name, value }) => [name, value])),
  };
  const { query = '', variables, operationName } = given;
  return /^\s*(query\b|\{(?!\{))/.test(query)
    ? { url: address, document: query, variables: jsonTextIn(variables), operationName }
    : null;
}
