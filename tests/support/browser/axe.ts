import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { expect } from 'vitest';

const AXE = await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
/** Every rule that axe runs by itself, and WCAG 2.2's, which it has to be asked for. */
const RULES = { 'target-size': { enabled: true } };
const DIALOG = '[role="dialog"]';

/** What axe finds. With a dialog open, the page behind it is out of reach and is left out. */
export async function violationsOn(screen) {
  if (await screen.page.evaluate(() => !window.axe)) await screen.page.evaluate(`${AXE}; undefined`);
  // Half-drawn things have no contrast to judge.
  await expect.poll(() => screen.page.$('[aria-busy="true"]')).toBeNull();
  return screen.page.evaluate(
    async (rules, dialog) => {
      const { violations } = await axe.run(document.querySelector(dialog) ?? document, {
        rules,
        resultTypes: ['violations'],
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html, failureSummary }) => `${id} ${html.slice(0, 120)} ${failureSummary}`),
      );
    },
    RULES,
    DIALOG,
  );
}
