import { isForbiddenToFetch } from '@/lib/transport/headers';
import type { Fetch } from '@/lib/transport/types';
import type { HeaderRules } from './headerRules';
import { fetchReportingCookies } from './hiddenCookies';
import { createWriteFetch } from './writeFetch';

/** A `fetch` that sends every header, those that browsers forbid included, and keeps writes apart from reads. */
export function createHostFetch(rules: HeaderRules): Fetch {
  // Firefox fails the requests of a background that it is unloading. The host is not to blame for that, so
  // they are left unanswered, and the page hears that the worker stopped.
  let isUnloading = false;
  addEventListener('beforeunload', () => {
    isUnloading = true;
  });
  const unlessUnloading = (error: unknown): Promise<never> =>
    isUnloading ? new Promise(() => {}) : Promise.reject(error);
  const writeFetch = createWriteFetch();

  return async (url, { isWrite, onHiddenCookies, ...init }) => {
    const headers = Object.entries((init.headers ?? {}) as Record<string, string>);
    const byRule = headers.filter(([name]) => isForbiddenToFetch(name));
    const direct = headers.filter(([name]) => !isForbiddenToFetch(name));
    const named = headers.map(([name]) => name);
    const sent = { ...init, headers: direct };
    const request = (): Promise<Response> => {
      if (onHiddenCookies) return fetchReportingCookies(url, sent, onHiddenCookies);
      return isWrite ? writeFetch(url, sent, named) : fetch(url, sent);
    };
    return rules.during(new URL(url).origin, byRule, request).catch(unlessUnloading);
  };
}
