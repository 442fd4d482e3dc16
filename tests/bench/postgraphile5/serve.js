// node serve.js DATABASE_URL --port N
import { createServer } from 'node:http';

// Node 20 lacks it.
Promise.withResolvers ??= () => {
  const settlers = {};
  const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return { promise, ...settlers };
};

const { postgraphile } = await import('postgraphile');
const { makePgService } = await import('postgraphile/adaptors/pg');
const { grafserv } = await import('postgraphile/grafserv/node');
const { PostGraphileAmberPreset } = await import('postgraphile/presets/amber');
const { makeV4Preset } = await import('postgraphile/presets/v4');

const [connectionString, , port] = process.argv.slice(2);
const instance = postgraphile({
  // With the names that version 4 gives, so that both take the same documents.
  extends: [PostGraphileAmberPreset, makeV4Preset({ disableQueryLog: true })],
  pgServices: [makePgService({ connectionString, schemas: ['public'] })],
});
await instance.getSchema();
const server = createServer();
await instance.createServ(grafserv).addTo(server);
server.listen(Number(port), '127.0.0.1');
