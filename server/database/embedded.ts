import type { PGlite, Transaction } from '@electric-sql/pglite';
import { type Cell, compile, type Database, type Run } from './database';

/** PostgreSQL inside this process. It has one connection, on which PGlite runs transactions in turn. */
export function embeddedDatabase(pglite: PGlite): Database {
  const keepText = (conversions: object): Record<string, (text: string) => string> =>
    Object.fromEntries(Object.keys(conversions).map((type) => [type, (text: string) => text]));
  const options = {
    rowMode: 'array',
    parsers: keepText(pglite.parsers),
    serializers: keepText(pglite.serializers),
  } as const;

  const runIn =
    (transaction: Transaction): Run =>
    async (statement) => {
      const { sql, params } = compile(statement);
      return (await transaction.query<Cell[]>(sql, params, options)).rows;
    };

  const read: Run = (statement) =>
    pglite.transaction(async (transaction) => {
      await transaction.exec('set transaction read only');
      return runIn(transaction)(statement);
    });

  return {
    read,
    lookUp: read,
    transaction: (work) => pglite.transaction((transaction) => work(runIn(transaction))),
    async listen(channel, { onMessage }) {
      await pglite.listen(channel, onMessage);
    },
    close: () => pglite.close(),
  };
}
