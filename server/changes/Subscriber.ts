import type { GraphQLError } from 'graphql';
import { Repeater } from 'graphql-yoga';
import type { Table } from '../catalog/model';
import { apiError } from '../shared/errors';
import { MAX_BULK_ROWS } from '../shared/limits';
import type { Change } from './notices';

const MAX_BACKLOG = 2 * MAX_BULK_ROWS;

/**
 * One subscription's queue. A gap is an item of its stream rather than its failure: the stream goes on, and a failure
 * that crossed with the client's leaving would have no one to catch it.
 */
export class Subscriber {
  readonly table: Table;
  #backlog: (Change | GraphQLError)[] = [];
  #isEnded = false;
  #wake: () => void = () => {};

  constructor(table: Table) {
    this.table = table;
  }

  /** Calls `onStart` at the first read, and what that returns when the stream has ended. */
  stream(onStart: () => () => void): AsyncIterable<Change | GraphQLError> {
    return new Repeater(async (push, stop) => {
      const onEnd = onStart();
      void stop.then(() => {
        this.#backlog = [];
        this.end();
      });
      while (!this.#isEnded || this.#backlog.length > 0) {
        const next = this.#backlog.shift();
        await (next
          ? push(next)
          : new Promise<void>((resolve) => {
              this.#wake = resolve;
            }));
      }
      onEnd();
      stop();
    });
  }

  receive(changes: Change[]): void {
    if (this.#backlog.length + changes.length > MAX_BACKLOG) {
      this.#backlog = [];
      this.reportGap(`This subscriber fell ${MAX_BACKLOG} changes behind.`);
    }
    this.#backlog.push(...changes);
    this.#wake();
  }

  reportGap(reason: string): void {
    this.#backlog.push(apiError('UNAVAILABLE', `${reason} Changes may be missed, so read afresh.`));
    this.#wake();
  }

  end(): void {
    this.#isEnded = true;
    this.#wake();
  }
}
