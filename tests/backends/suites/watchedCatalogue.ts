import type { DatabaseDump } from '../../support/databaseDump';
import type { Backend } from './catalogue';
import { viewOf, type WatchedBackend } from './onlyWhatWasMeant';
import { type Folding, foldTables } from './store';

interface Watching extends Folding {
  /** The collections to act on, each with its table. */
  tables: Record<string, string>;
  /** Gives the first books some tags. */
  linkSql?: string;
}

/** The catalogue on a server whose store is SQL, for random actions. */
export function watchedCatalogue(
  backend: Backend & { sql(text: string): Promise<Record<string, unknown>[]> },
  { tables, linkSql, ...folding }: Watching,
): WatchedBackend {
  async function dump(): Promise<DatabaseDump> {
    const all: DatabaseDump = {};
    for (const { name } of await backend.sql(
      "select tablename as name from pg_tables where schemaname = 'public'",
    )) {
      const rows = await backend.sql(
        `select (select json_object_agg(key, value) from json_each_text(to_json(t))) as row from "${name}" t`,
      );
      all[name] = rows.map(({ row }) => row);
    }
    return all;
  }

  return {
    get endpoint() {
      return backend.endpoint;
    },
    reset: () => backend.reset().then(() => linkSql && backend.sql(linkSql)),
    store: async () => foldTables(await dump(), folding),
    views: Object.entries(tables).map(([collection, table]) => viewOf(collection, table)),
    // Join rows are records of their own, and the form names them as left out.
    notCopied: /^(id|book_tags)$/,
  };
}

/** Two tags for each of the first books, in no order of their ids. Columns: book, tag and position. */
export const SOME_LINKS = `
  select book, tag, position from generate_series(1, 50) as book, (values (3, 1), (1, 2)) as link (tag, position)`;
