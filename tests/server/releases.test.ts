import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { expect, test } from 'vitest';
import { RELEASES, readFixture } from '@/tests/releases/fixtures';
import { FILE_VERSIONS } from '@/tests/releases/recordShop';
import { scratchFolder } from '@/tests/support/runCommand';
import { ask, clientFor } from './support/client';
import { runServe } from './support/command';

test.each(RELEASES)('serves the sample shop that %s made', { timeout: 180_000 }, async (release) => {
  const { folder, fileVersions, query, answer } = readFixture(release, 'shop.json');
  const home = await scratchFolder();
  const pglite = await PGlite.create(join(home, folder));
  await pglite.exec(readFixture(release, 'shop.sql'));
  const { rows } = await pglite.query(FILE_VERSIONS);
  await pglite.close();
  expect(rows, 'This PGlite could not open the files that the release wrote').toEqual([fileVersions]);

  const server = runServe(['--port', '0', '--data-dir', home]);
  const endpoint = await server.endpoint();
  expect(await ask(endpoint, query)).toEqual(answer);
  const api = clientFor(endpoint);
  expect(await api.get('{ orders { totalCount } }')).toEqual({ totalCount: 1 });
  expect(await api.get('mutation { createCategory(input: { name: "Toys" }) { name } }')).toEqual({
    name: 'Toys',
  });
  await server.stop('SIGTERM');
});
