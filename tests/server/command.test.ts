import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { clientFor } from './support/client';
import { runServe } from './support/command';

const SLOW = 180_000;

let home: string;
let shop: string;

beforeAll(async () => {
  home = await mkdtemp(join(tmpdir(), 'graphdeck-home-'));
  shop = join(home, 'sample-shop');
});
afterAll(() => rm(home, { recursive: true, force: true }));

test('the sample shop survives being killed while it is made, and after a write', {
  timeout: SLOW,
}, async () => {
  const start = () => runServe(['--port', '0'], { GRAPHDECK_HOME: home });

  const interrupted = start();
  await expect
    .poll(() => existsSync(join(shop, 'postgres-unfinished')), { timeout: SLOW, interval: 5 })
    .toBe(true);
  await interrupted.stop('SIGKILL');

  const first = start();
  const api = clientFor(await first.endpoint());
  expect(await api.get('{ products { totalCount } }')).toEqual({ totalCount: 1200 });

  const intruder = await start().exited;
  expect(intruder).toEqual({ status: 2, stderr: expect.stringContaining('is in use by process') });

  await api.get('mutation { createCategory(input: { name: "Acknowledged" }) { id } }');
  await first.stop('SIGKILL');

  const second = start();
  const query = '{ categories(search: "acknowledged") { totalCount } }';
  expect(await clientFor(await second.endpoint()).get(query)).toEqual({ totalCount: 1 });
  await second.stop('SIGTERM');
});

test('a busy port is an error if it was asked for, and passed over if it was not', {
  timeout: SLOW,
}, async () => {
  // If something else has the default port already, that serves as well.
  const squatter = createServer().listen(4000, '127.0.0.1');
  await once(squatter, 'listening').catch(() => {});
  onTestFinished(() => void squatter.close());

  const asked = await runServe(['--data-dir', shop, '--port', '4000']).exited;
  expect(asked).toEqual({
    status: 2,
    stderr: expect.stringContaining('Port 4000 is in use. Choose another'),
  });
  expect(await readdir(shop)).toEqual(['postgres-format-1']);

  const server = runServe(['--data-dir', shop]);
  const { port } = new URL(await server.endpoint());
  expect((await server.stop('SIGINT')).stderr).toContain(`Port 4000 is in use, so this is on ${port}.`);
});

test('a query that never ends on the sample shop is stopped, and blocks neither health nor a signal', {
  timeout: SLOW,
}, async () => {
  const files = await PGlite.create(join(shop, 'postgres-format-1'));
  await files.exec(`create function spin() returns integer language plpgsql as 'begin loop end loop; end';
    create view spins as select spin()`);
  await files.close();
  const spin = '{ spins { nodes { spin } } }';

  const limited = runServe(['--data-dir', shop, '--port', '0', '--max-statement-ms', '4000']);
  const api = clientFor(await limited.endpoint());
  await api.get('mutation { createCategory(input: { name: "Outlasting" }) { id } }');
  expect((await api.failure(spin)).code).toBe('LIMIT_EXCEEDED');
  expect(await api.get('{ categories(search: "outlasting") { totalCount } }')).toEqual({ totalCount: 1 });
  await limited.stop('SIGINT');

  const patient = runServe(['--data-dir', shop, '--port', '0', '--max-statement-ms', '600000']);
  const endpoint = await patient.endpoint();
  const spinning = clientFor(endpoint)
    .get(spin)
    .catch(() => 'stopped');
  for (let count = 0; count < 20; count++)
    expect((await fetch(new URL('/health', endpoint))).status).toBe(200);
  expect((await patient.stop('SIGINT')).status).toBe(0);
  expect(await spinning).toBe('stopped');
});

test.each([
  ['postgres-format-2', 'holds a shop in format 2'],
  ['photos', 'holds other files, such as photos'],
])('a folder that holds %s is left as it is', async (name, message) => {
  const folder = await mkdtemp(join(home, 'other-'));
  await mkdir(join(folder, name));
  expect(await runServe(['--data-dir', folder]).exited).toEqual({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(await readdir(folder)).toEqual([name]);
});

test('a file is no folder', async () => {
  const file = join(home, 'file');
  await writeFile(file, '');
  expect(await runServe(['--data-dir', file]).exited).toEqual({
    status: 2,
    stderr: expect.stringContaining('Could not use'),
  });
});

test.each([
  [['--port', '70000'], 'a whole number from 0 to 65535'],
  [['--address', '0.0.0.0'], 'needs --token'],
  [['mysql://user:hunter2@127.0.0.1/shop'], 'The database URL is not valid'],
  [['postgres://user:12/hunter2@127.0.0.1/shop'], 'percent-encoded'],
  [['postgres://user:hunter2@127.0.0.1/shop', '--sample'], 'cannot go with a database URL'],
])('%j is a usage error, with no password or stack trace', async (args, message) => {
  const { status, stderr } = await runServe(args, { GRAPHDECK_HOME: home }).exited;
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/hunter2|\n\s+at /);
});
