import { gt, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { integer, numeric, pgTable, text, timestamp } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { remoteDatabase } from '@/server/database/remote';
import { inTurns } from './support/compare';

const ROUNDS = 21;
const READS = 300;
const SETTINGS = `set local statement_timeout = 30000; set local datestyle = iso;
  set local extra_float_digits = 3; set local bytea_output = hex`;

const posts = pgTable('posts', {
  id: integer(),
  title: text(),
  price: numeric(),
  views: integer(),
  published_at: timestamp({ mode: 'string' }),
});

/** What the server would pay to leave its batches to pg or to Drizzle. Each does the same read-only transaction. */
export async function compareDrivers(url: string): Promise<void> {
  const database = remoteDatabase(url, { write: false, statementMs: 30_000 });
  const client = new pg.Client({ connectionString: url, pipeline: true });
  await client.connect();
  const orm = drizzle({ client });
  console.log("\nNode's processor time for one read, by what sends it");

  for (const rows of [1, 50]) {
    const values = { after: '0' };
    const build = (builder) =>
      builder
        .select()
        .from(posts)
        .where(gt(posts.id, sql.placeholder('after')))
        .orderBy(posts.id)
        .limit(sql.raw(String(rows)));
    const prepared = build(orm).prepare(`drizzle_${rows}`);
    const query = {
      name: `pg_${rows}`,
      text: build(orm).toSQL().sql,
      values: [values.after],
      rowMode: 'array',
      types: { getTypeParser: () => String },
    };

    function pipelined(): Promise<unknown> {
      client.connection.stream.cork();
      const sent = [`begin read only; ${SETTINGS}`, query, 'commit'].map((each) => client.query(each));
      client.connection.stream.uncork();
      return Promise.all(sent);
    }
    async function inTransaction(transaction): Promise<unknown> {
      await transaction.execute(sql.raw(SETTINGS));
      return prepared.execute(values);
    }

    const times = await inTurns(ROUNDS, {
      'one batch': timing(() => database.read({ cacheKey: `bench ${rows}`, build, values })),
      "pg's pipeline": timing(pipelined),
      "Drizzle's transaction": timing(() => orm.transaction(inTransaction, { accessMode: 'read only' })),
    });
    const parts = Object.entries(times).map(([name, { micros }]) => `${name} ${micros.toFixed(0)} µs`);
    console.log(`  ${rows === 1 ? 'one row' : `${rows} rows`}: ${parts.join(', ')}`);
  }
  await Promise.all([client.end(), database.close()]);
}

function timing(read: () => Promise<unknown>): () => Promise<{ micros: number }> {
  return async () => {
    const start = process.cpuUsage();
    for (let done = 0; done < READS; done++) await read();
    const { user, system } = process.cpuUsage(start);
    return { micros: (user + system) / READS };
  };
}
