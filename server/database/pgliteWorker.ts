import { parentPort, workerData } from 'node:worker_threads';
import { PGlite, type Results } from '@electric-sql/pglite';
import { expose, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { ResultRow } from './database';
import { textOptionsFor } from './engine';

const opening = PGlite.create(workerData);

const api = {
  ready: () => opening.then(() => {}),
  /** A thrown error would lose its SQLSTATE on the way. */
  async query(
    text: string,
    values?: unknown[],
  ): Promise<Results<ResultRow> | { refusal: { message: string } }> {
    const pglite = await opening;
    return pglite
      .query<ResultRow>(text, values, textOptionsFor(pglite))
      .catch((error: Error) => ({ refusal: { ...error, message: error.message } }));
  },
  async listen(channel: string, onMessage: (payload: string) => void): Promise<void> {
    await (await opening).listen(channel, (payload) => onMessage(payload));
  },
  close: async () => (await opening).close(),
};

export type PgliteWorker = Remote<typeof api>;

if (parentPort) expose(api, nodeEndpoint(parentPort));
