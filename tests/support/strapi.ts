import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServerProcess } from './serverProcess';

const TOKEN = 'throw-away-token';

/** Strapi, as tests/servers/strapi configures and fills it, on the empty database at `url`. */
export async function startStrapi(url: string) {
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-strapi-'));
  await mkdir(join(folder, 'uploads'));
  const env = {
    DATABASE_URL: url,
    API_TOKEN: TOKEN,
    PUBLIC_FOLDER: folder,
    NODE_ENV: 'production',
    STRAPI_TELEMETRY_DISABLED: 'true',
    STRAPI_DISABLE_LICENSE_PING: 'true',
  };
  const server = await startServerProcess('strapi', ['server.js'], env, '/graphql');
  return {
    endpoint: server.endpoint,
    headers: { authorization: `Bearer ${TOKEN}` },
    async close() {
      await server.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
