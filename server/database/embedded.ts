import type { PGlite, QueryOptions, Results, Transaction } from '@electric-sql/pglite';
import { DrizzleQueryError, SQL } from 'drizzle-orm';
import type { PgTransactionConfig } from 'drizzle-orm/pg-core';
import { drizzle } from 'drizzle-orm/pglite';
import type { Database, Orm, ResultRow, Run, Statement, TransactionWork } from './database';

/** PostgreSQL inside this process. It has one connection, on which PGlite runs transactions in turn. */
export function embeddedDatabase(pglite: PGlite): Database {
  const orm = drizzle({ client: textClient(pglite) });

  const transaction = <T>(work: TransactionWork<T>, config?: PgTransactionConfig): Promise<T> =>
    orm.transaction(async (inside) => {
      const run: Run = (statement) => execute(inside, statement).catch(rethrowCause);
      const closing: SQL[] = [];
      const result = await work(run, (statement) => closing.push(statement));
      for (const statement of closing) await run(statement);
      return result;
    }, config);

  const read: Run = (statement) => transaction((run) => run(statement), { accessMode: 'read only' });

  return {
    read,
    lookUp: read,
    transaction,
    async listen(channel, { onMessage }) {
      await pglite.listen(channel, onMessage);
    },
    close: () => pglite.close(),
  };
}

async function execute(orm: Orm, statement: Statement | SQL): Promise<ResultRow[]> {
  if (statement instanceof SQL) return ((await orm.execute(statement)) as Results<ResultRow>).rows;
  return statement.build(orm).prepare('').execute(statement.values);
}

/** Drizzle wraps the database's error in one that quotes the SQL and its values. */
function rethrowCause(error: unknown): never {
  throw error instanceof DrizzleQueryError ? error.cause : error;
}

/** What Drizzle's transactions use of PGlite, with its conversions turned off: they round the numbers in JSON. */
function textClient(pglite: PGlite): PGlite {
  const keepText = (conversions: object): Record<string, (text: string) => string> =>
    Object.fromEntries(Object.keys(conversions).map((type) => [type, (text: string) => text]));
  const options: QueryOptions = {
    rowMode: 'array',
    parsers: keepText(pglite.parsers),
    serializers: keepText(pglite.serializers),
  };
  const transaction = <T>(work: (client: Pick<Transaction, 'query'>) => Promise<T>): Promise<T> =>
    pglite.transaction((inside) => work({ query: (text, values) => inside.query(text, values, options) }));
  return { transaction } as PGlite;
}
