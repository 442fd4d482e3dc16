import { errorText } from './errorText';
import type { JsonObject } from './json';

/** The words that users see and scripts match. The first five describe a host's answer. */
export type FailureKind =
  | 'server error'
  | 'empty response'
  | 'parse error'
  | 'network error'
  | 'graphql error'
  | 'invalid input'
  | 'refused'
  | 'worker stopped'
  | 'storage error'
  | 'internal error';

export interface ResultError {
  message: string;
  path?: (string | number)[];
  locations?: { line: number; column: number }[];
  extensions?: JsonObject;
}

/** Something that a button can do about a failure. */
export type Mend =
  | { action: 'grant permission'; url: string }
  | { action: 'open in tab'; url: string }
  | { action: 'edit sign-in' }
  | { action: 'load schema file' };

/** A plain object, so that it reaches a page from the worker with all its detail. */
export interface Failure {
  kind: FailureKind;
  message: string;
  /** Likely causes, and what to try. */
  hints?: string[];
  mend?: Mend;
  status?: number;
  headers?: [name: string, value: string][];
  contentType?: string;
  /** The start of the body, only ever shown as inert text. */
  body?: string;
  errors?: ResultError[];
  /** What came with those errors, under a status that says failure. */
  data?: JsonObject;
  /** The line of a file whose bytes do not fit its encoding. */
  line?: number;
  /** The answer passed the limit on size. */
  isTooLarge?: boolean;
  /** The host refused it for its rate, and told so in a GraphQL error. */
  throttled?: { waitMs?: number };
  /** What became of a write, where that cannot be told from the kind and the status. */
  outcome?: 'not sent' | 'unknown';
}

export class Failed extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.name = 'Failed';
    this.failure = failure;
  }
}

export function invalidInput(message: string): Failed {
  return new Failed({ kind: 'invalid input', message });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function failureOf(error: unknown): Failure {
  const isExplained = error instanceof Error && 'failure' in error;
  return isExplained ? (error.failure as Failure) : { kind: 'internal error', message: messageOf(error) };
}

export function graphqlFailure(errors: ResultError[]): Failure {
  const count = errors.length === 1 ? 'an error' : `${errors.length} errors`;
  return { kind: 'graphql error', message: `The server reported ${count}.`, errors };
}

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** A failure's message, with those of the errors that the server sent. */
export function wholeMessageOf({ message, errors = [] }: Failure): string {
  return [message, ...errors.map(errorText)].join(' ');
}
