import { type Browser, browser } from 'wxt/browser';

type Changes = Pick<Browser.declarativeNetRequest.RuleAction, 'requestHeaders' | 'responseHeaders'>;

/** Far above the ids of the other rules. */
let nextId = 1_000_000_000;

/** Changes the headers of this one request. The rule knows it by a fragment, which is never sent. */
export async function fetchUnderRule(url: string, init: RequestInit, changes: Changes): Promise<Response> {
  const id = nextId++;
  const marked = new URL(url);
  marked.hash = `rule-${id}`;
  await browser.declarativeNetRequest.updateSessionRules({
    addRules: [
      {
        id,
        condition: {
          urlFilter: `${marked.hash}|`,
          initiatorDomains: [location.hostname],
          resourceTypes: ['xmlhttprequest'],
        },
        action: { type: 'modifyHeaders', ...changes },
      },
    ],
  });
  return fetch(marked, init).finally(() => {
    // The answer need not wait for this, and must not be lost to it.
    browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: [id] }).catch(console.error);
  });
}
