import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { openHandler } from '@/server/handler';
import { listen } from '@/server/http/listen';
import { inProcessDatabase } from './inProcessDatabase';

/** Gives tests the way to serve tables of their own. They share one database, as it takes seconds to start. */
export function sqlApis() {
  let pglite: PGlite;
  beforeAll(async () => {
    pglite = await PGlite.create();
  });
  afterAll(() => pglite.close());

  return async (statements: string) => {
    await pglite.exec(
      `drop schema public cascade; create schema public; set timezone = 'UTC'; ${statements}`,
    );
    const database = { ...inProcessDatabase(pglite), close: async () => {} };
    const { endpoint, close } = await listen(await openHandler(database, { write: true }), '127.0.0.1', 0);
    onTestFinished(close);
    return { endpoint, sql: async (text: string) => (await pglite.exec(text)).at(-1).rows };
  };
}
