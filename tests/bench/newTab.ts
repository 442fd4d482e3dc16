import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inBrowser, inNewTab } from './support/browser';
import { inTurns, printFigures, printVerdict } from './support/compare';

const ROUNDS = 21;
const SETTLE_MS = 400;
const ONE_HEADING = '<!doctype html><meta charset="utf-8"><title>New tab</title><h1>A static new tab</h1>';

/** The static pages are put into a copy of the extension, so that all are served in the same way. */
export async function newTab(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-bench-'));
  await cp('.output/chrome-mv3', folder, { recursive: true });
  const ours = await readFile(join(folder, 'newtab.html'), 'utf8');
  await writeFile(join(folder, 'static.html'), ours.replace(/<script.*?<\/script>/g, ''));
  await writeFile(join(folder, 'heading.html'), ONE_HEADING);

  await inBrowser(
    'chrome',
    async (extension) => {
      const firstPaintOf = (path: string) =>
        inNewTab(extension, async (page) => {
          await sleep(SETTLE_MS);
          await page.goto(extension.origin + path);
          await sleep(SETTLE_MS);
          const paint = await page.waitForFunction(
            () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
          );
          return { paint: await paint.jsonValue() };
        });
      const figures = await inTurns(ROUNDS, {
        Graphdeck: () => firstPaintOf('/newtab.html'),
        'The same page as static HTML': () => firstPaintOf('/static.html'),
        'One static heading': () => firstPaintOf('/heading.html'),
      });
      printFigures('The new tab’s first contentful paint', figures);
      const [graphdeck, samePage, heading] = Object.values(figures);
      printVerdict('Against the same page as static HTML', graphdeck.paint / samePage.paint, 1.25);
      printVerdict('Against one bare heading', graphdeck.paint / heading.paint, 1.4);
    },
    folder,
  ).finally(() => rm(folder, { recursive: true }));
}
