import { PGlite } from '@electric-sql/pglite';
import { citext } from '@electric-sql/pglite/contrib/citext';
import { cube } from '@electric-sql/pglite/contrib/cube';
import { hstore } from '@electric-sql/pglite/contrib/hstore';
import { ltree } from '@electric-sql/pglite/contrib/ltree';
import { inProcessDatabase } from '@/tests/support/inProcessDatabase';
import { AWKWARD_SCHEMA, type Backend } from './served';

export async function embeddedBackend(): Promise<Backend> {
  const pglite = await PGlite.create({ extensions: { citext, cube, hstore, ltree } });
  await pglite.exec(`set timezone = 'UTC'; ${AWKWARD_SCHEMA}`);
  return {
    database: inProcessDatabase(pglite),
    sql: async (text) => (await pglite.exec(text)).at(-1)?.rows ?? [],
  };
}
