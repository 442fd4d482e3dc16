import { inferModel } from '@/lib/model/infer';
import { withLesson } from '@/lib/model/lessons';
import { newHost } from '@/lib/session/host/host';
import { seal, unseal } from '@/lib/session/store/format';
import { memoryClaims } from '@/lib/session/store/memoryClaims';
import { memoryTokens } from '@/lib/session/store/memoryTokens';
import { parseExact, stringifyExact } from '@/lib/values/exactJson';

/** A session's store in memory. Values pass through their formats, as they would on their way to a disk. */
export function memoryStore(schema, settings = {}, corrections = {}) {
  const tables = new Map();
  const store = {
    host: { ...newHost(), name: 'Test host', endpoint: 'http://127.0.0.1/graphql', ...settings },
    model: inferModel(schema, corrections),
    tables,
    ...memoryClaims(),
    tokens: memoryTokens(),
    readHost: async () => ({ host: { ...store.host }, lacksSecrets: false }),
    readModel: async () => store.model,
    secretVariables: async () => [],
    announce: async () => {},
    noteState: async () => {},
    async learn(id, lesson) {
      corrections = { ...corrections, [id]: withLesson(corrections[id] ?? {}, lesson) };
      store.model = inferModel(schema, corrections);
    },
    table(spec) {
      const stored = tables.get(spec.name) ?? tables.set(spec.name, new Map()).get(spec.name);
      const ids = () => [...stored.keys()].sort();
      const open = (id) => (stored.has(id) ? unseal(spec, structuredClone(stored.get(id))).value : undefined);
      return {
        get: async (id) => open(id),
        list: async (segment = '') =>
          ids()
            .filter((id) => id.startsWith(segment))
            .map(open),
        async putMany(entries) {
          for (const [id, value] of entries) {
            if (value === undefined) stored.delete(id);
            else stored.set(id, seal(spec, structuredClone(value)));
          }
        },
        put: async (id, value) => void stored.set(id, seal(spec, structuredClone(value))),
        remove: async (id) => void stored.delete(id),
        async keepLast(count) {
          for (const id of ids().slice(0, -count || undefined)) stored.delete(id);
        },
      };
    },
  };
  return store;
}

/** A `fetch` that is answered by a function from an operation to its result. */
export function fetchFrom(execute) {
  return async (_url, { body }) => {
    const { query: document, variables, operationName } = parseExact(body);
    const result = await execute({ document, variables, operationName });
    return new Response(stringifyExact(result), { headers: { 'content-type': 'application/json' } });
  };
}
