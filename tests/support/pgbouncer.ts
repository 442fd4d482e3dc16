import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, NOBODY, runSql } from './postgres';

/** A real PgBouncer in front of a database. Its `url` is that database's, through it. */
export async function startPgBouncer(direct: string, mode: 'transaction' | 'session', poolSize = 5) {
  const [folder, url] = [await mkdtemp(join(tmpdir(), 'graphdeck-pgbouncer-')), new URL(direct)];
  const server = `host=127.0.0.1 port=${url.port}`;
  url.port = String(await freePort());
  await chmod(folder, 0o755);
  await writeFile(join(folder, 'users'), `"${url.username}" "${url.password}"`);
  const settings = `[databases]
    * = ${server}
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = ${url.port}
    unix_socket_dir =
    auth_type = scram-sha-256
    auth_file = users
    pool_mode = ${mode}
    default_pool_size = ${poolSize}`;
  await writeFile(join(folder, 'pgbouncer.ini'), settings.replace(/^ +/gm, ''));

  const env = { PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) };
  const child = spawn('pgbouncer', ['pgbouncer.ini'], { cwd: folder, env, stdio: 'ignore', ...NOBODY });
  const ended = once(child, 'close').catch(() => true);
  while (!(await runSql(url.href, 'select').catch(() => false))) {
    if (await Promise.race([ended, sleep(100)]))
      throw new Error('These tests need PgBouncer, such as the package "pgbouncer", and it did not start.');
  }
  return {
    url: url.href,
    async close() {
      child.kill('SIGQUIT');
      await ended;
      await rm(folder, { recursive: true, force: true });
    },
  };
}
