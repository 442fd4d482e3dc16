import { browser } from 'wxt/browser';
import { KEYS } from '@/lib/features/stored/keys';
import { z } from '@/lib/session/store/zod';
import { permissionPatternOf } from '@/lib/transport/endpoint';
import { invalidInput } from '@/lib/values/failure';
import type { WatchedTab } from '../messaging/watchCalls';
import { type Item, storedItem } from '../storage/item';
import { stampKey } from '../storage/watch';
import { STOP_MESSAGE } from './page/channel';

/** The relay first, so that it hears the first report. */
const SCRIPTS = [
  { id: 'relay', file: '/watchRelay.js', world: 'ISOLATED' },
  { id: 'observers', file: '/watchPage.js', world: 'MAIN' },
] as const;

const FORMAT = { schema: z.array(z.object({ tabId: z.int(), origin: z.string() })) };
const stored = (): Item<WatchedTab[]> => storedItem<WatchedTab[]>('session', KEYS.watchedTabs, FORMAT, []);

export async function isWatched({ tabId, origin }: WatchedTab): Promise<boolean> {
  return (await stored().read()).some((tab) => tab.tabId === tabId && tab.origin === origin);
}

/** A tab that has closed, or whose permission was revoked, is dropped here. A listener would wake us for every tab. */
export function watchedTabs(): Promise<WatchedTab[]> {
  return change((tabs) => tabs);
}

export async function startWatching(tab: WatchedTab): Promise<void> {
  const { tabId, origin } = tab;
  const { url = '' } = await browser.tabs.get(tabId);
  if (URL.parse(url)?.origin !== origin) throw invalidInput(`That tab no longer shows ${origin}.`);
  // Chrome otherwise lets a script in a page's process read the storage that holds secrets.
  await browser.storage.local.setAccessLevel?.({ accessLevel: 'TRUSTED_CONTEXTS' });

  await change((tabs) => [...tabs.filter((other) => other.tabId !== tabId), tab]);
  await endScripts(tabId);
  for (const { file, world } of SCRIPTS)
    await browser.scripting.executeScript({
      target: { tabId },
      files: [file],
      world,
      injectImmediately: true,
    });
}

export async function stopWatching(tabId: number): Promise<void> {
  await change((tabs) => tabs.filter((tab) => tab.tabId !== tabId));
}

/** On the toolbar's button, while that tab is in front. Browsers take it off whenever the tab loads a page. */
export async function markTab(tabId: number, isOn: boolean): Promise<void> {
  await browser.action.setBadgeBackgroundColor({ tabId, color: '#c0262d' });
  await browser.action.setBadgeText({ tabId, text: isOn ? 'ON' : '' });
  await browser.action.setTitle({ tabId, title: isOn ? 'Graphdeck is watching this tab' : 'Graphdeck' });
}

async function change(changed: (tabs: WatchedTab[]) => WatchedTab[]): Promise<WatchedTab[]> {
  let dropped: WatchedTab[] | undefined;
  const tabs = await stored().update(async (before) => {
    const isLive = await Promise.all(before.map(canBeWatched));
    const after = changed(isLive.every(Boolean) ? before : before.filter((_tab, index) => isLive[index]));
    if (after === before) return before;
    dropped = before.filter(({ tabId }) => !after.some((tab) => tab.tabId === tabId));
    await registerScripts(after);
    return after;
  });
  // A tab that has closed has nothing to end.
  await Promise.allSettled(
    (dropped ?? []).flatMap(({ tabId }) => [endScripts(tabId), markTab(tabId, false)]),
  );
  if (dropped) await stampKey(KEYS.watchedTabs);
  return tabs;
}

async function canBeWatched({ tabId, origin }: WatchedTab): Promise<boolean> {
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  return tab !== undefined && hasPermission(origin);
}

export function hasPermission(origin: string): Promise<boolean> {
  return browser.permissions.contains({ permissions: ['scripting'], origins: [permissionPatternOf(origin)] });
}

/** Only a registered script runs before the page's own, and so sees the requests that it starts with. */
async function registerScripts(tabs: WatchedTab[]): Promise<void> {
  // It is missing if its permission has been revoked.
  await browser.scripting?.unregisterContentScripts();
  if (tabs.length === 0) return;
  const matches = [...new Set(tabs.map(({ origin }) => permissionPatternOf(origin)))];
  await browser.scripting.registerContentScripts(
    SCRIPTS.map(({ id, file, world }) => ({
      id,
      js: [file],
      world,
      matches,
      runAt: 'document_start',
      persistAcrossSessions: false,
    })),
  );
}

function endScripts(tabId: number): Promise<unknown> {
  // It fails where none is running.
  return browser.tabs.sendMessage(tabId, STOP_MESSAGE).catch(() => undefined);
}
