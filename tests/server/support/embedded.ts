import { PGlite } from '@electric-sql/pglite';
import { embeddedDatabase } from '@/server/database/embedded';
import { AWKWARD_SCHEMA, type Backend } from './served';

export async function embeddedBackend(): Promise<Backend> {
  const pglite = await PGlite.create();
  await pglite.exec(`set timezone = 'UTC'; ${AWKWARD_SCHEMA}`);
  return {
    database: embeddedDatabase(pglite),
    sql: async (text) => (await pglite.exec(text)).at(-1)?.rows ?? [],
  };
}
