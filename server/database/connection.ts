import { setTimeout as sleep } from 'node:timers/promises';
import type { Query } from 'drizzle-orm';
import type pg from 'pg';
import { cancelStatement } from '../connection/cancel';
import type { Cell } from './database';
import { Abandoned, isPostgresError, orConnectionLost, STATEMENT_CANCELLED } from './errors';

const MAX_PREPARED = 200;
const CANCEL_TRIES = 3;
const CANCEL_INTERVAL_MS = 200;

/**
 * Sends several statements as one batch, through pg's `Submittable` hook. This is by hand because every read needs its
 * transaction's settings sent first. pg's own pipeline ends each query with a Sync, and Drizzle's transactions wait for
 * each: both are measurably slower (docs/performance.md). With one Sync, too, a statement can never run after the one
 * that makes it read-only has failed.
 */
export class Connection {
  readonly #client: pg.Client;
  readonly #names = new Map<string, string>();
  readonly #prepared = new Set<string>();
  #isPooled = true;
  #isRunning = false;
  #ending: Promise<void> | undefined;

  private constructor(client: pg.Client) {
    this.#client = client.on('error', () => void this.end());
  }

  static async over(client: pg.Client): Promise<Connection> {
    const connection = new Connection(client);
    const [rows] = await connection.exchange([{ sql: 'select pg_backend_pid()', params: [] }]);
    // A pooler greets with a process id of its own, and may move us to a session that lacks our statements.
    connection.#isPooled = !('processID' in client) || rows?.[0]?.[0] !== String(client.processID);
    return connection;
  }

  get isPooled(): boolean {
    return this.#isPooled;
  }

  get isOpen(): boolean {
    return this.#ending === undefined;
  }

  forgetStatements(): void {
    this.#names.clear();
    this.#prepared.clear();
  }

  /** Cancels what is running and hangs up, which rolls back. It is never used again: a cancel can arrive late. */
  end(): Promise<void> {
    this.#ending ??= this.#hangUp();
    return this.#ending;
  }

  async #hangUp(): Promise<void> {
    // The server ignores a cancel that comes between two statements.
    for (let tries = 0; tries < CANCEL_TRIES && this.#isRunning; tries++) {
      await cancelStatement(this.#client);
      if (this.#isRunning) await sleep(CANCEL_INTERVAL_MS);
    }
    await Promise.race([this.#client.end(), sleep(CANCEL_INTERVAL_MS, undefined, { ref: false })]);
    this.#client.connection.stream.destroy();
  }

  /**
   * Sends statements in one round trip, and resolves to the rows of each. PostgreSQL skips those after one
   * that fails and, unless they begin a transaction of their own, runs them all as one.
   */
  exchange(statements: Query[], isCommit = false): Promise<Cell[][][]> {
    if (!this.isOpen) return Promise.reject(new Abandoned());
    this.#isRunning = true;
    return new Promise((resolve, reject) => {
      const results = statements.map((): Cell[][] => []);
      let finished = 0;
      // pg hands the wire to any object with `submit`, and calls its handlers with what comes back.
      this.#client.query({
        submit: (wire: pg.Connection): void => {
          wire.stream.cork();
          for (const statement of statements) this.#write(wire, statement);
          wire.sync();
          wire.stream.uncork();
        },
        handleDataRow: ({ fields }: { fields: Cell[] }): void => {
          results[finished]?.push(fields);
        },
        handleCommandComplete: (): void => {
          finished++;
        },
        handleReadyForQuery: (): void => {
          this.#isRunning = false;
          resolve(results);
        },
        handleError: (error: Error): void => {
          // These may have been skipped, or gone stale.
          for (const { sql } of statements.slice(finished)) this.#prepared.delete(sql);
          this.#isRunning = false;
          const isCancelled = !this.isOpen && isPostgresError(error) && error.code === STATEMENT_CANCELLED;
          reject(isCancelled ? new Abandoned() : orConnectionLost(error, isCommit));
        },
      });
    });
  }

  #write(wire: pg.Connection, { sql, params }: Query): void {
    const name = this.#nameFor(sql);
    if (!this.#prepared.has(sql)) {
      wire.close({ type: 'S', name }, true);
      wire.parse({ name, text: sql, types: [] }, true);
      if (name) this.#prepared.add(sql);
    }
    wire.bind({ statement: name, values: params as Cell[] }, true);
    wire.execute({}, true);
  }

  /** The empty name is for a statement that is not kept. */
  #nameFor(sql: string): string {
    if (!this.#isPooled && !this.#names.has(sql) && this.#names.size < MAX_PREPARED) {
      this.#names.set(sql, `graphdeck_${this.#names.size}`);
    }
    return this.#names.get(sql) ?? '';
  }
}
