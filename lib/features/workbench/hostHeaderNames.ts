import type { Host } from '@/lib/session/host/host';
import { headersOf } from '@/lib/session/host/hostHeaders';
import { usualPayload } from '@/lib/transport/usualPayload';
import type { Query } from './query';
import { HEADER_PREFIX } from './templates';

/** The names of the headers that a host's requests carry, which a page may know though not their values. */
export function hostHeaderNames(host: Host): string[] {
  return Object.keys(headersOf(host));
}

/** The usual connection payload as text to edit. It names the headers, so it follows a token that changes. */
export function usualPayloadText(host: Host, { headers }: Query): string {
  const names = [...hostHeaderNames(host), ...headers.map(({ name }) => name.trim().toLowerCase())].filter(
    Boolean,
  );
  const templates = names.map((name) => [name, `{{${HEADER_PREFIX}${name}}}`]);
  return JSON.stringify(usualPayload(Object.fromEntries(templates)), null, 2);
}
