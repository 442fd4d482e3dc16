import { setTimeout as sleep } from 'node:timers/promises';
import { buildClientSchema, buildSchema, type GraphQLSchema } from 'graphql';
import type { Page } from 'puppeteer';
import type { BrowserName } from '@/cli/browser/findBrowsers';
import { inBrowser, inNewTab } from './support/browser';
import { inTurns, printFigures, printVerdict } from './support/compare';
import { githubIntrospection } from './support/github';
import { servePeers } from './support/peers';
import { shownAt } from './support/probes';
import { openAndType, pressWithControl, type Workbench, workbenchesOn } from './support/workbenches';

const ROUNDS = 7;
const TARGET = 0.25;
const ASK_AGAIN_MS = 150;
/** Lets each store what it wants to keep for its next opening. */
const LINGER_MS = 1000;

let opened = 0;

export function typing(browser: BrowserName = 'chrome'): Promise<void> {
  const schema = buildSchema('type Query { hello: String }');
  return compare(browser, 'Opened until the editor takes typing', schema, async (page, workbench) => {
    const text = `# opening ${++opened}`;
    await openAndType(page, workbench, text);
    return shownAt(page, workbench.editor, new RegExp(text));
  });
}

export function completion(): Promise<void> {
  const schema = buildClientSchema(githubIntrospection(), { assumeValid: true });
  return compare(
    'chrome',
    'Opened again until a completion from GitHub’s schema',
    schema,
    async (page, workbench) => {
      // Each workbench restores its last text, and entering the same again would be no typing at all.
      await openAndType(page, workbench, `query Opening${++opened} { viewer { pullReq`);
      const shown = shownAt(page, workbench.completions, /pullRequests/);
      do await pressWithControl(page, 'Space');
      while (!(await Promise.race([shown, sleep(ASK_AGAIN_MS)])));
      return shown;
    },
  );
}

async function compare(
  browser: BrowserName,
  title: string,
  schema: GraphQLSchema,
  measure: (page: Page, workbench: Workbench) => Promise<number>,
): Promise<void> {
  const server = await servePeers(schema);
  await inBrowser(browser, async (extension) => {
    const { Graphdeck, GraphiQL, Altair } = await workbenchesOn(extension, server.endpoint);
    const timeOf = (workbench: Workbench) =>
      inNewTab(extension, async (page) => {
        const time = await measure(page, workbench);
        await sleep(LINGER_MS);
        return { time };
      });
    const figures = await inTurns(ROUNDS, {
      Graphdeck: () => timeOf(Graphdeck),
      GraphiQL: () => timeOf(GraphiQL),
      // A driver cannot put Firefox's background to sleep.
      ...(browser === 'chrome' && {
        'Graphdeck, worker asleep': () => extension.stopWorker().then(() => timeOf(Graphdeck)),
      }),
      Altair: () => timeOf(Altair),
    });
    printFigures(`${title}, in ${browser}`, figures);
    const peer = Math.min(figures.GraphiQL.time, figures.Altair.time);
    for (const name of Object.keys(figures).filter((one) => one.startsWith('Graphdeck')))
      printVerdict(`${name}, against the faster peer`, figures[name].time / peer, TARGET);
  }).finally(server.close);
}
