import { type Cancellable, type Listeners, useCancellable } from '@/components/ui/useCancellable';
import { call } from '@/lib/extension/messaging/call';
import type { SchemaSummary } from '@/lib/extension/messaging/calls';

/** Reads a host's schema afresh. Every open view follows. */
export function useReadSchema(
  hostId: string,
  listeners?: Listeners<SchemaSummary>,
): Cancellable<SchemaSummary> {
  return useCancellable((signal) => call('hosts.connect', { hostId }, { signal }), listeners);
}
