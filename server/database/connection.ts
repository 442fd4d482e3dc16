import type { Query } from 'drizzle-orm';
import type pg from 'pg';
import type { Cell } from './database';

const MAX_PREPARED = 200;

/**
 * Sends several statements as one batch, through pg's `Submittable` hook. This is by hand because every read needs its
 * transaction's settings sent first. pg's own pipeline ends each query with a Sync, and Drizzle's transactions wait for
 * each: both are measurably slower (docs/performance.md). With one Sync, too, a statement can never run after the one
 * that makes it read-only has failed.
 */
export class Connection {
  readonly #client: pg.ClientBase;
  readonly #names = new Map<string, string>();
  readonly #prepared = new Set<string>();
  #canPrepare = false;

  private constructor(client: pg.ClientBase) {
    this.#client = client;
  }

  static async over(client: pg.ClientBase): Promise<Connection> {
    const connection = new Connection(client);
    const [rows] = await connection.exchange([{ sql: 'select pg_backend_pid()', params: [] }]);
    // A pooler greets with a process id of its own, and may move us to a session that lacks our statements.
    connection.#canPrepare = 'processID' in client && rows?.[0]?.[0] === String(client.processID);
    return connection;
  }

  /**
   * Sends statements in one round trip, and resolves to the rows of each. PostgreSQL skips those after one
   * that fails and, unless they begin a transaction of their own, runs them all as one.
   */
  exchange(statements: Query[]): Promise<Cell[][][]> {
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
        handleReadyForQuery: (): void => resolve(results),
        handleError: (error: Error): void => {
          // These may have been skipped, or gone stale.
          for (const { sql } of statements.slice(finished)) this.#prepared.delete(sql);
          reject(error);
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
    if (this.#canPrepare && !this.#names.has(sql) && this.#names.size < MAX_PREPARED) {
      this.#names.set(sql, `graphdeck_${this.#names.size}`);
    }
    return this.#names.get(sql) ?? '';
  }
}
