import { sql } from 'drizzle-orm';
import type { Database } from '../database/database';

const LASTING_TABLES = "select oid from pg_class where relpersistence <> 't'";

/** The parts of the catalogue that bear on what is served. Temporary tables come and go all the time. */
const SOURCES = [
  "pg_class where relpersistence <> 't'",
  `pg_attribute where attnum > 0 and attrelid in (${LASTING_TABLES})`,
  `pg_constraint where conrelid = 0 or conrelid in (${LASTING_TABLES})`,
  `pg_index where indrelid in (${LASTING_TABLES})`,
  `pg_attrdef where adrelid in (${LASTING_TABLES})`,
  "pg_type where typtype in ('d', 'e', 'r')",
  'pg_description where objoid >= 16384',
  'pg_enum',
  'pg_namespace',
  'pg_auth_members',
];

const FINGERPRINT = sql.raw(
  `select ${SOURCES.map((source) => `(select count(*) || ' ' || sum(xmin::text::bigint) from ${source})`)}`,
);

/**
 * Changes with every migration, as each changed row of the catalogue gets a new transaction id. It is far cheaper
 * than the catalogue itself and, unlike an event trigger, needs no rights.
 */
export async function queryFingerprint(database: Database): Promise<string> {
  return JSON.stringify(await database.inspect(FINGERPRINT));
}
