import { setTimeout as sleep } from 'node:timers/promises';
import { buildSchema } from 'graphql';
import type { Page } from 'puppeteer';
import type { BrowserName } from '@/cli/browser/findBrowsers';
import { inBrowser, inNewTab } from './support/browser';
import { type Figures, inTurns, printFigures, printVerdict } from './support/compare';
import { servePeers } from './support/peers';
import { shownAt, stallsDuring } from './support/probes';
import { openAndType, pressWithControl, type Workbench, workbenchesOn } from './support/workbenches';

const ROUNDS = 5;
const GIVE_UP_MS = 60_000;
const SETTLE_MS = 1500;
/** Stalls count for this long after the first screen, while the rest is worked through. */
const WATCH_AFTER_MS = 3000;
const NOT_REACHED = { formatted: Infinity, 'all received': Infinity, 'longest stall': Infinity };

const SCHEMA = buildSchema(
  'type Query { rows: [Row] } type Row { id: Int name: String price: Float note: String }',
);

export async function results(browser: BrowserName = 'chrome'): Promise<void> {
  for (const megabytes of browser === 'chrome' ? [10, 50] : [10]) await compare(browser, megabytes);
}

async function compare(browser: BrowserName, megabytes: number): Promise<void> {
  const rows = Array.from({ length: megabytes * 5000 }, (_row, id) => ({
    id,
    name: `Row ${id}`,
    price: 1.5,
    note: 'x'.repeat(145),
  }));
  const server = await servePeers(SCHEMA, Buffer.from(JSON.stringify({ data: { rows } })));
  await inBrowser(browser, async (extension) => {
    const givenUp = new Set<Workbench>();
    async function measure(workbench: Workbench): Promise<Figures> {
      if (givenUp.has(workbench)) return NOT_REACHED;
      const figures = await inNewTab(extension, (page) =>
        Promise.race([run(page, workbench), sleep(GIVE_UP_MS, NOT_REACHED, { ref: false })]),
      );
      if (figures === NOT_REACHED) givenUp.add(workbench);
      return figures;
    }

    const workbenches = Object.entries(await workbenchesOn(extension, server.endpoint));
    const figures = await inTurns(
      ROUNDS,
      Object.fromEntries(workbenches.map(([name, workbench]) => [name, () => measure(workbench)])),
    );
    const { Graphdeck, GraphiQL, Altair } = figures;
    printFigures(`A ${megabytes} MB result, in ${browser}`, figures);
    const faster = Math.min(GraphiQL.formatted, Altair.formatted);
    printVerdict('Against the faster peer', Graphdeck.formatted / faster, 0.15);
    printVerdict('With all of it received', Graphdeck['all received'] / faster, 0.12);
    printVerdict('Longest stall, ms', Graphdeck['longest stall'], 50);
  }).finally(server.close);
}

async function run(page: Page, workbench: Workbench): Promise<Figures> {
  // The peers would restore the last result from their storage.
  if (workbench.url.startsWith('http')) {
    await page.goto(new URL('/blank', workbench.url).href);
    await page.evaluate(async () => {
      localStorage.clear();
      for (const { name } of await indexedDB.databases())
        await new Promise((deleted) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess: deleted }));
    });
  }

  await openAndType(page, workbench, '{ rows { id name price note } }');
  await sleep(SETTLE_MS);
  await page.evaluate(() =>
    addEventListener('keydown', ({ timeStamp }) => Object.assign(window, { ranAt: timeStamp }), true),
  );
  let times: number[];
  const [longest] = await stallsDuring(page, async () => {
    // Altair shows the raw text first. Only formatted text has this member on a line of its own.
    const showing = shownAt(page, workbench.resultLine, /(^|\n)\s*"?name"?: ?"Row 1",?\n/);
    const receiving = workbench.status ? shownAt(page, workbench.status, /200/) : showing;
    await pressWithControl(page, 'Enter');
    times = await Promise.all([showing, receiving]);
    await sleep(WATCH_AFTER_MS);
  });
  const ranAt = await page.evaluate(() => window.ranAt);
  return {
    formatted: times[0] - ranAt,
    'all received': Math.max(...times) - ranAt,
    'longest stall': longest,
  };
}
