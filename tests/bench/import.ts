import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bin } from '@/package.json';
import { runSql } from '@/tests/support/postgres';
import { timeCommand } from './support/command';
import { median } from './support/compare';
import { timeCopies } from './support/copy';
import { withDatabase } from './support/database';
import { buildRelease } from './support/release';

const FIRST_RELEASE = '5b0688f';
/** The first release sends each row by itself, so its rate is the same at any size. */
const SIZES = { release: 5000, small: 10_000, large: 100_000 };
const TURNS = 3;
const TABLE = `create table posts (
  id integer primary key, title text not null, price numeric(10, 2), serial bigint, published_at timestamptz)`;

function csvOf(rows: number): string {
  const lines = Array.from({ length: rows }, (_, index) =>
    [
      index + 1,
      crypto.randomUUID(),
      `${index % 90}.25`,
      9007199254740993n + BigInt(index),
      new Date(index * 60_000).toISOString(),
    ].join(),
  );
  return `id,title,price,serial,publishedAt\n${lines.join('\n')}\n`;
}

export async function importing(): Promise<void> {
  const release = await buildRelease(FIRST_RELEASE);
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-bench-'));
  const fileOf = (rows: number): string => join(folder, `${rows}.csv`);
  for (const rows of Object.values(SIZES)) await writeFile(fileOf(rows), csvOf(rows));

  await withDatabase(TABLE, async ({ url, serve }) => {
    const endpoint = await serve();
    async function measure(program: string, rows: number) {
      await runSql(url, 'truncate posts');
      const env = { GRAPHDECK_HOME: await mkdtemp(join(folder, 'home-')) };
      const usage = await timeCommand([program, 'import', endpoint, 'posts', fileOf(rows), '--yes'], env);
      const [{ count }] = await runSql(url, 'select count(*)::int from posts');
      if (count !== rows) throw new Error(`${count} of ${rows} rows arrived.`);
      return usage;
    }

    // Unmeasured, so that nothing pays for warming the server up.
    await measure(bin.graphdeck, SIZES.small);
    const turns = [];
    for (let turn = 0; turn < TURNS; turn++) {
      await runSql(url, 'truncate posts');
      const [ms] = await timeCopies(url, 'posts', [fileOf(SIZES.large)]);
      turns.push({
        copy: { seconds: ms / 1000 },
        release: await measure(release, SIZES.release),
        small: await measure(bin.graphdeck, SIZES.small),
        large: await measure(bin.graphdeck, SIZES.large),
      });
    }
    const figure = (name: string, unit = 'seconds'): number => median(turns.map((turn) => turn[name][unit]));
    const [ours, earlier, copy] = [
      SIZES.large / figure('large'),
      SIZES.release / figure('release'),
      SIZES.large / figure('copy'),
    ];
    console.log('\nImporting 100,000 rows of CSV, in rows a second');
    console.log(
      `  ${ours.toFixed(0)}, against ${earlier.toFixed(0)} at ${FIRST_RELEASE}: ${(ours / earlier).toFixed(1)} times its rate`,
    );
    console.log(`  against ${copy.toFixed(0)} by \\copy: ${(ours / copy).toFixed(3)} of its rate`);
    for (const unit of ['seconds', 'megabytes']) {
      const [small, large] = [figure('small', unit), figure('large', unit)];
      console.log(
        `  10,000 and 100,000 rows: ${small.toFixed(1)} and ${large.toFixed(1)} ${unit}, ratio ${(large / small).toFixed(2)}`,
      );
    }
  }).finally(() => rm(folder, { recursive: true }));
}
