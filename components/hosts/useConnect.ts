import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useCancellable } from '@/components/ui/useCancellable';
import { call } from '@/lib/extension/messaging/call';
import type { SchemaSummary } from '@/lib/extension/messaging/calls';
import { requestHostPermission } from '@/lib/extension/messaging/requestPermission';
import type { Host } from '@/lib/session/host/host';
import { failureOf } from '@/lib/values/failure';
import type { HostSaver } from './HostSaver';

export interface Connecting {
  /** Asks for the permission, saves the host, and reads its schema. Call it straight from a click. */
  connect(host: Host, options: { isPathGuessed: boolean }): void;
  cancel(): void;
  isPending: boolean;
  latencyMs: number | undefined;
  findings: SchemaSummary | undefined;
  error: Error | undefined;
}

interface Attempt {
  host: Host;
  /** The user gave no path, so the usual ones may be tried. */
  isPathGuessed: boolean;
  asked: Promise<unknown>;
}

interface Options {
  saver: HostSaver;
  /** The form adds the host. Only then does it become the active one. */
  isNew: boolean;
  onSaved(host: Host): void;
  onMoved(endpoint: string): void;
}

export function useConnect({ saver, isNew, onSaved, onMoved }: Options): Connecting {
  const activates = useRef(isNew);
  const [latencyMs, setLatencyMs] = useState<number>();
  const { start, cancel, isPending, output, error } = useCancellable(
    async (signal, { host, isPathGuessed, asked }: Attempt) => {
      // Saved first, so that nothing typed is lost if the host cannot be reached.
      onSaved(await saver.save(host));
      await asked;
      const onInterim = (reached: { latencyMs: number }): void => setLatencyMs(reached.latencyMs);
      const reach = (): Promise<SchemaSummary> =>
        call('hosts.connect', { hostId: host.id }, { signal, onInterim });
      const findings = await reach().catch(async (failure: unknown) => {
        const mayLook = isPathGuessed && isNotThere(failure);
        const endpoint = mayLook && (await call('hosts.findEndpoint', { hostId: host.id }, { signal }));
        if (!endpoint) throw failure;
        onMoved(endpoint);
        onSaved(await saver.save({ endpoint }));
        return reach();
      });
      if (activates.current) await call('hosts.activate', { hostId: host.id });
      activates.current = false;
      return findings;
    },
  );
  const leave = useEffectEvent(cancel);
  useEffect(() => () => leave(), []);

  return {
    connect(host, { isPathGuessed }) {
      setLatencyMs(undefined);
      start({ host, isPathGuessed, asked: requestHostPermission(host) });
    },
    cancel,
    isPending,
    latencyMs,
    findings: output,
    error,
  };
}

/** A site with nothing at a path says so, or answers with its own page. */
function isNotThere(error: unknown): boolean {
  const { kind, status } = failureOf(error);
  return status === 404 || status === 405 || kind === 'parse error' || kind === 'empty response';
}
