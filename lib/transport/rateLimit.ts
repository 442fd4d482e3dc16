import { readPath } from '@/lib/model/places';
import type { Failure, ResultError } from '@/lib/values/failure';
import { Failed, failureOf, graphqlFailure } from '@/lib/values/failure';
import type { Json } from '@/lib/values/json';
import { digitsOf, isNumber, isObject, memberOf } from '@/lib/values/json';
import type { Answer } from './types';

const CODE =
  /^(throttled|throttling(exception)?|rate_?limit(ed|_?exceeded|_reached)?|too_?many_?requests|requests_exceeded|429)$/i;
const MESSAGE =
  /^throttled\b|too many requests|rate.?limit(ed\b| (\w+ ){0,3}(exceeded|reached|hit))|exceeded (\w+ ){0,2}rate.?limit/i;
const RESET_HEADER = /^(x-)?rate-?limit-reset$/;
const REMAINING_HEADER = /^(x-)?rate-?limit-remaining$/;
/** No wait is this many seconds long, so a larger number is a time. */
const EPOCH_SECONDS = 1e9;

/** Whether the host refused a request for its rate, which says that nothing was carried out. */
export function isRateLimited(error: unknown): boolean {
  const { status = 0, headers = [], errors = [], throttled } = failureOf(error);
  if (status === 429 || throttled) return true;
  const asksToWait = headers.some(
    ([name, value]) => name === 'retry-after' || (REMAINING_HEADER.test(name) && value === '0'),
  );
  return (status === 403 && asksToWait) || (status >= 400 && status < 500 && errors.some(saysThrottled));
}

/** Throws if an answer with a status of success is a refusal for the rate. */
export function throwIfThrottled({ result, headers }: Pick<Answer, 'result'> & Partial<Answer>): void {
  const { errors = [], extensions } = result;
  if (!errors.some(saysThrottled)) return;
  const waitMs = errors.map(waitIn).find((wait) => wait !== undefined) ?? refillTimeOf(extensions?.cost);
  throw new Failed({ ...graphqlFailure(errors), headers, throttled: { waitMs } });
}

/** The same for a mutation at `path`. An error from inside it may be that of a service which it called halfway. */
export function throwIfWriteThrottled(
  answer: Pick<Answer, 'result'> & Partial<Answer>,
  path: string[],
): void {
  const { data, errors = [] } = answer.result;
  const isRefusal = (error: ResultError): boolean =>
    error.path ? error.path.length <= path.length && hasThrottleCode(error) : saysThrottled(error);
  if (errors.every(isRefusal) && (readPath(data, path) ?? null) === null) throwIfThrottled(answer);
}

/** How long the host asks to wait, if it says. */
export function waitAskedBy({ headers = [], throttled }: Failure): number | undefined {
  const [, value = ''] =
    headers.find(([name]) => name === 'retry-after') ??
    headers.find(([name]) => RESET_HEADER.test(name)) ??
    [];
  const seconds = /^\d+(\.\d+)?$/.test(value) ? Number(value) : undefined;
  const wait =
    seconds === undefined
      ? Date.parse(value) - Date.now()
      : seconds < EPOCH_SECONDS
        ? seconds * 1000
        : epochMs(seconds) - Date.now();
  return throttled?.waitMs ?? (Number.isNaN(wait) ? undefined : Math.max(0, wait));
}

/** Most hosts count in seconds, and some in milliseconds. */
function epochMs(count: number): number {
  return count < EPOCH_SECONDS * 1000 ? count * 1000 : count;
}

function saysThrottled(error: ResultError): boolean {
  return hasThrottleCode(error) || MESSAGE.test(error.message);
}

/** GitHub puts its code in `type`, and AppSync in `errorType`. graphql-rate-limit has only its own sentence. */
function hasThrottleCode({ extensions = {}, message, ...others }: ResultError): boolean {
  const codes = [extensions.code, extensions.status, memberOf(others, 'type'), memberOf(others, 'errorType')];
  return codes.some((code) => CODE.test(String(code))) || /trying to access '\w+' too often/.test(message);
}

function waitIn({ extensions = {} }: ResultError): number | undefined {
  const seconds = numberIn(extensions.retryAfter ?? extensions.retry_after);
  return numberIn(extensions.retryAfterMs) ?? (seconds === undefined ? undefined : seconds * 1000);
}

/** Shopify tells how many points a query costs, how many are left, and how many come back each second. */
function refillTimeOf(cost: Json | undefined): number | undefined {
  if (!isObject(cost) || !isObject(cost.throttleStatus)) return undefined;
  const { currentlyAvailable, restoreRate } = cost.throttleStatus;
  const [needed, left, rate] = [cost.requestedQueryCost, currentlyAvailable, restoreRate].map(numberIn);
  return needed && rate ? Math.max(0, ((needed - (left ?? 0)) / rate) * 1000) : undefined;
}

function numberIn(value: Json | undefined): number | undefined {
  return isNumber(value) ? Number(digitsOf(value)) : undefined;
}
