import pg from 'pg';
import { connect } from '../connection/connect';
import type { Settings } from '../connection/settings';
import { apiError } from '../shared/errors';
import { Connection } from './connection';
import type { Listener } from './database';
import { orConnectionLost } from './errors';

/** Other programs' traffic could hide a pooler's sharing once. */
const SHARING_TESTS = 3;

/** Opens a connection that listens. Refuses one that would hear nothing, and leave its LISTEN to another program. */
export async function openListener(
  settings: Settings,
  channel: string,
  listener: Listener,
): Promise<Connection> {
  const client = await connect({ ...settings, application_name: listener.name }).catch(rethrow);
  const connection = await Connection.over(client);
  try {
    if (connection.isPooled && (await sharesSession(client, settings).catch(rethrow))) {
      throw apiError(
        'FORBIDDEN',
        'Subscriptions do not work through a pooler in transaction mode. Start this server with --direct-url.',
      );
    }
    client.on('notification', ({ payload }) => listener.onMessage(payload ?? ''));
    await connection.exchange([{ sql: `listen ${pg.escapeIdentifier(channel)}`, params: [] }]);
  } catch (error) {
    await connection.end();
    throw error;
  }
  client.once('end', listener.onLost);
  return connection;
}

/** True if another client can get this one's session between two statements. */
async function sharesSession(client: pg.Client, settings: Settings): Promise<boolean> {
  const sessionOf = async (one: pg.Client): Promise<number> =>
    (await one.query('select pg_backend_pid() as id')).rows[0].id;
  const other = await connect(settings);
  try {
    for (let test = 0; test < SHARING_TESTS; test++) {
      const own = await sessionOf(client);
      await other.query('begin');
      const isShared = own === (await sessionOf(other)) || own !== (await sessionOf(client));
      await other.query('rollback');
      if (isShared) return true;
    }
    return false;
  } finally {
    await other.end();
  }
}

function rethrow(error: unknown): never {
  throw orConnectionLost(error);
}
