import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openPopup } from '../support/browser/popup';
import { startNotesApi } from '../support/notesApi';
import { inBrowser } from './support/browser';
import { inTurns, printFigures, printVerdict } from './support/compare';

const ROUNDS = 11;
const SETTLE_MS = 700;
const BARE =
  '<!doctype html><meta charset="utf-8"><script src="/probe.js"></script><input type="search" autofocus>';
/** Notes the first frame in which a search box has the focus, and the first that shows a record. */
const PROBE = `(function look() {
  if (document.activeElement?.type === 'search') window.typesAt ??= performance.now();
  if (document.querySelector('main li')) window.listsAt ??= performance.now();
  requestAnimationFrame(look);
})();`;

/** The toolbar's own popup. Both contenders get the same probe, in a copy of the extension. */
export async function popup(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-bench-'));
  await cp('.output/chrome-mv3', folder, { recursive: true });
  await writeFile(join(folder, 'probe.js'), PROBE);
  await writeFile(join(folder, 'bare.html'), BARE);
  await writeFile(join(folder, 'look.js'), PROBE, { flag: 'a' });
  const api = await startNotesApi();

  await inBrowser(
    'chrome',
    async (extension) => {
      await extension.addHost(api.endpoint);
      async function measure(page: string) {
        await extension.evaluate((path) => chrome.action.setPopup({ popup: path }), page);
        await extension.stopWorker();
        await sleep(SETTLE_MS);
        // The driver attaches only afterwards, as that would slow the opening.
        const opened = await openPopup(extension, SETTLE_MS * 2);
        const figures = await opened.page.evaluate(() => ({
          typing: window.typesAt,
          records: window.listsAt ?? -1,
        }));
        await opened.page.close();
        return { ...figures, records: figures.records === -1 ? Infinity : figures.records };
      }
      const figures = await inTurns(ROUNDS, {
        Graphdeck: () => measure('popup.html'),
        'One bare input': () => measure('bare.html'),
      });
      printFigures('The popup, opened with the worker asleep', figures);
      printVerdict(
        'Until a search takes typing',
        figures.Graphdeck.typing / figures['One bare input'].typing,
        2,
      );
    },
    folder,
  ).finally(() => Promise.all([api.close(), rm(folder, { recursive: true })]));
}
