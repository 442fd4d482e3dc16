import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';

const MAX_GZIPPED_BYTES = 90_000;

it.each(['chrome', 'firefox'])(
  'the new tab for %s is prerendered, and usable with 90 kB of gzipped script',
  (browser) => {
    const folder = join(process.env.GRAPHDECK_TEST_OUTPUT ?? '.output', `${browser}-mv3`);
    const html = readFileSync(join(folder, 'newtab.html'), 'utf8');
    expect(html).toContain('Organisations that use Graphdeck');

    // The build preloads every chunk that the page imports at once, so the HTML names them all.
    const scripts = new Set([...html.matchAll(/(?:src|href)="([^"]+\.js)"/g)].map(([, path]) => path));
    const bytes = [...scripts].reduce(
      (sum, path) => sum + gzipSync(readFileSync(join(folder, path))).length,
      0,
    );
    expect(bytes).toBeGreaterThan(MAX_GZIPPED_BYTES / 2);
    expect(bytes).toBeLessThanOrEqual(MAX_GZIPPED_BYTES);
  },
);

it('the workbench and the tables each start without the other’s code', () => {
  const html = readFileSync('.output/chrome-mv3/options.html', 'utf8');
  const filesOf = (route) => html.match(new RegExp(`data-route="${route}">(.*?)</template>`))[1];
  expect(filesOf('query')).toContain('/QueryPage-');
  expect(filesOf('query')).not.toContain('/data-');
  expect(filesOf('data')).toContain('/data-');
  expect(filesOf('data')).not.toMatch(/\/(QueryPage|schema)-/);
});
