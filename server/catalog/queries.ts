import { type SQL, sql } from 'drizzle-orm';
import type { Database } from '../database/database';

export interface PgType {
  id: string;
  schema: string;
  name: string;
  quoted: string;
  description: string | null;
  isString: boolean;
  isOrdered: boolean;
  labels: string[] | null;
  elementId: string | null;
  domain: { baseId: string; modifier: number; notNull: boolean; hasDefault: boolean } | null;
}

export interface PgColumn {
  name: string;
  description: string | null;
  typeId: string;
  modifier: number;
  dimensions: number;
  declaredAs: string;
  notNull: boolean;
  hasDefault: boolean;
  generated: boolean;
  canSelect: boolean;
  canInsert: boolean;
  canUpdate: boolean;
}

export interface PgTable {
  id: string;
  schema: string;
  name: string;
  description: string | null;
  isView: boolean;
  isPartition: boolean;
  isFromExtension: boolean;
  canUseSchema: boolean;
  canDelete: boolean;
  columns: PgColumn[];
  /** The columns of each unique index that covers every row, the primary key's first. */
  uniques: string[][];
  foreignKeys: { name: string; columns: string[]; targetId: string; targetColumns: string[] }[];
}

export interface PgCatalog {
  tables: PgTable[];
  types: PgType[];
  routines: { schema: string; name: string }[];
  moneyScale: number;
}

const IS_USER_SCHEMA = sql`n.nspname !~ '^pg_' and n.nspname <> 'information_schema'`;

function listOf(rows: SQL): SQL {
  return sql`(select coalesce(json_agg(item), '[]') from (${rows}) item)`;
}

function columnNames(table: SQL, numbers: SQL): SQL {
  return sql`array(
    select attname from unnest(${numbers}) with ordinality listed(number, place)
    join pg_attribute on attrelid = ${table} and attnum = number order by place)`;
}

function isFromExtension(catalog: SQL, id: SQL): SQL {
  return sql`exists(select from pg_depend where classid = ${catalog} and objid = ${id} and deptype = 'e')`;
}

const COLUMNS = sql`
  select attname as name, col_description(c.oid, attnum) as description, atttypid as "typeId",
    atttypmod as modifier, attndims as dimensions, format_type(atttypid, atttypmod) as "declaredAs",
    attnotnull as "notNull", atthasdef or attidentity <> '' as "hasDefault",
    attgenerated <> '' or attidentity = 'a' as generated,
    has_column_privilege(c.oid, attnum, 'select') as "canSelect",
    has_column_privilege(c.oid, attnum, 'insert') as "canInsert",
    has_column_privilege(c.oid, attnum, 'update') as "canUpdate"
  from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped order by attnum`;

const UNIQUES = sql`
  select coalesce(json_agg(${columnNames(sql`c.oid`, sql`(indkey::int2[])[0:indnkeyatts - 1]`)}
    order by indisprimary desc, indnkeyatts, indexrelid::regclass::text), '[]')
  from pg_index
  where indrelid = c.oid and indisunique and indisvalid and indpred is null and indexprs is null`;

const FOREIGN_KEYS = sql`
  select conname as name, ${columnNames(sql`conrelid`, sql`conkey`)} as columns,
    confrelid as "targetId", ${columnNames(sql`confrelid`, sql`confkey`)} as "targetColumns"
  from pg_constraint where conrelid = c.oid and contype = 'f' and conparentid = 0 order by conkey, conname`;

const TABLES = sql`
  select c.oid as id, n.nspname as schema, c.relname as name,
    obj_description(c.oid, 'pg_class') as description,
    c.relkind in ('v', 'm') as "isView", c.relispartition as "isPartition",
    ${isFromExtension(sql`'pg_class'::regclass`, sql`c.oid`)} as "isFromExtension",
    has_schema_privilege(n.oid, 'usage') as "canUseSchema",
    has_table_privilege(c.oid, 'delete') as "canDelete",
    ${listOf(COLUMNS)} as columns, (${UNIQUES}) as uniques, ${listOf(FOREIGN_KEYS)} as "foreignKeys"
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'v', 'm', 'f') and ${IS_USER_SCHEMA}
  order by n.nspname <> 'public', n.nspname, c.relname`;

const TYPES = sql`
  select t.oid as id, n.nspname as schema, t.typname as name, format('%I.%I', n.nspname, t.typname) as quoted,
    case when t.typtype = 'e' then obj_description(t.oid, 'pg_type') end as description,
    t.typcategory = 'S' as "isString",
    t.oid in (select opcintype from pg_opclass join pg_am on pg_am.oid = opcmethod
      where amname = 'btree' and opcdefault) as "isOrdered",
    (select json_agg(enumlabel order by enumsortorder) from pg_enum where enumtypid = t.oid) as labels,
    (select e.oid from pg_type e where e.oid = t.typelem and e.typarray = t.oid) as "elementId",
    case when t.typtype = 'd' then json_build_object('baseId', t.typbasetype, 'modifier', t.typtypmod,
      'notNull', t.typnotnull, 'hasDefault', t.typdefault is not null) end as domain
  from pg_type t join pg_namespace n on n.oid = t.typnamespace`;

const ROUTINES = sql`
  select distinct n.nspname as schema, p.proname as name
  from pg_proc p join pg_namespace n on n.oid = p.pronamespace
  where ${IS_USER_SCHEMA} and p.prokind in ('f', 'p') and p.prorettype <> 'trigger'::regtype
    and not exists(select from pg_depend
      where classid = 'pg_proc'::regclass and objid = p.oid and deptype in ('e', 'i'))
  order by 1, 2`;

/** One statement, so that its parts agree even while someone migrates the database. */
export async function queryCatalog(database: Database): Promise<PgCatalog> {
  const rows = await database.read(sql`select json_build_object(
    'tables', ${listOf(TABLES)}, 'types', ${listOf(TYPES)}, 'routines', ${listOf(ROUTINES)},
    'moneyScale', scale(0::money::numeric))`);
  return JSON.parse(String(rows[0]?.[0]));
}
