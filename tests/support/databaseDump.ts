import pg from 'pg';

type Row = Record<string, string | null>;

/** The rows of each table, in PostgreSQL's own text. Tables outside `public` are named `schema.table`. */
export type DatabaseDump = Record<string, Row[]>;

interface Table {
  name: string;
  quoted: string;
  /** The columns that can be written, quoted, with their types. */
  columns: { name: string; quoted: string; type: string }[];
  order: string;
}

/** Kept beside the dumps, so that two dumps are equal when their rows are: a refused insert uses up an id. */
const sequencesOf = new WeakMap<DatabaseDump, Row[]>();

const TABLES = `
  select json_build_object(
    'name', case when nspname = 'public' then relname else nspname || '.' || relname end,
    'quoted', format('%I.%I', nspname, relname),
    'columns', (
      select json_agg(json_build_object(
        'name', attname, 'quoted', quote_ident(attname), 'type', format_type(atttypid, atttypmod)))
      from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''),
    'order', coalesce((
      select string_agg(quote_ident(attname), ', ' order by array_position(conkey, attnum))
      from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any(conkey)
      where conrelid = c.oid and contype = 'p'), 'row(t.*)::text')
  ) as json
  from pg_class c join pg_namespace n on n.oid = relnamespace
  where relkind = 'r' and nspname !~ '^pg_' and nspname <> 'information_schema'
  order by nspname, relname`;

const SEQUENCES = `
  select format('%I.%I', schemaname, sequencename) as name,
    coalesce(last_value, start_value) as value, last_value is not null as called
  from pg_sequences`;

/** Every row of every table at one moment, in the order of the primary key. */
export function dumpDatabase(url: string): Promise<DatabaseDump> {
  return inTransaction(url, 'isolation level repeatable read', async (client) => {
    const dump = await readRows(client, await listTables(client));
    sequencesOf.set(dump, (await client.query(SEQUENCES)).rows);
    return dump;
  });
}

/** Puts back the rows and sequences of a dump, which is the very object that `dumpDatabase` gave. */
export async function restoreDatabase(url: string, dump: DatabaseDump): Promise<void> {
  const sequences = sequencesOf.get(dump);
  if (!sequences) throw new Error('restoreDatabase needs what dumpDatabase returned, not a copy of it.');

  await inTransaction(url, '', async (client) => {
    // Switches off foreign keys and triggers, so the order of the tables does not matter.
    await client.query('set local session_replication_role = replica');
    const tables = await listTables(client);
    const now = await readRows(client, tables);
    for (const { name, quoted, columns } of tables) {
      const rows = JSON.stringify(dump[name] ?? []);
      if (rows === JSON.stringify(now[name])) continue;
      const values = columns.map((column) => `(value ->> ${pg.escapeLiteral(column.name)})::${column.type}`);
      await client.query(`delete from only ${quoted}`);
      await client.query(
        `insert into ${quoted} (${columns.map((column) => column.quoted)}) overriding system value
         select ${values} from json_array_elements($1)`,
        [rows],
      );
    }
    await client.query(
      'select setval(name, value, called) from json_to_recordset($1) as (name text, value bigint, called boolean)',
      [JSON.stringify(sequences)],
    );
  });
}

async function listTables(client: pg.Client): Promise<Table[]> {
  return (await client.query(TABLES)).rows.map((row) => JSON.parse(row.json));
}

async function readRows(client: pg.Client, tables: Table[]): Promise<DatabaseDump> {
  const selects = tables.map(({ quoted, order }) => `select * from only ${quoted} t order by ${order}`);
  const results = [await client.query(selects.join(';'))].flat();
  return Object.fromEntries(tables.map(({ name }, index) => [name, results[index]?.rows ?? []]));
}

async function inTransaction<Result>(
  url: string,
  mode: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const asText = { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig;
  const client = new pg.Client({ connectionString: url, types: asText });
  await client.connect();
  try {
    await client.query(`begin ${mode}`);
    const result = await work(client);
    await client.query('commit');
    return result;
  } finally {
    await client.end();
  }
}
