import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import type { Extension } from '@/tests/support/browser/extension';
import { listen } from '@/tests/support/listen';
import { AG_GRID_SCROLLER, openAgGrid } from './support/agGrid';
import { inBrowser, inNewTab } from './support/browser';
import { inTurns, printFigures, printVerdict } from './support/compare';
import { withDatabase } from './support/database';
import { shownAt, stallsDuring } from './support/probes';

const ROUNDS = 7;
const ROWS_SCROLLED = 100_000;
const LEGS = 10;
/** The last leg goes as a fast wheel does, in screens a frame. */
const WHEEL_SCREENS = 0.25;
const STALL_MS = 50;
const PASTE_STALL_MS = 100;
const SCROLLER = 'div:has(> [role="grid"])';

const KINDS = {
  note: 'md5((n + #)::text)',
  amount: '((n * #) % 90000 / 100.0)::numeric(10, 2)',
  stock: '(n + #) % 1000',
  serial: '9007199254740992 + n + #',
  seen: "timestamptz '2020-01-01Z' + (n + #) * interval '1 minute'",
  due: "date '2030-01-01' + (n + #) % 900",
  flag: '(n + #) % 3 = 0',
};
const COLUMNS = Object.fromEntries([
  ['id', 'n'],
  ['name', "'Reading ' || n"],
  ...[1, 2, 3, 4].flatMap((copy) =>
    Object.entries(KINDS).map(([name, value]) => [name + copy, value.replace('#', String(copy))]),
  ),
]);
const DATA = `
  create table readings as select ${Object.entries(COLUMNS).map(([name, value]) => `${value} as ${name}`)}
    from generate_series(1, 1000000) n;
  alter table readings add primary key (id);`;

export function table(): Promise<void> {
  return withDatabase(DATA, async ({ serve }) => {
    const relay = await relayTo(await serve());
    await inBrowser('chrome', async (extension) => {
      const { id } = await extension.addHost(relay.endpoint);
      const route = routes.data(id, 'readings', { columns: Object.keys(COLUMNS).join() });
      const url = extension.origin + optionsUrl(route);
      await opening(extension, id, url, relay);
      const ours = await inNewTab(extension, (page) => scrolling(extension, page, url));
      await inNewTab(extension, (page) => scrollingAgGrid(page, relay.endpoint, ours));
      await inNewTab(extension, (page) => pasting(page, url));
    }).finally(relay.close);
  });
}

/** Passes requests on, and notes when the last page of rows was answered. */
async function relayTo(endpoint: string) {
  const relay = await listen(async (request, response) => {
    if (request.method === 'GET') return response.writeHead(200, { 'content-type': 'text/html' }).end();
    const headers = { 'content-type': 'application/json' };
    const answer = await (
      await fetch(endpoint, { method: 'POST', headers, body: request, duplex: 'half' })
    ).text();
    if (answer.includes('"Reading ')) relay.answeredAt = performance.timeOrigin + performance.now();
    response.writeHead(200, headers).end(answer);
  });
  return relay;
}

async function opening(extension: Extension, hostId: string, url: string, relay): Promise<void> {
  const figures = await inTurns(ROUNDS, {
    Graphdeck: () =>
      inNewTab(extension, async (page) => {
        await extension.call('cache.clear', { hostId });
        await page.bringToFront();
        await page.goto(url);
        const shown = await shownAt(page, '[data-row="0"]', /Reading 1/);
        const openedAt = await page.evaluate(() => performance.timeOrigin);
        return { 'from opening': shown, 'from the answer': openedAt + shown - relay.answeredAt };
      }),
  });
  printFigures('The first rows of 1,000,000, with 30 columns', figures);
  printVerdict('From the answer, ms', figures.Graphdeck['from the answer'], 100);
}

async function scrolling(extension: Extension, page: Page, url: string) {
  await page.goto(url);
  await shownAt(page, '[data-row="0"]', /Reading 1/);
  await sleep(1000);
  const worker = await extension.browser.waitForTarget((target) => target.type() === 'service_worker');
  const heaps = await Promise.all([page, worker].map((target) => target.createCDPSession()));

  console.log('\nScrolling through 100,000 rows of 30 columns');
  const legs = [];
  for (let leg = 1; leg <= LEGS; leg++) {
    const row = (ROWS_SCROLLED * leg) / LEGS;
    const screens = leg < LEGS ? 1 : WHEEL_SCREENS;
    const gaps = await stallsDuring(page, () => page.evaluate(scrollTo, SCROLLER, row, screens));
    const [inPage, inWorker] = await Promise.all(heaps.map(megabytesIn));
    legs.push({ gaps, megabytes: inPage + inWorker });
    const stalls = gaps.filter((gap) => gap > STALL_MS).length;
    console.log(
      `  to row ${String(row).padEnd(7)} longest stall ${gaps[0].toFixed(0)} ms, ${stalls} over ${STALL_MS} ms; ` +
        `heap ${inPage.toFixed(1)} MB, worker's ${inWorker.toFixed(1)} MB`,
    );
  }
  const longest = legs.map(({ gaps }) => gaps[0]);
  printVerdict('Longest stall at a screen a frame, ms', Math.max(...longest.slice(0, -1)), STALL_MS);
  printVerdict('Longest stall at a wheel’s speed, ms', longest.at(-1), STALL_MS);
  console.log(
    `  Memory at the end, against halfway: ${(legs.at(-1).megabytes / legs[LEGS / 2 - 1].megabytes).toFixed(2)}`,
  );
  const shape = await page.$eval(SCROLLER, (scroller) => ({
    size: { width: scroller.offsetWidth, height: scroller.offsetHeight },
    widths: [...scroller.querySelectorAll('th')].slice(1).map(({ offsetWidth }) => offsetWidth),
  }));
  return { ...shape, longest: Math.max(...longest.slice(0, -1)) };
}

async function scrollingAgGrid(page: Page, endpoint: string, ours): Promise<void> {
  const columns = Object.keys(COLUMNS).map((field, index) => ({ field, width: ours.widths[index] }));
  await openAgGrid(page, endpoint, columns, ours.size);
  await shownAt(page, '[row-index="0"]', /Reading 1/);
  await sleep(1000);
  const longest = [];
  for (let leg = 1; leg < LEGS; leg++) {
    const row = (ROWS_SCROLLED * leg) / LEGS;
    longest.push((await stallsDuring(page, () => page.evaluate(scrollTo, AG_GRID_SCROLLER, row, 1)))[0]);
  }
  console.log(
    `\nAG Grid over the same rows: longest stalls ${longest.map((gap) => gap.toFixed(0)).join(', ')} ms`,
  );
  printVerdict('Our longest stall, against its', ours.longest / Math.max(...longest), 1);
}

async function pasting(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await shownAt(page, '[data-row="0"]', /Reading 1/);
  const lines = Array.from({ length: 2000 }, (_, n) =>
    [`Pasted ${n}`, 'A note', `${n}.05`, n + 5000, `7${n}`].join('\t'),
  );
  await page.focus('[role="grid"]');
  await page.keyboard.press('ArrowRight');
  await sleep(1000);
  const [longest] = await stallsDuring(page, async () => {
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, lines.join('\n'));
    await shownAt(page, '[aria-label="Unsaved changes"]', /Save 10,000 changes/);
    await sleep(2000);
  });
  printVerdict('Pasting 10,000 cells: longest stall, ms', longest, PASTE_STALL_MS);
}

/** Runs in the page. */
async function scrollTo(selector: string, row: number, screens: number): Promise<void> {
  const scroller = document.querySelector(selector);
  while (scroller.scrollTop + scroller.clientHeight < row * 34) {
    scroller.scrollTop += scroller.clientHeight * screens;
    await new Promise(requestAnimationFrame);
  }
}

async function megabytesIn(heap): Promise<number> {
  await heap.send('HeapProfiler.collectGarbage');
  return (await heap.send('Runtime.getHeapUsage')).usedSize / 1e6;
}
