import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '@/server/connection/connect';
import { settingsFor } from '@/server/connection/settings';
import { runServe } from '@/tests/server/support/command';
import { freePort, psqlProgram, runSql, startPostgres } from '@/tests/support/postgres';
import { runProgram, scratchFolder } from '@/tests/support/runCommand';
import { selfSigned } from '@/tests/support/selfSigned';
import { serverFor } from '@/tests/support/servers';

const [own, other, client] = [selfSigned(), selfSigned(), selfSigned('holder')];

const secure = serverFor(() =>
  startPostgres({
    settings: ['ssl = on', "ssl_ca_file = 'clients.crt'"],
    files: {
      'server.crt': own.cert,
      'server.key': own.key,
      'clients.crt': client.cert,
      'pg_hba.conf': `hostssl all holder all cert
        hostnossl all guarded all reject
        hostssl all bare all reject
        host all open all trust
        host all all all scram-sha-256
        local all all scram-sha-256`,
    },
  }),
);
const plain = serverFor(startPostgres);

beforeAll(async () => {
  const roles = ['ann', 'guarded', 'bare', 'holder', 'open'].map(
    (name) => `create role ${name} login password 'p:w@d'`,
  );
  for (const { url } of [secure, plain])
    await runSql(url, `${roles.join(';')}; create table notes (id integer); grant select on notes to public`);
  await runSql(plain.url, 'alter role ann set default_transaction_read_only = on');
});

const WHERE = `select concat_ws(' ', case current_setting('ssl') when 'on' then 'secure' else 'plain' end,
  case when client_addr is null then 'socket' when ssl then 'TLS' else 'TCP' end) as place
  from pg_stat_ssl join pg_stat_activity using (pid) where pid = pg_backend_pid()`;

const ANN = 'postgres://ann:p%3Aw%40d@';
const SECURE = `${ANN}127.0.0.1:<secure>/postgres`;
const PLAIN = `${ANN}127.0.0.1:<plain>/postgres`;
const BOTH = `${ANN}127.0.0.1:<closed>,127.0.0.1:<plain>,127.0.0.1:<secure>/postgres`;
const NO_PASSWORD = 'postgres://ann@127.0.0.1:<secure>/postgres';
const as = (role: string) => SECURE.replace('ann', role);

test.each([
  [SECURE, {}, 'secure TLS'],
  [PLAIN, {}, 'plain TCP'],
  [`${SECURE}?sslmode=disable`, {}, 'secure TCP'],
  [`${SECURE}?sslmode=allow`, {}, 'secure TCP'],
  [`${as('guarded')}?sslmode=allow`, {}, 'secure TLS'],
  [`${PLAIN}?sslmode=prefer`, {}, 'plain TCP'],
  [`${as('bare')}?sslmode=prefer`, {}, 'secure TCP'],
  [`${SECURE}?sslmode=require`, {}, 'secure TLS'],
  [`${PLAIN}?sslmode=require`, {}, /does not support SSL/],
  [`${PLAIN}?ssl=true`, {}, /does not support SSL/],
  [PLAIN, { PGSSLMODE: 'require' }, /does not support SSL/],
  [`${SECURE}?sslmode=require&sslrootcert=<home>/other.crt`, {}, /certificate/],
  [`${SECURE}?sslmode=verify-ca`, {}, /needs a root certificate/],
  [`${SECURE}?sslmode=verify-ca&sslrootcert=<home>/other.crt`, {}, /certificate/],
  [`${SECURE}?sslmode=verify-full&sslrootcert=<home>/own.crt`, {}, 'secure TLS'],
  [
    `${SECURE}?sslmode=verify-ca&host=db.test&hostaddr=127.0.0.1`,
    { PGSSLROOTCERT: '<home>/own.crt' },
    'secure TLS',
  ],
  [
    `${SECURE}?sslmode=verify-full&host=db.test&hostaddr=127.0.0.1`,
    { PGSSLROOTCERT: '<home>/own.crt' },
    /does not match the host name "db.test"/,
  ],
  [`${SECURE}?sslmode=verify-full&sslrootcert=system`, {}, /certificate/],
  [`${SECURE}?sslmode=sure`, {}, /sslmode cannot be "sure"/],
  [`${as('holder')}?sslcert=<home>/client.crt&sslkey=<home>/client.key`, {}, 'secure TLS'],
  [`${as('holder')}?sslmode=require`, {}, /client certificate/],
  [`${SECURE}?channel_binding=require`, {}, 'secure TLS'],
  [`${PLAIN}?channel_binding=require`, {}, /channel.binding/],
  [`${as('open')}?channel_binding=require`, {}, /channel.binding/],
  [BOTH, {}, 'plain TCP'],
  [`${BOTH}?target_session_attrs=read-write`, {}, 'secure TLS'],
  [`${BOTH}?target_session_attrs=standby`, {}, /ECONNREFUSED.*it is not standby/],
  [`${BOTH}?target_session_attrs=prefer-standby`, {}, 'plain TCP'],
  [`${ANN}/postgres?host=<sockets>&port=<secure>&sslmode=require`, {}, 'secure socket'],
  [`${ANN}<encoded>:<secure>/postgres`, {}, 'secure socket'],
  ["host=127.0.0.1 port = <secure> user=ann password='p:w@d' dbname=postgres", {}, 'secure TLS'],
  [
    'postgres://',
    { PGHOST: '<sockets>', PGPORT: '<secure>', PGUSER: 'ann', PGPASSWORD: 'p:w@d', PGDATABASE: 'postgres' },
    'secure socket',
  ],
  [NO_PASSWORD, {}, /wants a password/],
  [NO_PASSWORD, { PGPASSFILE: '<home>/passwords' }, 'secure TLS'],
  [NO_PASSWORD, { PGPASSFILE: '<home>/exposed' }, /wants a password/],
  ['service=work', { PGSERVICEFILE: '<home>/services', PGPASSFILE: '<home>/passwords' }, 'secure TCP'],
])('%s with %j ends as it does in psql: %s', async (pattern, variables, expected) => {
  const home = await scratchFolder();
  const places = {
    home,
    secure: secure.port,
    plain: plain.port,
    closed: await freePort(),
    sockets: secure.folder,
    encoded: encodeURIComponent(secure.folder),
  };
  const filled = (text: string) => text.replace(/<(\w+)>/g, (_all, name) => places[name]);
  const passwords = '# A comment\n*:*:*:bare:wrong\n127.0.0.1:<secure>:*:ann:p\\:w@d\n*:*:*:*:wrong';
  const files = {
    'own.crt': own.cert,
    'other.crt': other.cert,
    'client.crt': client.cert,
    'client.key': client.key,
    passwords,
    exposed: passwords,
    services:
      '[home]\nport=1\n[work]\nhost=127.0.0.1\nport=<secure>\nuser=ann\ndbname=postgres\nsslmode=disable\n',
  };
  for (const [name, text] of Object.entries(files))
    await writeFile(join(home, name), filled(text), { mode: name === 'exposed' ? 0o644 : 0o600 });
  const env = { HOME: home, ...JSON.parse(filled(JSON.stringify(variables))) };
  for (const [name, value] of Object.entries<string>(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());

  async function ours() {
    const connected = await connect(settingsFor(filled(pattern)));
    return (await connected.query(WHERE).finally(() => connected.end())).rows[0].place;
  }
  const psql = await runProgram(psqlProgram(), ['-XAtw', '-c', WHERE, filled(pattern)], { env }).exited;
  if (typeof expected === 'string') {
    expect([await ours(), psql.stdout.trim() || psql.stderr]).toEqual([expected, expected]);
  } else {
    await expect(ours()).rejects.toThrow(expected);
    expect(psql.status).toBe(2);
  }
});

test('graphdeck serve uses TLS for a plain URL', async () => {
  await runServe([secure.url, '--port', '0']).endpoint();
  const sessions =
    "select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = 'graphdeck'";
  expect(await runSql(secure.url, sessions)).toEqual([{ ssl: true }]);
});
