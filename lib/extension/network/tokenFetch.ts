import { browser } from 'wxt/browser';
import type { Fetch } from '@/lib/transport/types';
import type { HeaderRules } from './headerRules';

/** Far above the ids of HeaderRules, which count origins. */
const FIRST_RULE_ID = 1_000_000;

/**
 * A `fetch` for token endpoints, which sends no Origin. Servers take a request that has one for a web page's,
 * and many refuse it unless that origin is registered, which an extension's often cannot be.
 */
export function createTokenFetch(rules: HeaderRules): Fetch {
  let nextId = FIRST_RULE_ID;
  return (url, init) => {
    const { origin, pathname } = new URL(url);
    const id = nextId++;
    // In turn with the requests of any host on this origin, so that it gets none of their headers.
    return rules.during(origin, [], async () => {
      await browser.declarativeNetRequest.updateSessionRules({
        addRules: [
          {
            id,
            condition: {
              urlFilter: `|${origin}${pathname}`,
              initiatorDomains: [location.hostname],
              resourceTypes: ['xmlhttprequest'],
            },
            action: { type: 'modifyHeaders', requestHeaders: [{ header: 'origin', operation: 'remove' }] },
          },
        ],
      });
      return fetch(url, init).finally(() =>
        browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: [id] }),
      );
    });
  };
}
