import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seed } from '../servers/directus/seed.js';
import { runInServer, startServerProcess } from './serverProcess';

const DIRECTUS = 'node_modules/@directus/api/dist/cli/run.js';
const TOKEN = 'throw-away-token';

/** Directus, as tests/servers/directus fills it, on the empty database at `url`. */
export async function startDirectus(url: string) {
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-directus-'));
  const env = {
    HOST: '127.0.0.1',
    DB_CLIENT: 'pg',
    DB_CONNECTION_STRING: url,
    SECRET: 'throw-away-secret',
    ADMIN_EMAIL: 'admin@example.com',
    ADMIN_PASSWORD: 'throw-away-password',
    ADMIN_TOKEN: TOKEN,
    TELEMETRY: 'false',
    SERVE_APP: 'false',
    CACHE_ENABLED: 'false',
    // Otherwise it answers 503 whenever the machine is busy.
    PRESSURE_LIMITER_ENABLED: 'false',
    LOG_LEVEL: 'warn',
    STORAGE_LOCAL_ROOT: folder,
    EXTENSIONS_PATH: folder,
    TEMP_PATH: folder,
  };
  const headers = { authorization: `Bearer ${TOKEN}` };

  await runInServer('directus', [DIRECTUS, 'bootstrap'], env);
  const server = await startServerProcess('directus', [DIRECTUS, 'start'], env, '/graphql');
  async function close() {
    await server.close();
    await rm(folder, { recursive: true, force: true });
  }

  try {
    await seed(new URL(server.endpoint).origin, headers);
  } catch (error) {
    await close();
    throw error;
  }
  return { endpoint: server.endpoint, headers, close };
}
