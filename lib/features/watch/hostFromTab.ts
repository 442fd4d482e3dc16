import { automaticNameOf, type Host, type Marks, newHost, strictestMarks } from '@/lib/session/host/host';
import { type Token, tokenOfHeaders } from '@/lib/session/signIn/token';
import { type Header, headerProblem, isForbiddenToFetch, mergeHeaders } from '@/lib/transport/headers';
import { isCredential } from '@/lib/values/secrets/redact';
import type { WatchedApi, WatchedOperation } from './operation';

/** Headers that belong to one request, or to the app's client library. */
const NOT_TAKEN =
  /^(accept|apollographql-client-.+|apollo-require-preflight|x-apollo-operation-.+|x-operation-name|idempotency-key|trace(parent|state)|baggage|sentry-trace|newrelic|b3|x-(b3|datadog)-.+|(x-)?(request|correlation|trace)-id|x-amzn-trace-id)$/;

/** What connecting would take from a tab. A credential's value is never shown. */
export interface Offer extends WatchedApi {
  headers: { name: string; value: string | null }[];
  /** The names of the credentials in its address. */
  secretParameters: string[];
  withCookies: boolean;
}

/** What the user took of an offer. */
export interface Acceptance extends WatchedApi, Marks {
  headerNames: string[];
  follows: boolean;
  cookies: boolean;
}

/** The request to go by: the newest that was accepted, and over HTTP if any was. */
export function exampleAmong(newestFirst: WatchedOperation[]): WatchedOperation | undefined {
  const accepted = newestFirst.filter(({ isAccepted }) => isAccepted);
  return accepted.find(isOverHttp) ?? newestFirst.find(isOverHttp) ?? newestFirst[0];
}

export function offerOf(example: WatchedOperation): Offer {
  const { origin, endpoint, withCookies, secretParameters } = example;
  const headers = takeableHeaders(example).map(({ name, value }) => ({
    name,
    value: isCredential(name, value) ? null : value,
  }));
  return {
    origin,
    endpoint,
    withCookies,
    headers,
    secretParameters: secretParameters.map(({ name }) => name),
  };
}

/** Only credentials are followed. A header that picks a tenant, say, must not change under an open form. */
export function hostFromTab(example: WatchedOperation, accepted: Acceptance, others: Host[]): Host {
  const { origin, endpoint, secretParameters } = example;
  const taken = takeableHeaders(example).filter(({ name }) => accepted.headerNames.includes(name));
  const followed = accepted.follows ? taken.filter(({ name, value }) => isCredential(name, value)) : [];
  const twins = others.filter((other) => other.endpoint === endpoint);
  return {
    ...newHost(),
    // A second host for an endpoint is no way around the marks of the first.
    ...strictestMarks([accepted, ...twins]),
    name: automaticNameOf(endpoint) + (twins.length > 0 ? ` (as ${new URL(origin).host})` : ''),
    endpoint,
    secretParameters,
    cookies: accepted.cookies,
    headers: taken.filter((header) => !followed.includes(header)),
    signIn:
      followed.length > 0
        ? { type: 'tab', origin, headerNames: followed.map(({ name }) => name) }
        : { type: 'none' },
  };
}

/** The token that an operation carried, if `host` follows its site's sign-in and is its very endpoint. */
export function tokenFor({ signIn, endpoint }: Host, operation: WatchedOperation): Token | undefined {
  if (signIn.type !== 'tab' || signIn.origin !== operation.origin || endpoint !== operation.endpoint)
    return undefined;
  const headers = takeableHeaders(operation).filter(({ name }) => signIn.headerNames.includes(name));
  return headers.length === signIn.headerNames.length
    ? tokenOfHeaders(headers, operation.startedAt)
    : undefined;
}

/** A socket keeps the credentials that it opened with, so its later operations say nothing of the present ones. */
export function renewsToken(operation: WatchedOperation): boolean {
  return operation.isAccepted && isOverHttp(operation);
}

function isOverHttp({ transport }: WatchedOperation): boolean {
  return transport !== 'WebSocket';
}

/** No page can send a header that `fetch` forbids, so a report of one is false. */
function takeableHeaders({ headers }: WatchedOperation): Header[] {
  return Object.entries(mergeHeaders(headers))
    .map(([name, value]) => ({ name, value }))
    .filter((header) => header.value !== '' && !NOT_TAKEN.test(header.name))
    .filter((header) => !isForbiddenToFetch(header.name) && !headerProblem(header))
    .sort((a, b) => a.name.localeCompare(b.name));
}
