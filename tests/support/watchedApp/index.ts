import { join } from 'node:path';
import { build } from 'esbuild';
import { listen } from '../listen';

const bundle = build({ entryPoints: [join(import.meta.dirname, 'app.js')], bundle: true, write: false });
const PAGE = '<!doctype html><title>Notes app</title><main></main><script src="/app.js"></script>';

/** Serves the app on an origin of its own. `tokens` has each token that it was given, the newest last. */
export async function startWatchedApp(apiEndpoint: string, hostname = 'localhost') {
  const tokens: string[] = [];
  const [script] = (await bundle).outputFiles;
  const { port, close } = await listen(({ url }, response) => {
    if (url === '/token') return response.end(tokens[tokens.push(`session-${crypto.randomUUID()}`) - 1]);
    const isScript = url === '/app.js';
    response.writeHead(200, { 'content-type': isScript ? 'text/javascript' : 'text/html' });
    response.end(isScript ? script.text : PAGE);
  });
  const origin = `http://${hostname}:${port}`;
  return { origin, url: `${origin}/?api=${apiEndpoint}`, tokens, close };
}

/** Lets any page call an API. True if the request was only a browser's question about that. */
export function answerCors({ method }, response): boolean {
  response.setHeader('access-control-allow-origin', '*');
  response.setHeader(
    'access-control-allow-headers',
    'authorization, content-type, x-tenant, apollo-require-preflight',
  );
  if (method === 'OPTIONS') response.end();
  return method === 'OPTIONS';
}
