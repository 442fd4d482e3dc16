import type { Failure, ResultError } from '@/lib/values/failure';
import { isObject, type Json } from '@/lib/values/json';

// These say that the caller is not known.
const CODE =
  /^(401|un_?authenticated|unauthori[sz]ed(exception)?|(auth_)?not_authenticated|authentication_(error|failed|required)|invalid[_-](jwt|token)|(jwt|token)_expired|expired_?token|expiredsignatureerror)$/i;
const MESSAGE =
  /unauthenticated|not (authenticated|(logged|signed) in)|must (be )?(logged|signed|log|sign) in|authentication (is )?required|^unauthori[sz]ed\W*$|(jwt|token|session|signature) ?(has |is )?(expired|invalid)|(invalid|expired) (access |auth )?(jwt|token)/i;
/** Tokens that an operation takes as an argument, and that have nothing to do with signing in. */
const OTHER_TOKEN = /(page|next|pagination|continuation|reset|invit\w+|verification|csrf)\W?token/i;
const FORBIDDEN_CODE =
  /^(403|forbidden|access[_-]denied|permission[_-]?(denied|error)|(auth_)?not_authori[sz]ed)$/i;
const FORBIDDEN_MESSAGE =
  /forbidden|(access|permission) denied|not (currently )?(authori[sz]ed|allowed to)|(not|n[’']t) have (the )?(permission|access)/i;
const CODE_KEY = /^(code|status|statusCode|errorType|classification)$/;

/** Whether a host's answer, or its failure, says that the token is missing, wrong or expired. */
export function isRefusal({ status, errors = [] }: Pick<Failure, 'status' | 'errors'>): boolean {
  return status === 401 || errors.some(saysUnauthenticated);
}

/** Whether it says that the caller may not do this. Vendure, Strapi and others say the same to a stranger. */
export function isForbidden({ status, errors = [] }: Pick<Failure, 'status' | 'errors'>): boolean {
  const says = (error: ResultError): boolean =>
    FORBIDDEN_MESSAGE.test(error.message) ||
    codesIn(error as unknown as Json, 3).some((code) => FORBIDDEN_CODE.test(code));
  return status === 403 || errors.some(says);
}

/** Whether another sign-in might have had another answer. */
export function isDenial(failure: Pick<Failure, 'status' | 'errors'>): boolean {
  return isRefusal(failure) || isForbidden(failure);
}

function saysUnauthenticated(error: ResultError): boolean {
  if (codesIn(error as unknown as Json, 3).some((code) => CODE.test(code))) return true;
  return MESSAGE.test(error.message) && !OTHER_TOKEN.test(error.message);
}

function codesIn(json: Json, depth: number): string[] {
  if (depth === 0 || !isObject(json)) return [];
  return Object.entries(json).flatMap(([key, member]) =>
    CODE_KEY.test(key) && !isObject(member) ? String(member) : codesIn(member, depth - 1),
  );
}

/** Whether a sign-in failed before anything judged its credentials, so that another try can lock no account. */
export function isPassing({ kind, status = 0 }: Failure): boolean {
  return kind === 'network error' || (status >= 502 && status <= 504);
}
