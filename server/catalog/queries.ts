import { type SQL, sql } from 'drizzle-orm';
import type { Database } from '../database/database';

export interface PgType {
  id: string;
  schema: string;
  name: string;
  quoted: string;
  description: string | null;
  isString: boolean;
  /** The quoted schema of the operators that order it. Null if none do. */
  operatorSchema: string | null;
  canUseSchema: boolean;
  labels: string[] | null;
  elementId: string | null;
  /** For a range, the type of its bounds. */
  boundId: string | null;
  fields: { typeId: string; modifier: number }[] | null;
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
  /** Rows that are older than the constraint, or stored elsewhere, have not been held to it. */
  isUnchecked: boolean;
  isNondeterministic: boolean;
  sequenceId: string | null;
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
  canLocate: boolean;
  signature: string;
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
  canSeeListeners: boolean;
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

const IS_UNCHECKED = sql`(c.relkind in ('v', 'm', 'f')
  or exists(select from pg_constraint
    where conrelid = c.oid and contype = 'n' and not convalidated and conkey[1] = a.attnum)
  or c.relhassubclass and exists(select from pg_inherits join pg_attribute child on child.attrelid = inhrelid
    where inhparent = c.oid and child.attname = a.attname and a.attnotnull and not child.attnotnull))`;

const SEQUENCE = sql`
  select seqrelid from pg_sequence where seqrelid in (
    select objid from pg_depend
    where refclassid = 'pg_class'::regclass and refobjid = c.oid and refobjsubid = a.attnum and deptype = 'i'
    union all
    select refobjid from pg_attrdef d join pg_depend on classid = 'pg_attrdef'::regclass and objid = d.oid
    where adrelid = c.oid and adnum = a.attnum and refclassid = 'pg_class'::regclass
      and case when a.attgenerated = '' then pg_get_expr(adbin, 0) end ~ '^nextval[(]''.*''::regclass[)]$')
  and (a.atthasdef or a.attidentity <> '') limit 1`;

const COLUMNS = sql`
  select attname as name, col_description(c.oid, attnum) as description, atttypid as "typeId",
    atttypmod as modifier, attndims as dimensions, format_type(atttypid, atttypmod) as "declaredAs",
    attnotnull as "notNull", ${IS_UNCHECKED} as "isUnchecked", (${SEQUENCE}) as "sequenceId",
    exists(select from pg_collation where oid = attcollation and not collisdeterministic) as "isNondeterministic",
    atthasdef or attidentity <> '' as "hasDefault",
    attgenerated <> '' or attidentity = 'a' as generated,
    has_column_privilege(c.oid, attnum, 'select') as "canSelect",
    has_column_privilege(c.oid, attnum, 'insert') as "canInsert",
    has_column_privilege(c.oid, attnum, 'update') as "canUpdate"
  from pg_attribute a where attrelid = c.oid and attnum > 0 and not attisdropped order by attnum`;

const UNIQUES = sql`
  select coalesce(json_agg(${columnNames(sql`c.oid`, sql`(indkey::int2[])[0:indnkeyatts - 1]`)}
    order by indisprimary desc, indnkeyatts, indexrelid::regclass::text), '[]')
  from pg_index
  where indrelid = c.oid and indisunique and indisvalid and indpred is null and indexprs is null`;

/** One with a PERIOD links rows by overlap, and not by equality. */
const FOREIGN_KEYS = sql`
  select conname as name, ${columnNames(sql`conrelid`, sql`conkey`)} as columns,
    confrelid as "targetId", ${columnNames(sql`confrelid`, sql`confkey`)} as "targetColumns"
  from pg_constraint where conrelid = c.oid and contype = 'f' and conparentid = 0
    and to_jsonb(pg_constraint) ->> 'conperiod' is distinct from 'true'
  order by conkey, conname`;

const TABLES = sql`
  select c.oid as id, n.nspname as schema, c.relname as name,
    obj_description(c.oid, 'pg_class') as description,
    c.relkind in ('v', 'm') as "isView", c.relispartition as "isPartition",
    ${isFromExtension(sql`'pg_class'::regclass`, sql`c.oid`)} as "isFromExtension",
    has_schema_privilege(n.oid, 'usage') as "canUseSchema",
    has_table_privilege(c.oid, 'delete') as "canDelete",
    c.relkind in ('r', 'p') and not c.relhasrules and has_table_privilege(c.oid, 'select') as "canLocate",
    ${signatureOf(sql`c.oid`)} as signature,
    ${listOf(COLUMNS)} as columns, (${UNIQUES}) as uniques, ${listOf(FOREIGN_KEYS)} as "foreignKeys"
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'v', 'm', 'f') and ${IS_USER_SCHEMA}
  order by n.nspname <> 'public', n.nspname, c.relname`;

const TYPES = sql`
  select t.oid as id, n.nspname as schema, t.typname as name, format('%I.%I', n.nspname, t.typname) as quoted,
    case when t.typtype = 'e' then obj_description(t.oid, 'pg_type') end as description,
    t.typcategory = 'S' as "isString",
    has_schema_privilege(n.oid, 'usage') as "canUseSchema",
    (select oprnamespace::regnamespace from pg_opclass
      join pg_am on pg_am.oid = opcmethod
      join pg_amop on amopfamily = opcfamily and amoplefttype = opcintype and amoprighttype = opcintype
      join pg_operator on pg_operator.oid = amopopr
      where t.typtype = 'b' and t.typcategory <> 'A' and opcintype = t.oid and opcdefault and amname = 'btree' and oprname = '<'
      limit 1) as "operatorSchema",
    (select rngsubtype from pg_range
      where t.typcategory = 'R' and t.oid in (rngtypid, (to_jsonb(pg_range) ->> 'rngmultitypid')::oid)) as "boundId",
    (select json_agg(json_build_object('typeId', atttypid, 'modifier', atttypmod) order by attnum) from pg_attribute
      where ${IS_USER_SCHEMA} and attrelid = t.typrelid and attnum > 0 and not attisdropped) as fields,
    (select json_agg(enumlabel order by enumsortorder) from pg_enum where enumtypid = t.oid) as labels,
    (select e.oid from pg_type e where e.oid = t.typelem and e.typarray = t.oid) as "elementId",
    case when t.typtype = 'd' then json_build_object('baseId', t.typbasetype, 'modifier', t.typtypmod,
      'notNull', t.typnotnull, 'hasDefault', t.typdefault is not null) end as domain
  from pg_type t join pg_namespace n on n.oid = t.typnamespace
  where n.nspname !~ '^pg_(toast_)?temp' order by t.oid`;

const ROUTINES = sql`
  select distinct n.nspname as schema, p.proname as name
  from pg_proc p join pg_namespace n on n.oid = p.pronamespace
  where ${IS_USER_SCHEMA} and p.prokind in ('f', 'p') and p.prorettype <> 'trigger'::regtype
    and not exists(select from pg_depend
      where classid = 'pg_proc'::regclass and objid = p.oid and deptype in ('e', 'i'))
  order by 1, 2`;

/** Changes with the name or the type of any of a table's columns. */
export function signatureOf(table: SQL): SQL {
  return sql`(select string_agg(concat_ws(' ', attname, atttypid, atttypmod), ',' order by attnum)
    from pg_attribute where attrelid = ${table} and attnum > 0 and not attisdropped)`;
}

/** As JSON. One statement, so that its parts agree even while someone migrates the database. */
export async function queryCatalog(database: Database): Promise<string> {
  const rows = await database.inspect(sql`select json_build_object(
    'tables', ${listOf(TABLES)}, 'types', ${listOf(TYPES)}, 'routines', ${listOf(ROUTINES)},
    'moneyScale', scale(0::money::numeric),
    'canSeeListeners', has_function_privilege('pg_stat_get_activity(integer)', 'execute'))`);
  return String(rows[0]?.[0]);
}
