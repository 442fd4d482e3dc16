import { type Browser, browser } from 'wxt/browser';

/** A null value keeps the browser from sending that header. */
export type RuleHeader = [name: string, value: string | null];

interface Turn {
  signature: string;
  installed: Promise<void>;
  requests: Set<Promise<unknown>>;
}

/**
 * Sends the headers that `fetch` may not set, such as Cookie and Origin, by a network rule. A rule cannot tell
 * two hosts on one origin apart, so requests that need different headers there take turns. A `ws:` or `wss:`
 * origin stands for the handshakes of sockets.
 */
export class HeaderRules {
  readonly #turns = new Map<string, Turn>();
  readonly #ruleIds = new Map<string, number>();
  #cleared: Promise<void> | undefined;

  async during<T>(origin: string, headers: RuleHeader[], request: () => Promise<T>): Promise<T> {
    const signature = JSON.stringify(headers);
    let turn = this.#turns.get(origin);
    while (turn && turn.signature !== signature && turn.requests.size > 0) {
      await Promise.allSettled(turn.requests);
      turn = this.#turns.get(origin);
    }
    if (turn?.signature !== signature) {
      turn = { signature, installed: this.#install(origin, headers), requests: new Set() };
      this.#turns.set(origin, turn);
      turn.installed.catch(() => this.#turns.delete(origin));
    }

    const { installed, requests } = turn;
    const sent: Promise<T> = installed.then(request).finally(() => requests.delete(sent));
    requests.add(sent);
    return sent;
  }

  /** Takes away an origin's rules, and the credentials in them, once no request needs them. */
  async release(origin: string): Promise<void> {
    await Promise.all(
      [origin, origin.replace(/^http/, 'ws')].map((one) => this.during(one, [], async () => {})),
    );
  }

  async #install(origin: string, headers: RuleHeader[]): Promise<void> {
    // Rules outlive the worker that made them.
    this.#cleared ??= clearRules();
    await this.#cleared;
    if (headers.length === 0 && !this.#ruleIds.has(origin)) return;

    const id = this.#ruleIds.get(origin) ?? this.#ruleIds.size + 1;
    this.#ruleIds.set(origin, id);
    await browser.declarativeNetRequest.updateSessionRules({
      removeRuleIds: [id],
      addRules: headers.length > 0 ? [ruleFor(id, origin, headers)] : [],
    });
  }
}

async function clearRules(): Promise<void> {
  const rules = await browser.declarativeNetRequest.getSessionRules();
  if (rules.length === 0) return;
  await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: rules.map(({ id }) => id) });
}

function ruleFor(id: number, origin: string, headers: RuleHeader[]): Browser.declarativeNetRequest.Rule {
  const isSocket = origin.startsWith('ws');
  return {
    id,
    condition: {
      // Firefox matches a handshake by its HTTP address.
      urlFilter: `|${import.meta.env.FIREFOX ? origin.replace(/^ws/, 'http') : origin}/`,
      // Only our own requests: web pages' requests to the same host are left alone.
      initiatorDomains: [location.hostname],
      resourceTypes: [isSocket ? 'websocket' : 'xmlhttprequest'],
    },
    action: {
      type: 'modifyHeaders',
      requestHeaders: headers.map(([header, value]) =>
        value === null ? { header, operation: 'remove' } : { header, value, operation: 'set' },
      ),
    },
  };
}
