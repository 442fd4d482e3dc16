import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ElementHandle, KeyInput, Page } from 'puppeteer';

const TIMEOUT_MS = 20_000;
const CLICKABLE = 'button, a, summary, label, [role^="menuitem"], [role="option"], [role="tab"], tbody td';
const INPUTS = 'input, textarea, select, [contenteditable="true"]';
const MODIFIER = process.platform === 'darwin' ? 'Meta' : 'Control';

type Name = string | RegExp;

/**
 * Runs in the page: the first visible, enabled match with this name, in the topmost dialog if there is one.
 * Code for the page names no inner function, as tsx would wrap it in a helper that the page lacks.
 */
function findInPage(selector: string, source: string, within: string) {
  const pattern = new RegExp(source);
  const scopes = within
    ? [...document.querySelectorAll(within)]
    : [...document.querySelectorAll('[role="dialog"]')].reverse().concat(document.body);
  return scopes
    .flatMap((scope) => [...scope.querySelectorAll(selector)])
    .filter((element) => element.checkVisibility() && !element.disabled)
    .find((element) =>
      [element.ariaLabel, ...[element, ...(element.labels ?? [])].map(({ innerText }) => innerText)].some(
        (name) => name && pattern.test(name.replace(/\s+/g, ' ').trim()),
      ),
    );
}

/** A page as its user sees it: things are found by their names, and everything waits. */
export class Screen {
  readonly page: Page;
  /** Uncaught errors. */
  readonly errors: unknown[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error));
  }

  text(selector = 'body'): Promise<string> {
    return this.page.evaluate(
      (within) => [...document.querySelectorAll(within)].map((element) => element.innerText).join('\n'),
      selector,
    );
  }

  async sees(expected: Name, selector = 'body'): Promise<void> {
    await this.#until(`the text ${expected}`, async () => {
      const text = (await this.text(selector)).replace(/\s+/g, ' ');
      return typeof expected === 'string' ? text.includes(expected) : expected.test(text);
    });
  }

  async seesNo(unexpected: string, selector = 'body'): Promise<void> {
    await this.#until(`"${unexpected}" to go`, async () => !(await this.text(selector)).includes(unexpected));
  }

  /** Drawn rows do not mean that a table has stopped asking: it reads on until the server has no more. */
  async seesTableEnd(): Promise<void> {
    await this.#until('the table’s end', () => this.page.$('[role="grid"]:not([aria-rowcount="-1"])'));
  }

  find(name: Name, selector = CLICKABLE, within = ''): Promise<ElementHandle> {
    const source =
      typeof name === 'string' ? `^${name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}$` : name.source;
    return this.#until(`something named ${name}`, async () =>
      (await this.page.evaluateHandle(findInPage, selector, source, within)).asElement(),
    );
  }

  async click(name: Name, within = '', options = {}): Promise<void> {
    await this.#until(`a click on ${name}`, async () => {
      const element = await this.find(name, CLICKABLE, within);
      await element.evaluate((found) => found.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
      // A row's label opens its record, and the rest of that cell only selects it.
      await ((await element.$(':scope > [data-opens]')) ?? element).click(options);
      return true;
    });
  }

  input(label: Name, within = ''): Promise<ElementHandle> {
    return this.find(label, INPUTS, within);
  }

  async valueOf(label: Name, within = ''): Promise<string> {
    return (await this.input(label, within)).evaluate((input) => input.value ?? input.innerText);
  }

  /** Types over whatever the input holds. */
  async fill(label: Name, text: string, within = ''): Promise<void> {
    await (await this.input(label, within)).focus();
    await this.press('Mod+a');
    await (text === '' ? this.press('Backspace') : this.page.keyboard.type(text));
  }

  /** Picks from a native select, or from a dropdown by typing `search`. */
  async choose(
    label: Name,
    option: Name,
    { within = '', search = typeof option === 'string' ? option : '' } = {},
  ): Promise<void> {
    const input = await this.input(label, within);
    const value = await input.evaluate(
      (select, text) => select.options && [...select.options].find((one) => one.text === text).value,
      String(option),
    );
    if (typeof value === 'string') return void (await input.select(value));
    await input.focus();
    await (search ? this.page.keyboard.type(search) : this.press('ArrowDown'));
    await this.#until(`the option ${option}`, async () => {
      await (await this.find(option, '[role="option"]')).click();
      return true;
    });
  }

  /** Presses keys such as `Enter` or `Mod+s`, one after another. */
  async press(...chords: string[]): Promise<void> {
    for (const chord of chords) {
      const keys = chord.replace('Mod', MODIFIER).replace('Space', ' ').split('+') as KeyInput[];
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
    }
  }

  /** Picks up the focused drag handle, moves it by arrow keys and drops it, waiting for each announcement. */
  async drag(...arrows: string[]): Promise<void> {
    const announced = () =>
      this.page.$$eval('[id^="DndLiveRegion"]', (regions) =>
        regions.map((region) => region.textContent).join(),
      );
    for (const key of ['Space', ...arrows, 'Space']) {
      const before = await announced();
      await this.press(key);
      await this.#until(`the announcement of ${key}`, async () => (await announced()) !== before);
      // The drag measures its places in the frames that follow, and starts listening from a timer.
      await this.page.evaluate(
        () =>
          new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(drawn)))),
      );
    }
  }

  async upload(selector: string, name: string, content: string | Uint8Array): Promise<void> {
    const file = join(await mkdtemp(join(tmpdir(), 'graphdeck-upload-')), name);
    await writeFile(file, content);
    await (await this.#until(selector, () => this.page.$(selector))).uploadFile(file);
  }

  /** Goes to a route of the options page, as a link would. */
  async go(route: string): Promise<void> {
    await this.page.evaluate((hash) => location.assign(`#${hash}`), route);
  }

  route(): Promise<string> {
    return this.page.evaluate(() => location.hash.slice(1));
  }

  async reload(): Promise<void> {
    await this.page.evaluate(() => {
      window.isOld = true;
      setTimeout(() => location.reload());
    });
    await this.#until('the reload', () =>
      this.page.evaluate(() => !window.isOld && document.readyState === 'complete'),
    );
  }

  /** The table's drawn rows, each as its cells' texts by heading. */
  rows(): Promise<Record<string, string>[]> {
    return this.page.evaluate(() => {
      const [head, ...rows] = document.querySelectorAll('[role="grid"] tr');
      return rows.map((row) =>
        Object.fromEntries(
          [...row.children]
            .slice(1)
            .map((cell) => [head.children[cell.ariaColIndex - 1].innerText.trim(), cell.innerText.trim()]),
        ),
      );
    });
  }

  async #until<T>(what: string, attempt: () => Promise<T>): Promise<NonNullable<T>> {
    let cause: unknown;
    for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(40)) {
      // An attempt can fail because the page is being redrawn or reloaded.
      const result = await attempt().catch((error) => {
        cause = error;
      });
      if (result) return result;
    }
    const shown = await this.text().catch(() => '');
    throw new Error(`Gave up waiting for ${what}. The page shows:\n${shown.slice(0, 1500)}`, { cause });
  }
}
