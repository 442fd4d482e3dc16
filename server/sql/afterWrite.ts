import { type SQL, sql } from 'drizzle-orm';
import pg from 'pg';
import type { Table } from '../catalog/model';
import { signatureOf } from '../catalog/queries';
import type { Statement } from '../database/database';
import { arrayOf } from '../values/literals';
import { byPosition } from './projection';

/** A listener's session is named by this and its public key. */
export const LISTENER_PREFIX = 'graphdeck:';

export function qualifiedName({ schema, name }: Table): string {
  return [schema, name].map((part) => `"${part.replaceAll('"', '""')}"`).join('.');
}

/**
 * Gives the table's signature, which cannot change while the write holds its lock, and the listeners as JSON:
 * for each public key, whether its role may know every key of the table.
 */
export function checkAfterWrite(table: Table, canSeeListeners: boolean): Statement {
  const [name, key] = [qualifiedName(table), arrayOf(table.key.map((column) => column.name))];
  return {
    cacheKey: `afterWrite ${canSeeListeners} ${name} ${key}`,
    values: {},
    build: (orm) =>
      orm
        .select(byPosition([SIGNATURE, canSeeListeners ? listenersOf(literal(key)) : sql`null`]))
        .from(sql`pg_class c`)
        .where(sql`c.oid = ${literal(name)}::regclass`),
  };
}

/** With parameters, PostgreSQL would plan the statement anew each time, which takes longer than the write. */
function literal(text: string): SQL {
  return sql.raw(pg.escapeLiteral(text));
}

/** Under repeatable read, this transaction may not see a migration that it waited for. The table's file gives it away. */
const SIGNATURE: SQL = sql`
  case when coalesce(pg_relation_filenode(c.oid), 0) = c.relfilenode then ${signatureOf(sql`c.oid`)} end`;

const listenersOf = (keyColumns: SQL): SQL => sql`(
  select json_object_agg(substr(application_name, ${sql.raw(String(LISTENER_PREFIX.length + 1))}),
    (select bool_and(has_column_privilege(usesysid, c.oid, name, 'select')) is not false
      from unnest(${keyColumns}::text[]) name)
    and (not c.relrowsecurity
      or (pg_has_role(usesysid, c.relowner, 'usage') and not c.relforcerowsecurity)
      or (select rolsuper or rolbypassrls or rolname = session_user from pg_roles where oid = usesysid)))
  from pg_stat_get_activity(null)
  where starts_with(application_name, ${sql.raw(`'${LISTENER_PREFIX}'`)})
    and datid = (select oid from pg_database where datname = current_database()))`;
