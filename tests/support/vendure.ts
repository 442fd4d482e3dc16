import { seed } from '../servers/vendure/seed.js';
import { startServerProcess } from './serverProcess';

const PASSWORD = 'throw-away-password';

/** Vendure's admin API, as tests/servers/vendure configures and fills it, on the empty database at `url`. */
export async function startVendure(url: string) {
  const env = { DATABASE_URL: url, SUPERADMIN_PASSWORD: PASSWORD, VENDURE_DISABLE_TELEMETRY: 'true' };
  const server = await startServerProcess('vendure', ['server.js'], env, '/admin-api');
  try {
    const headers = { authorization: `Bearer ${await signIn(server.endpoint)}` };
    await seed(server.endpoint, headers);
    return { ...server, headers };
  } catch (error) {
    await server.close();
    throw error;
  }
}

async function signIn(endpoint: string): Promise<string> {
  const response = await fetch(endpoint, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      query: `mutation { login(username: "superadmin", password: "${PASSWORD}") { __typename } }`,
    }),
  });
  const answer = await response.text();
  const token = response.headers.get('vendure-auth-token');
  if (!token) throw new Error(`Vendure refused the sign-in: ${answer}`);
  return token;
}
