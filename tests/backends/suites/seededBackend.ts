import { dumpDatabase, restoreDatabase } from '../../support/databaseDump';
import { runSql, startPostgres } from '../../support/postgres';
import { serverFor } from '../../support/servers';

/** Starts a server that brings its own content, on a PostgreSQL of its own. `reset` puts that content back. */
export function seededBackend(start, fold, traits) {
  const postgres = serverFor(startPostgres);
  return serverFor(async () => {
    const url = await postgres.createDatabase('content');
    const server = await start(url);
    const seeded = await dumpDatabase(url);
    return {
      ...server,
      ...traits,
      sql: (text: string) => runSql(url, text),
      reset: () => restoreDatabase(url, seeded),
      store: async () => fold(await dumpDatabase(url)),
    };
  });
}
