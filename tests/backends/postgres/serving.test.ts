import { afterAll, beforeAll, describe } from 'vitest';
import { remoteDatabase } from '@/server/database/remote';
import { describeServing } from '@/tests/server/suites';
import { AWKWARD_SCHEMA, type Backend } from '@/tests/server/support/served';
import { type Postgres, runSql, startPostgres } from '@/tests/support/postgres';

let postgres: Postgres;
let backend: Backend;

beforeAll(async () => {
  postgres = await startPostgres();
  const url = await postgres.createDatabase('awkward');
  // Settings under which careless reading would garble dates and floats.
  await runSql(
    url,
    `${AWKWARD_SCHEMA}
    alter database awkward set datestyle = 'German';
    alter database awkward set extra_float_digits = -3;`,
  );
  backend = {
    database: remoteDatabase(url, { write: true, statementMs: 30_000 }),
    sql: (text) => runSql(url, text),
  };
});
afterAll(async () => {
  await backend?.database.close();
  await postgres?.close();
});

describe('a PostgreSQL server', () => describeServing(() => backend));
