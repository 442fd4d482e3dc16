import { getRequestListener } from '@hono/node-server';
import { LiveCatalog } from './catalog/LiveCatalog';
import { ChangeFeed } from './changes/ChangeFeed';
import type { Database } from './database/database';
import { ConnectionLost, isPostgresError } from './database/errors';
import { createApp } from './http/app';
import type { AccessRules } from './http/guard';
import { InFlightRequests } from './http/inFlightRequests';
import type { NodeHandler } from './http/listen';
import { liveSchema } from './http/liveSchema';
import { createWebSocketServer } from './http/webSockets';
import { createYogaServer } from './http/yoga';
import { StartupError } from './shared/errors';
import { type Limits, limitsWith } from './shared/limits';

/** How long requests in flight get to finish at a stop, and then to answer that they were cancelled. */
const FINISH_MS = 5000;
const ANSWER_MS = 500;

export interface OpenOptions extends AccessRules {
  write?: boolean;
  schemas?: string[];
  limits?: Partial<Limits>;
  /** Lets Hono replace the global Request and Response with quicker ones, which a library must not do. */
  ownsProcess?: boolean;
  report?: (progress: string) => void;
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
  const catalog = new LiveCatalog(database, options.schemas);
  const { tables, notes } = await catalog.refresh();
  const emptySchema = options.schemas?.find((schema) => !tables.some((table) => table.schema === schema));
  if (tables.length === 0 || emptySchema !== undefined) {
    const place = emptySchema === undefined ? 'The database' : `The schema "${emptySchema}"`;
    throw new StartupError([`${place} has no table or view that can be served.`, ...notes].join('\n'));
  }

  const fetch = async (request: Request): Promise<Response> => app.fetch(request);
  // Before Yoga is made, as that takes the global Response that it finds.
  const onRequest = getRequestListener(fetch, { overrideGlobalObjects: options.ownsProcess ?? false });
  const changes = new ChangeFeed(database, catalog);
  const inFlight = new InFlightRequests();
  const schema = liveSchema(catalog, options.write ?? false);
  const yoga = createYogaServer(schema, { database, catalog, changes, limits });
  const services = { yoga, schema, database, inFlight, limits, options };
  const app = createApp(services);
  const webSockets = createWebSocketServer(services);

  catalog.watch((now, before) => {
    const news = now.notes.filter((note) => !before.notes.includes(note));
    for (const line of ['The database’s structure has changed.', ...news]) options.report?.(line);
  });

  async function close(): Promise<void> {
    const drained = inFlight.drain(FINISH_MS);
    catalog.close();
    changes.close();
    await drained;
    await database.close();
    await inFlight.drain(ANSWER_MS);
    webSockets.close();
  }

  let closing: Promise<void> | undefined;
  return {
    fetch,
    onRequest,
    onUpgrade: webSockets.onUpgrade,
    get notes() {
      return catalog.current.notes;
    },
    close() {
      closing ??= close();
      return closing;
    },
  };
}
