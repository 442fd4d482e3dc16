import { bin } from '@/package.json';
import { timeCommand } from './support/command';
import { withDatabase } from './support/database';

const SIZES = { posts: 100_000, articles: 1_000_000 };

const tableOf = ([name, rows]: [string, number]): string => `
  create table ${name} (id integer primary key, title text not null, price numeric(10, 2), serial bigint, published_at timestamptz);
  insert into ${name} select n, md5(n::text), n % 9000 / 100.0, 9007199254740992 + n,
    timestamptz '2020-01-01Z' + n * interval '1 minute' from generate_series(1, ${rows}) n;`;

export function exporting(): Promise<void> {
  return withDatabase(Object.entries(SIZES).map(tableOf).join(''), async ({ serve }) => {
    const endpoint = await serve();
    // Unmeasured, so that the smaller export does not pay for warming the server up.
    await measure(endpoint, 'posts');
    const [small, large] = [await measure(endpoint, 'posts'), await measure(endpoint, 'articles')];
    console.log('\nExporting 100,000 and 1,000,000 rows as CSV');
    for (const unit of ['seconds', 'megabytes']) {
      const ratio = (large[unit] / small[unit]).toFixed(2);
      console.log(`  ${small[unit].toFixed(1)} and ${large[unit].toFixed(1)} ${unit}, ratio ${ratio}`);
    }
  });
}

/** The command fails unless it has written as many rows as the server counts. */
function measure(endpoint: string, collection: string) {
  return timeCommand([bin.graphdeck, 'export', endpoint, collection]);
}
