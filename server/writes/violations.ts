import { type SQL, sql } from 'drizzle-orm';
import type { GraphQLError } from 'graphql';
import type { Column, Table } from '../catalog/model';
import type { RequestDatabase } from '../database/database';
import { isRefusedValue, type PostgresError } from '../database/errors';
import { apiError, type ErrorCode } from '../shared/errors';
import type { Cells } from '../sql/expressions';

type MessageTemplate = (fields: string, error: PostgresError) => string;

/** By SQLSTATE. */
const VIOLATIONS: Record<string, [ErrorCode, MessageTemplate]> = {
  23502: ['NOT_NULL_VIOLATION', (fields) => `${fields} must have a value.`],
  23503: ['FOREIGN_KEY_VIOLATION', (fields) => `${fields} refers to a record that does not exist.`],
  23505: ['UNIQUE_VIOLATION', (fields) => `Another record already has this ${fields}.`],
  23514: ['CHECK_VIOLATION', (fields, { constraint }) => `${fields} breaks the rule "${constraint}".`],
  '23P01': ['EXCLUSION_VIOLATION', (fields) => `${fields} conflicts with another record.`],
};

/** Puts a refused write in terms of the input's fields. Undefined if the values were not the cause. */
export async function explainViolation(
  database: RequestDatabase,
  table: Table,
  cells: Cells,
  error: PostgresError,
): Promise<GraphQLError | undefined> {
  if (!isRefusedValue(error)) return undefined;
  const { constraint } = error;
  const columns = await offendingColumns(database, table, cells, error);
  // Of the columns that share a constraint, the one that was just written is the one to mend.
  const written = columns.filter((column) => cells.has(column));

  // 23001 is ON DELETE RESTRICT, from PostgreSQL 18 on.
  if (error.code === '23001' || (error.code === '23503' && isReferredTo(table, cells, written))) {
    const message = `Records in ${error.table} still refer to this ${table.typeName}.`;
    return apiError('FOREIGN_KEY_VIOLATION', message, { constraint });
  }

  const fields = columns.map(({ field }) => field);
  const subject = fields.join(' and ');
  const [code, template] = VIOLATIONS[error.code] ?? ['BAD_USER_INPUT'];
  const isNamed = template && (constraint !== undefined || error.code === '23502');
  const own = isNamed ? template(subject, error) : `${subject}: ${error.message}.`;
  return apiError(code, fields.length > 0 ? own : error.message, {
    field: (written[0] ?? columns[0])?.field,
    fields: fields.length > 1 ? fields : undefined,
    constraint,
  });
}

/** A foreign key breaks from its far end when a row is deleted, or when what others point at is changed. */
function isReferredTo(table: Table, cells: Cells, written: Column[]): boolean {
  const isPointedAt = (column: Column): boolean =>
    table.relations.some(({ pairs }) => pairs.some(({ own }) => own === column));
  return written.length === 0 && (cells.size === 0 || [...cells.keys()].some(isPointedAt));
}

async function offendingColumns(
  database: RequestDatabase,
  table: Table,
  cells: Cells,
  error: PostgresError,
): Promise<Column[]> {
  if (error.table === undefined) return firstInvalidColumn(database, cells);
  const rows = await database.read(sql`
    with recursive family(id) as (
      select ${oidOf(table.schema, table.name)}
      union select inhrelid from pg_inherits join family on inhparent = id)
    select attname from pg_attribute
    where attrelid = ${oidOf(error.schema ?? '', error.table)} and attrelid in (select id from family)
      and (attname = ${error.column ?? ''}
        or attnum in (select unnest(conkey) from pg_constraint
          where conrelid = attrelid and conname = ${error.constraint ?? ''})
        or attnum in (select refobjsubid from pg_depend
          where classid = 'pg_class'::regclass and refobjid = attrelid
            and objid = ${oidOf(error.schema ?? '', error.constraint ?? '')}))`);
  return table.columns.filter((column) => rows.some((row) => row[0] === column.name));
}

function oidOf(schema: string, name: string): SQL {
  return sql`(select c.oid from pg_class c join pg_namespace n on n.oid = relnamespace
    where nspname = ${schema} and relname = ${name})`;
}

/** PostgreSQL does not say which value a type or a domain refused, so each is tried alone. */
async function firstInvalidColumn(database: RequestDatabase, cells: Cells): Promise<Column[]> {
  for (const [column, cell] of cells) {
    const record = JSON.stringify({ value: cell });
    try {
      await database.read(
        sql`select value from json_to_record(${record}) as probe(value ${sql.raw(column.declaredAs)})`,
      );
    } catch (error) {
      if (isRefusedValue(error)) return [column];
    }
  }
  return [];
}
