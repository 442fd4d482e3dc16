import { getRequestListener } from '@hono/node-server';
import { readCatalog } from './catalog/readCatalog';
import { ChangeFeed } from './changes/changeFeed';
import { ConnectionLost, type Database, isRefusal } from './database/database';
import { appFor } from './http/app';
import type { AccessRules } from './http/guard';
import type { NodeHandler } from './http/listen';
import { webSocketsFor } from './http/webSockets';
import { Workload } from './http/workload';
import { yogaFor } from './http/yoga';
import { buildSchema } from './schema/buildSchema';
import { StartFailure } from './shared/errors';
import { type Limits, limitsWith } from './shared/limits';

export interface OpenOptions extends AccessRules {
  write?: boolean;
  schemas?: string[];
  limits?: Partial<Limits>;
  /** Lets Hono replace the global Request and Response with quicker ones, which a library must not do. */
  ownsProcess?: boolean;
}

interface OpenedHandler extends NodeHandler {
  fetch(request: Request): Promise<Response>;
  notes: string[];
}

/** Serves a database. From here on the handler owns it, and closes it even if it fails to open. */
export async function openHandler(database: Database, options: OpenOptions): Promise<OpenedHandler> {
  try {
    return await assemble(database, options);
  } catch (error) {
    await database.close();
    if (!(error instanceof ConnectionLost) && !isRefusal(error)) throw error;
    throw new StartFailure(`Could not read the database: ${error.message}`, { cause: error });
  }
}

async function assemble(database: Database, options: OpenOptions): Promise<OpenedHandler> {
  if (options.token === '') throw new StartFailure('The token is empty, which would let anyone in.');
  const limits = limitsWith(options.limits);
  const { tables, notes } = await readCatalog(database, options.schemas);
  const barren = options.schemas?.find((schema) => !tables.some((table) => table.schema === schema));
  if (tables.length === 0 || barren !== undefined) {
    const place = barren === undefined ? 'The database' : `The schema "${barren}"`;
    throw new StartFailure([`${place} has no table or view that can be served.`, ...notes].join('\n'));
  }

  const fetch = async (request: Request): Promise<Response> => app.fetch(request);
  // Before Yoga is made, as that takes the global Response that it finds.
  const onRequest = getRequestListener(fetch, { overrideGlobalObjects: options.ownsProcess ?? false });
  const changes = new ChangeFeed(database);
  const workload = new Workload();
  const yoga = yogaFor(buildSchema(tables, options.write ?? false), { database, changes, limits });
  const serving = { yoga, database, workload, limits, options };
  const app = appFor(serving);
  const webSockets = webSocketsFor(serving);

  async function close(): Promise<void> {
    const drained = workload.drain();
    changes.close();
    await drained;
    webSockets.close();
    await database.close();
  }

  let closing: Promise<void> | undefined;
  return {
    fetch,
    onRequest,
    onUpgrade: webSockets.onUpgrade,
    notes,
    close() {
      closing ??= close();
      return closing;
    },
  };
}
