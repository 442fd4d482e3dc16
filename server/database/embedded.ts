import type { PGlite, Results } from '@electric-sql/pglite';
import { DrizzleQueryError, SQL } from 'drizzle-orm';
import type { PgTransactionConfig } from 'drizzle-orm/pg-core';
import { drizzle } from 'drizzle-orm/pglite';
import type { Database, Orm, ResultRow, Run, Runnable, Transaction } from './database';
import type { Engine } from './engine';

/** PostgreSQL inside this process. */
export function embeddedDatabase(engine: Engine): Database {
  function transaction<T>(
    work: (transaction: Transaction) => Promise<T>,
    signal?: AbortSignal,
    config?: PgTransactionConfig,
  ): Promise<T> {
    return ormOver(engine, signal)
      .transaction(async (orm) => {
        async function run(...statements: Runnable[]): Promise<ResultRow[][]> {
          const results: ResultRow[][] = [];
          for (const statement of statements) results.push(await execute(orm, statement));
          return results;
        }
        const closing: SQL[] = [];
        const result = await work({
          run: (...statements) => run(...statements).catch(rethrowCause),
          beforeCommit: (statement) => closing.push(statement),
        });
        await run(...closing);
        return result;
      }, config)
      .catch(rethrowCause);
  }

  const read: Run = async (statement, signal) =>
    (await transaction(({ run }) => run(statement), signal, { accessMode: 'read only' }))[0] ?? [];

  return {
    identity: 'embedded',
    read,
    lookUp: read,
    inspect: read,
    transaction,
    // It is here for as long as the process is, however busy it may be.
    async ping() {},
    forgetStatements() {},
    async listen(channel, listener) {
      await engine.listen(channel, listener);
    },
    close: () => engine.close(),
  };
}

/** Drizzle's transactions use no more of PGlite than this. */
function ormOver(engine: Engine, signal: AbortSignal | undefined): Orm {
  const transaction = <T>(work: (client: object) => Promise<T>): Promise<T> =>
    engine.transaction((query) => work({ query }), signal);
  return drizzle({ client: { transaction } as PGlite });
}

async function execute(orm: Orm, statement: Runnable): Promise<ResultRow[]> {
  if (statement instanceof SQL) return ((await orm.execute(statement)) as Results<ResultRow>).rows;
  return statement.build(orm).prepare('').execute(statement.values);
}

/** Drizzle wraps the database's error in one that quotes the SQL and its values. */
function rethrowCause(error: unknown): never {
  throw error instanceof DrizzleQueryError ? error.cause : error;
}
