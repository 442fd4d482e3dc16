import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer';
import { optionsUrl } from '@/lib/features/navigation/routes';
import type { Extension } from '@/tests/support/browser/extension';
import { EDITOR, RESULT } from '@/tests/support/browser/workbench';

/** Where a workbench is, and the selectors of its parts. */
export interface Workbench {
  url: string;
  editor: string;
  /** What takes the focus, if not the editor itself. */
  input?: string;
  completions: string;
  /** One line of the result. */
  resultLine: string;
  /** What shows the answer's status, where a result is drawn before all of it has come. */
  status?: string;
}

/** The three, each on the API at `endpoint`, where the peers are served too. */
export async function workbenchesOn(
  extension: Extension,
  endpoint: string,
): Promise<Record<string, Workbench>> {
  const host = await extension.addHost(endpoint);
  return {
    Graphdeck: {
      url: extension.origin + optionsUrl(`/query?host=${host.id}`),
      editor: EDITOR,
      completions: '.cm-tooltip-autocomplete',
      resultLine: `${RESULT} [role="treeitem"]`,
      status: `${RESULT} [role="status"]`,
    },
    GraphiQL: {
      url: new URL('/graphiql/', endpoint).href,
      editor: '.graphiql-query-editor .view-lines',
      input: '.graphiql-query-editor :is(textarea, .native-edit-context)',
      completions: '.suggest-widget.visible',
      resultLine: '.result-window .view-line',
    },
    Altair: {
      url: new URL('/altair/', endpoint).href,
      editor: 'app-query-editor .cm-content',
      completions: '.cm-tooltip-autocomplete',
      resultLine: 'app-query-result .cm-line',
    },
  };
}

/** Opens a workbench, and enters `text` over what its editor holds, as soon as there is an editor. */
export async function openAndType(
  page: Page,
  { url, editor, input }: Workbench,
  text: string,
): Promise<void> {
  const going = page.goto(url);
  const focus = (selector: string) => {
    const found = document.querySelector(selector);
    found?.focus();
    return found && document.activeElement === found;
  };
  if (isFirefox(page)) {
    // It never reports that an extension's page has loaded, so each workbench is asked until it is there.
    going.catch(() => {});
    while (!(await page.evaluate(focus, input ?? editor).catch(() => false))) await sleep(10);
    await pressWithControl(page, 'a');
    return void (await page.evaluate((typed) => document.execCommand('insertText', false, typed), text));
  }
  await page.waitForFunction(focus, { polling: 'mutation' }, input ?? editor);
  await Promise.all([
    page.keyboard.down('Control'),
    page.keyboard.down('a'),
    page.keyboard.up('a'),
    page.keyboard.up('Control'),
    page.keyboard.sendCharacter(text),
  ]);
  await going;
}

export async function pressWithControl(page: Page, key: 'Space' | 'Enter' | 'a'): Promise<void> {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

export function isFirefox(page: Page): boolean {
  return page.browser().protocol === 'webDriverBiDi';
}
