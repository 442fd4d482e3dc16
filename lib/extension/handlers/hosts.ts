import { SMALLEST_QUERY } from '@/lib/operations/execute';
import { decodeText } from '@/lib/values/decodeText';
import { failureOf } from '@/lib/values/failure';
import type { SchemaSummary } from '../messaging/calls';
import { readHostVariables } from '../storage/hostVariables';
import { schemas } from '../storage/schemas';
import { stamp } from '../storage/watch';
import { findEndpoint } from '../worker/findEndpoint';
import { leaveEndpoint } from '../worker/leaveEndpoint';
import { proveStoredToken } from '../worker/proveToken';
import { readHostSchema } from '../worker/readHostSchema';
import type { Services } from '../worker/services';
import { storedModelOf, storeSchema } from '../worker/storedModel';
import type { Handlers } from './types';

export function hostHandlers({
  hosts,
  sessionOf,
  rules,
}: Services): Handlers<`hosts.${string}` | 'schema.loadFile' | 'schema.model'> {
  async function check(hostId: string, signal: AbortSignal): Promise<number> {
    const { durationMs, receivedAt } = await sessionOf(hostId).read(SMALLEST_QUERY, { signal });
    await hosts.noteState(hostId, { at: receivedAt, reached: true, latencyMs: durationMs }, true);
    return durationMs;
  }

  /** A schema file stays in use while the host will not give its own. */
  async function readSchemaOf(hostId: string, signal: AbortSignal): Promise<SchemaSummary> {
    try {
      return await readHostSchema(sessionOf(hostId), signal);
    } catch (error) {
      const { host } = await hosts.read(hostId);
      const stored = await schemas.get(hostId);
      const hasFile = stored?.source === 'file' && stored.endpoint === host.endpoint;
      if (!hasFile || failureOf(error).mend?.action !== 'load schema file') throw error;
      return storeSchema(host, await stored.text.text(), { source: 'file' });
    }
  }

  return {
    'hosts.list': () => hosts.list(),
    'hosts.read': ({ hostId }) => hosts.read(hostId),
    'hosts.activate': ({ hostId }) => hosts.activate(hostId),
    'hosts.mark': ({ hostId, ...marks }) => hosts.mark(hostId, marks),
    'hosts.check': ({ hostId }, { signal }) => check(hostId, signal),
    'hosts.findEndpoint': async ({ hostId }, { signal }) =>
      findEndpoint(await sessionOf(hostId).connector.connect(), signal),

    async 'hosts.save'(host) {
      const earlier = (await hosts.list()).hosts.find(({ id }) => id === host.id);
      if (earlier && earlier.endpoint !== host.endpoint) await leaveEndpoint(earlier);
      const saved = await hosts.save(host);
      // Reading them moves the secret ones to where the host now wants its secrets kept.
      await readHostVariables(saved);
      // Other credentials may show other rows.
      await stamp('data', host.id);
      return saved;
    },

    async 'hosts.remove'({ hostId }) {
      const host = (await hosts.list()).hosts.find(({ id }) => id === hostId);
      await hosts.remove(hostId);
      sessionOf(hostId).connector.drop();
      // Not awaited, as it waits for the requests in flight.
      if (host) rules.release(new URL(host.endpoint).origin).catch(console.error);
    },

    async 'hosts.connect'({ hostId }, { signal, emit }) {
      try {
        emit({ latencyMs: await check(hostId, signal) });
      } catch (error) {
        // Some servers count even `__typename` as introspection. Their refusal is better explained below.
        if (!failureOf(error).errors) throw error;
      }
      const summary = await readSchemaOf(hostId, signal);
      await proveStoredToken(sessionOf(hostId), signal);
      return summary;
    },

    async 'schema.loadFile'({ hostId, file }) {
      const { host } = await hosts.read(hostId);
      const text = decodeText(new Uint8Array(await file.arrayBuffer()));
      return storeSchema(host, text, { source: 'file' }).finally(() => sessionOf(hostId).connector.drop());
    },

    'schema.model': async ({ hostId }) => (await storedModelOf((await hosts.read(hostId)).host)) ?? null,
  };
}
