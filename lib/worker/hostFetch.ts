import { isForbiddenToFetch } from '../hosts/headers';
import type { Fetch } from '../transport/types';
import type { HeaderRules } from './headerRules';

/** A `fetch` that sends every header, those that browsers forbid included. */
export function createHostFetch(rules: HeaderRules): Fetch {
  // Firefox fails the requests of a background that it is unloading. The host is not to blame for that, so
  // they are left unanswered, and the page hears that the worker stopped.
  let isUnloading = false;
  addEventListener('beforeunload', () => {
    isUnloading = true;
  });
  const unlessUnloading = (error: unknown): Promise<never> =>
    isUnloading ? new Promise(() => {}) : Promise.reject(error);

  return async (url, init) => {
    const headers = Object.entries((init.headers ?? {}) as Record<string, string>);
    const byRule = headers.filter(([name]) => isForbiddenToFetch(name));
    const direct = headers.filter(([name]) => !isForbiddenToFetch(name));
    return rules
      .during(new URL(url).origin, byRule, () => fetch(url, { ...init, headers: direct }))
      .catch(unlessUnloading);
  };
}
