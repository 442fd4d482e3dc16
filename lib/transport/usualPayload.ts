import type { JsonObject } from '../values/json';
import { isForbiddenToFetch } from './headers';

/**
 * A web page cannot set a socket's headers, so servers look for them in the connection payload: some at its
 * top, some under `headers`, and some only as `Authorization`. This one suits them all.
 */
export function usualPayload(allHeaders: Record<string, string>): JsonObject {
  const entries = Object.entries(allHeaders).filter(([name]) => !isForbiddenToFetch(name));
  if (entries.length === 0) return {};
  const headers = Object.fromEntries(entries);
  return { ...(headers.authorization && { Authorization: headers.authorization }), ...headers, headers };
}
