import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { AuthenticationRefused, watchAuthentication } from './authentication';
import { passwordFor, placeOf, type Server, type Settings } from './settings';
import { tlsAttempts } from './tls';

const CANNOT_CONNECT_NOW = '57P03';
const NO_TLS = 'The server does not support SSL connections';

/** What `target_session_attrs` asks of a session, in SQL. */
const IS_READ_ONLY = "current_setting('transaction_read_only')::boolean";
const SESSION_TESTS = {
  'read-write': `not ${IS_READ_ONLY}`,
  'read-only': IS_READ_ONLY,
  primary: 'not pg_is_in_recovery()',
  standby: 'pg_is_in_recovery()',
};

/** Connects to the first server that will do, as libpq would. The error gives each one's reason. */
export async function connect(settings: Settings): Promise<pg.Client> {
  const { target_session_attrs: wanted, load_balance_hosts, servers } = settings;
  const first = load_balance_hosts === 'random' ? Math.floor(Math.random() * servers.length) : 0;
  const inOrder = [...servers.slice(first), ...servers.slice(0, first)];
  const reasons = new Set<string>();

  for (const kind of wanted === 'prefer-standby' ? (['standby', 'any'] as const) : [wanted]) {
    for (const server of inOrder) {
      const { client, errors } = await connectTo(server, settings);
      if (client && (kind === 'any' || (await passes(client, SESSION_TESTS[kind])))) return client;
      await client?.end();
      for (const reason of client ? [`it is not ${kind}`] : errors.map(reasonOf))
        reasons.add(servers.length > 1 ? `${placeOf(server)}: ${reason}` : reason);
      // A server that is up and turns us away ends the search, lest a wrong password be tried on them all.
      if (!client && errors.some(isRefusal)) throw new Error([...reasons].join('; '));
    }
  }
  throw new Error([...reasons].join('; '));
}

async function connectTo(
  server: Server,
  settings: Settings,
): Promise<{ client?: pg.Client; errors: unknown[] }> {
  const errors: unknown[] = [];
  const attempts = tlsAttempts(settings, server);
  for (const ssl of attempts) {
    try {
      return { client: await open(server, ssl, settings), errors };
    } catch (error) {
      if (attempts.length === 1 || reasonOf(error) !== NO_TLS) errors.push(error);
      if (isUnreachable(error)) break;
    }
  }
  return { errors };
}

async function open(server: Server, ssl: ConnectionOptions | false, settings: Settings): Promise<pg.Client> {
  const client = new pg.Client({
    host: server.address,
    port: server.port,
    user: settings.user,
    database: settings.dbname,
    options: settings.options,
    application_name: settings.application_name ?? 'graphdeck',
    ssl,
    sslnegotiation: ssl ? settings.sslnegotiation : 'postgres',
    enableChannelBinding: settings.channel_binding !== 'disable',
    connectionTimeoutMillis: settings.timeoutMs,
    keepAlive: true,
    password() {
      authentication.check();
      const password = passwordFor(settings, server);
      if (password === undefined)
        throw new AuthenticationRefused('the server wants a password, and none was given');
      return password;
    },
  });
  const authentication = watchAuthentication(client, settings);
  // A broken connection also fails its queries, which is where it is reported.
  client.on('error', () => {});
  try {
    await client.connect();
    authentication.check();
    return client;
  } catch (error) {
    client.connection.stream.destroy();
    throw error;
  }
}

function passes(client: pg.Client, test: string): Promise<boolean> {
  return client.query(`select ${test} as passes`).then(
    ({ rows }) => rows[0].passes,
    () => false,
  );
}

function isRefusal(error: unknown): boolean {
  return (
    error instanceof AuthenticationRefused ||
    (error instanceof pg.DatabaseError && error.code !== CANNOT_CONNECT_NOW)
  );
}

function isUnreachable(error: unknown): boolean {
  const { syscall } = error as NodeJS.ErrnoException;
  return (
    error instanceof AggregateError ||
    syscall === 'connect' ||
    syscall === 'getaddrinfo' ||
    reasonOf(error) === 'timeout expired'
  );
}

function reasonOf(error: unknown): string {
  // Node tries each address of a host name, and reports them together with no message.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
