import { getRequestListener } from '@hono/node-server';
import { readCatalog } from './catalog/readCatalog';
import { ChangeFeed } from './changes/changeFeed';
import type { Database } from './database/database';
import { ConnectionLost, isPostgresError } from './database/errors';
import { createApp } from './http/app';
import type { AccessRules } from './http/guard';
import { InFlightRequests } from './http/inFlightRequests';
import type { NodeHandler } from './http/listen';
import { createWebSocketServer } from './http/webSockets';
import { createYogaServer } from './http/yoga';
import { buildSchema } from './schema/buildSchema';
import { StartupError } from './shared/errors';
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
    return await buildHandler(database, options);
  } catch (error) {
    await database.close();
    if (!(error instanceof ConnectionLost) && !isPostgresError(error)) throw error;
    throw new StartupError(`Could not read the database: ${error.message}`, { cause: error });
  }
}

async function buildHandler(database: Database, options: OpenOptions): Promise<OpenedHandler> {
  if (options.token === '') throw new StartupError('The token is empty, which would let anyone in.');
  const limits = limitsWith(options.limits);
  const { tables, notes } = await readCatalog(database, options.schemas);
  const emptySchema = options.schemas?.find((schema) => !tables.some((table) => table.schema === schema));
  if (tables.length === 0 || emptySchema !== undefined) {
    const place = emptySchema === undefined ? 'The database' : `The schema "${emptySchema}"`;
    throw new StartupError([`${place} has no table or view that can be served.`, ...notes].join('\n'));
  }

  const fetch = async (request: Request): Promise<Response> => app.fetch(request);
  // Before Yoga is made, as that takes the global Response that it finds.
  const onRequest = getRequestListener(fetch, { overrideGlobalObjects: options.ownsProcess ?? false });
  const changes = new ChangeFeed(database);
  const inFlight = new InFlightRequests();
  const yoga = createYogaServer(buildSchema(tables, options.write ?? false), { database, changes, limits });
  const services = { yoga, database, inFlight, limits, options };
  const app = createApp(services);
  const webSockets = createWebSocketServer(services);

  async function close(): Promise<void> {
    const drained = inFlight.drain();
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
