import type { Page } from 'puppeteer';

/** The time on the page's clock, which starts with its navigation, at which a frame has shown the text. */
export function shownAt(page: Page, selector: string, text: RegExp): Promise<number> {
  return page.evaluate(
    // Altair replaces Promise with one that Firefox's driver does not wait for.
    async (within, source) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          const texts = [...document.querySelectorAll(within)].map(({ textContent }) => textContent);
          // Monaco draws spaces as non-breaking ones.
          if (!new RegExp(source).test(texts.join('\n').replaceAll('\u00a0', ' '))) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        });
        observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
        // A first look, in case it is there already.
        document.documentElement.toggleAttribute('data-watched');
      }),
    selector,
    text.source,
  );
}

/**
 * The gaps in which the page ran neither a timer nor a frame, longest first. They show every stall, which
 * Chromium's own observer of long tasks does not. Timers alone would not do, as frames can be put before them.
 */
export async function stallsDuring(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(() => {
    window.ticks = [performance.now()];
    window.ticker = setInterval(() => window.ticks.push(performance.now()), 4);
    (async (ticks) => {
      while (window.ticks === ticks)
        await new Promise(requestAnimationFrame).then(() => ticks.push(performance.now()));
    })(window.ticks);
  });
  await work();
  const ticks = await page.evaluate(() => {
    const { ticks: noted, ticker } = window;
    clearInterval(ticker);
    window.ticks = undefined;
    return [...noted, performance.now()];
  });
  return ticks
    .slice(1)
    .map((tick, index) => tick - ticks[index])
    .sort((a, b) => b - a);
}
