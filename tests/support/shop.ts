import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { dependencies } from '@/package.json';
import type { HandlerOptions } from '@/server';
import { openHandler } from '@/server/handler';
import { listen } from '@/server/http/listen';
import { seedShop } from '@/server/shop/seed';
import { inProcessDatabase } from './inProcessDatabase';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Shop {
  endpoint: string;
  /** Asks the database itself. Decimals come as strings; cast a bigint, a date or jsonb to text to be exact. */
  sql<Row = Record<string, unknown>>(text: string, params?: unknown[]): Promise<Row[]>;
  close(): Promise<void>;
}

/** A fresh, writable sample shop in memory, served on a free port. */
export async function startShop(options: HandlerOptions = {}): Promise<Shop> {
  const pglite = await PGlite.create({ loadDataDir: await seededArchive() });
  const handler = await openHandler(inProcessDatabase(pglite), { write: true, ...options });
  const { endpoint, close } = await listen(handler, '127.0.0.1', 0);
  return {
    endpoint,
    close,
    sql: async <Row>(text: string, params?: unknown[]) => (await pglite.query<Row>(text, params)).rows,
  };
}

/** Seeds once for each version of the seed's sources. */
async function seededArchive(): Promise<Blob> {
  const sources = join(ROOT, 'server/shop');
  const hash = createHash('sha256').update(dependencies['@electric-sql/pglite']);
  for (const name of (await readdir(sources)).sort()) hash.update(await readFile(join(sources, name)));
  const file = join(ROOT, '.cache', `shop-${hash.digest('hex').slice(0, 16)}.tar`);

  if (!existsSync(file)) {
    // Test files run side by side, and none may read a half-written archive.
    const unfinished = `${file}.${crypto.randomUUID()}`;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(unfinished, await (await seedShop()).bytes());
    await rename(unfinished, file);
  }
  return new Blob([await readFile(file)]);
}
