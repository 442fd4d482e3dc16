import { onTestFinished } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import type { Extension } from './extension';
import { Screen } from './screen';

/** Opens a web page in a tab, for the length of the running test. */
export async function openSite(extension: Extension, url: string): Promise<Screen> {
  const site = new Screen(await extension.browser.newPage());
  onTestFinished(async () => {
    if (!site.page.isClosed()) await site.page.close();
    await extension.call('watch.clear');
  });
  await site.page.goto(url);
  return site;
}

/** Opens the Watch page, and has it watch the tab at `url`. */
export async function watchSite(extension: Extension, url: string): Promise<Screen> {
  const screen = await extension.open(routes.watch());
  await screen.click(`Watch ${new URL(url).host}`);
  await screen.find(`Stop watching ${new URL(url).host}`);
  await screen.sees('No operations yet');
  return screen;
}

/** Oldest first, each with its details. */
export async function watchedOperations(extension: Extension) {
  const { operations } = await extension.call('watch.list', { search: '' });
  const all = [];
  for (const listed of operations.reverse())
    all.push({ ...listed, ...(await extension.call('watch.read', listed)) });
  return all;
}
