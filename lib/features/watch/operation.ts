import type { ChosenOperation } from '@/lib/transport/chooseOperation';
import type { Header } from '@/lib/transport/headers';
import type { UrlParameter } from '@/lib/values/secrets/inUrls';
import type { SeenRequest } from './report';

/** An answer that takes this long is marked as slow. */
export const SLOW_MS = 1000;

/** An API as one site uses it. */
export interface WatchedApi {
  /** Of the page, as the browser says. */
  origin: string;
  /** With no credential in it, and http(s) even for a socket. */
  endpoint: string;
}

/** What a list shows of an operation. */
export interface OperationSummary extends WatchedApi, Pick<SeenRequest, 'transport' | 'method'> {
  id: string;
  name: string;
  /** Null for a persisted one whose text was never seen. */
  kind: ChosenOperation['type'] | null;
  startedAt: number;
  /** Until its first message. */
  durationMs: number | null;
  status: number | null;
  bytes: number;
  state: 'waiting' | 'open' | 'done' | 'cut off';
  errorCount: number;
}

export interface OperationDetails extends OperationSummary {
  document: string | null;
  operationName?: string;
  /** JSON text, with stand-ins for files. */
  variables: string;
  /** What names a persisted operation, as the JSON text of the members that its request had. */
  persisted: string | null;
  /** How many operations its request carried, and which of them it is. */
  batch: { index: number; size: number } | null;
  /** The JSON text of its answer, or of the latest events or parts of one. */
  messages: string[];
  /** How many more were too long, or too old, to keep. */
  omitted: number;
}

/** This holds the page's credentials, so it stays in the worker. */
export interface WatchedOperation extends OperationDetails, Pick<SeenRequest, 'withCookies'> {
  tabId: number;
  requestId: string;
  headers: Header[];
  secretParameters: UrlParameter[];
  /** The host answered it without turning its credentials down. */
  isAccepted: boolean;
}

export interface ListedOperation extends OperationSummary {
  /** How many in the log have its text and variables. */
  times: number;
}

export function isSameApi(a: WatchedApi, b: WatchedApi): boolean {
  return a.origin === b.origin && a.endpoint === b.endpoint;
}

export function hasFailed({ errorCount, status, state, kind }: OperationSummary): boolean {
  return errorCount > 0 || (status ?? 0) >= 300 || (state === 'cut off' && kind !== 'subscription');
}

/** A subscription's first event comes when something happens, however quick the host is. */
export function isSlow({ durationMs, kind }: OperationSummary): boolean {
  return kind !== 'subscription' && (durationMs ?? 0) >= SLOW_MS;
}
