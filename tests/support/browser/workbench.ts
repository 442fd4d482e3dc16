import { newQuery, type Query } from '@/lib/features/workbench/query';
import { newHost } from '@/lib/session/host/host';
import type { Extension } from './extension';
import type { Screen } from './screen';

export const RESULT = '[aria-label="Result"]';
export const EDITOR = '.cm-content[aria-label="Operation"]';

/** Opens the workbench on a tab that holds `query`. */
export async function openQuery(
  extension: Extension,
  hostId: string,
  query: Partial<Query>,
): Promise<Screen> {
  const tab = await extension.call('queryTabs.open', { hostId, name: '', query: newQuery(query) });
  const screen = await extension.open(`/query?host=${hostId}&tab=${tab.id}`);
  await screen.sees(tab.query.document.replace(/\s+/g, ' ').trim().slice(0, 30), EDITOR);
  return screen;
}

/** Adds a host whose schema is never read. */
export function addBareHost(extension: Extension, endpoint: string, settings = {}) {
  return extension.call('hosts.save', { ...newHost(), name: 'Test host', endpoint, ...settings });
}

/** Pastes over all that an editor holds. */
export async function paste(screen: Screen, label: string, text: string): Promise<void> {
  const editor = await screen.input(label);
  await editor.focus();
  await screen.press('Mod+a');
  await editor.evaluate((element, pasted) => {
    const event = new Event('paste', { bubbles: true, cancelable: true });
    element.dispatchEvent(Object.assign(event, { clipboardData: { getData: String.bind(null, pasted) } }));
  }, text);
}

/** Picks from a menu with the keyboard. */
export async function pick(screen: Screen, menu: string, item: string | RegExp): Promise<void> {
  await (await screen.find(menu)).focus();
  await screen.press('Enter');
  await (await screen.find(item, '[role="menuitem"]')).focus();
  await screen.press('Enter');
}
