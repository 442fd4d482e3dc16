import type { Browser } from 'wxt/browser';
import { renewsToken, tokenFor } from '@/lib/features/watch/hostFromTab';
import type { WatchedOperation } from '@/lib/features/watch/operation';
import { readReport } from '@/lib/features/watch/readReport';
import type { WatchLog } from '@/lib/features/watch/WatchLog';
import type { Host } from '@/lib/session/host/host';
import type { Token } from '@/lib/session/signIn/token';
import { z } from '@/lib/session/store/zod';
import { pause } from '@/lib/transport/pause';
import { Failed } from '@/lib/values/failure';
import type { HostStore } from '../storage/hostStore';
import { readSignInState, withTokenLock, writeSignInState } from '../storage/tokens';
import { openLog } from './storedLog';
import { isWatched, markTab, watchedTabs } from './watchedTabs';

/** An app that has just renewed its token is about to use it. */
const TOKEN_WAIT = { totalMs: 3000, stepMs: 100 };

const MESSAGE = z.object({ reports: z.array(z.unknown()).max(1000), isNewPage: z.boolean() });

/** Takes in what watched tabs report. That changes the log, and the token of a host that follows that very site. */
export class Watcher {
  readonly #hosts: HostStore;
  #log: Promise<WatchLog> | undefined;

  constructor(hosts: HostStore) {
    this.#hosts = hosts;
  }

  log(): Promise<WatchLog> {
    this.#log ??= openLog();
    return this.#log;
  }

  /** False if the sender is not watched. Who it is comes from the browser, never from the message. */
  async receive(message: unknown, { tab, frameId, origin }: Browser.runtime.MessageSender): Promise<boolean> {
    const sender = tab?.id !== undefined && frameId === 0 && origin && { tabId: tab.id, origin };
    const { data } = MESSAGE.safeParse(message);
    if (!sender || !data) return false;
    if (!(await isWatched(sender))) {
      // The watched tab may have closed, and its site then needs these scripts no more.
      await watchedTabs();
      return false;
    }

    const log = await this.log();
    if (data.isNewPage) {
      log.endAllOf(sender.tabId);
      await markTab(sender.tabId, true);
    }
    const changed = data.reports.flatMap((text) => {
      const report = readReport(text);
      return report ? log.add(sender, report) : [];
    });
    // Not awaited: a request that is waiting for the tab's next token holds the lock.
    this.#follow(changed.filter(renewsToken)).catch(console.error);
    return true;
  }

  /** Waits a little for the tab to use a newer token than `last`. */
  async tokenAfter(host: Host, last: Token | null): Promise<Token> {
    const origin = host.signIn.type === 'tab' ? host.signIn.origin : '';
    const isOpen = (await watchedTabs()).some((tab) => tab.origin === origin);
    for (let waitedMs = 0; isOpen && waitedMs < TOKEN_WAIT.totalMs; waitedMs += TOKEN_WAIT.stepMs) {
      const token = newestToken(
        host,
        (await this.log()).to({ origin, endpoint: host.endpoint }).filter(renewsToken),
      );
      if (token && isNewer(token, last)) return token;
      await pause(TOKEN_WAIT.stepMs);
    }
    const message = isOpen
      ? `The app at ${origin} has not used a newer token. Reload its tab or sign in there, then try again.`
      : `It follows the sign-in at ${origin}, and no tab of that site is watched. Open it, and press “Watch this tab”.`;
    throw new Failed({ kind: 'refused', message });
  }

  async #follow(operations: WatchedOperation[]): Promise<void> {
    if (operations.length === 0) return;
    for (const host of (await this.#hosts.list()).hosts) {
      const token = newestToken(host, operations);
      if (token) await followToken(host, token);
    }
  }
}

export function followToken(host: Host, token: Token): Promise<void> {
  return withTokenLock(host.id, async () => {
    const { token: last } = await readSignInState(host);
    if (isNewer(token, last))
      await writeSignInState(host, { token: { ...token, proof: last?.proof }, halt: null });
  });
}

function newestToken(host: Host, operations: WatchedOperation[]): Token | undefined {
  const tokens = operations.flatMap((operation) => tokenFor(host, operation) ?? []);
  return tokens.sort((a, b) => b.obtainedAt - a.obtainedAt)[0];
}

/** Answers can come in another order than their requests went. */
function isNewer(token: Token, last: Token | null): boolean {
  return !last || (token.value !== last.value && token.obtainedAt >= last.obtainedAt);
}
