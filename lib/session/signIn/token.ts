import type { BuiltOperation } from '@/lib/operations/execute';
import { type Header, headerValueProblem } from '@/lib/transport/headers';
import { Failed } from '@/lib/values/failure';
import { digitsOf, isNumber, isObject, type Json, type JsonObject } from '@/lib/values/json';
import { parseJson } from '@/lib/values/jsonText';

export interface Token {
  value: string;
  obtainedAt: number;
  /** Null if the server did not say. It is then used until it is refused. */
  expiresAt: number | null;
  refreshToken: string | null;
  /** What carries it, where the sign-in's settings do not say: its cookies, or the headers of a followed tab. */
  headers?: Header[];
  proof?: Proof;
}

/** A query that the host answers only to someone who is signed in. */
export interface Proof extends BuiltOperation {
  /** Its root field, to name it by. */
  field: string;
}

/** A token is renewed this long before its end, or a tenth of its life if that is less. */
const MARGIN_MS = 30_000;
/** As seconds this is the year 5138, and as milliseconds 1973. */
const SMALLEST_EPOCH_MS = 1e11;

/** `beside` is the object that held the token, which may say when it expires. */
export function tokenFrom(given: string, beside: JsonObject, now: number = Date.now()): Token {
  const value = given.trim().replace(/^bearer\s+/i, '');
  if (headerValueProblem(value)) {
    throw new Failed({ kind: 'refused', message: 'The token holds characters that a header cannot carry.' });
  }
  // An end in the past means that the clocks differ. Believing it would sign in before every request.
  const ends = [statedEnd(beside, now), jwtEnd(value, now)].find((end) => end > now && Number.isFinite(end));
  return { value, obtainedAt: now, expiresAt: ends ?? null, refreshToken: null };
}

/** A token that is the headers themselves. It lasts until it is refused. */
export function tokenOfHeaders(headers: Header[], obtainedAt: number = Date.now()): Token {
  const value = headers.map((header) => header.value).join('\n');
  return { value, headers, obtainedAt, expiresAt: null, refreshToken: null };
}

export function isDue({ obtainedAt, expiresAt }: Token, now: number = Date.now()): boolean {
  return expiresAt !== null && now >= expiresAt - Math.min(MARGIN_MS, (expiresAt - obtainedAt) / 10);
}

/** NaN where there is none. */
function statedEnd(beside: JsonObject, now: number): number {
  const seconds = numberIn(beside.expires_in ?? beside.expiresIn);
  if (!Number.isNaN(seconds)) return now + seconds * 1000;

  const moment = beside.expires_at ?? beside.expiresAt ?? beside.exp;
  const epoch = numberIn(moment);
  if (Number.isNaN(epoch)) return typeof moment === 'string' ? Date.parse(moment) : Number.NaN;
  return epoch < SMALLEST_EPOCH_MS ? epoch * 1000 : epoch;
}

/** Counted from when it was issued where it says so, as that holds whatever this machine's clock shows. */
function jwtEnd(value: string, now: number): number {
  const { exp, iat } = claimsOf(value);
  return iat === undefined ? numberIn(exp) * 1000 : now + (numberIn(exp) - numberIn(iat)) * 1000;
}

function claimsOf(value: string): JsonObject {
  try {
    const { value: claims } = parseJson(
      atob((value.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/')),
    );
    return isObject(claims) ? (claims as JsonObject) : {};
  } catch {
    return {};
  }
}

function numberIn(json: Json | undefined): number {
  if (isNumber(json)) return Number(digitsOf(json));
  return typeof json === 'string' && json !== '' ? Number(json) : Number.NaN;
}
