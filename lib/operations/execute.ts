import type { Model } from '@/lib/model/types';
import type { ResultError } from '@/lib/values/failure';
import { type Failure, graphqlFailure } from '@/lib/values/failure';
import type { JsonObject, Variables } from '@/lib/values/json';

export interface BuiltOperation {
  document: string;
  variables: Variables;
  operationName?: string;
}

export interface GraphQLResult {
  data?: JsonObject | null;
  errors?: ResultError[];
  extensions?: JsonObject;
}

/** Resolves for any GraphQL answer, errors included. Rejects when the transport fails or is aborted. */
export type Execute = (operation: BuiltOperation) => Promise<GraphQLResult>;

/** An API, and the way to query it. */
export interface Reader {
  model: Model;
  execute: Execute;
}

/** A read that gave nothing, however little it asked for. */
export class ReadFailure extends Error {
  readonly errors: ResultError[];
  /** Absent when nothing could be sent. */
  readonly operation: BuiltOperation | undefined;

  constructor(message: string, errors: ResultError[] = [], operation?: BuiltOperation) {
    super(message);
    this.name = 'ReadFailure';
    this.errors = errors;
    this.operation = operation;
  }

  get failure(): Failure {
    return this.errors.length > 0 ? graphqlFailure(this.errors) : { kind: 'refused', message: this.message };
  }
}

/** For a `catch`: what the server will not give is undefined, and any other error is thrown on. */
export function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof ReadFailure)) throw error;
  return undefined;
}

export const SMALLEST_QUERY = { document: '{__typename}' };
