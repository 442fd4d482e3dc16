import { createHash } from 'node:crypto';
import { type ExecutionResult, type GraphQLSchema, printSchema } from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import { memoised } from '@/lib/values/memo';
import type { LiveCatalog } from '../catalog/LiveCatalog';
import type { Catalog } from '../catalog/model';
import { buildSchema } from '../schema/buildSchema';
import type { ErrorCode } from '../shared/errors';

/** Errors that no migration explains. */
const NEVER_STALE: unknown[] = [
  'LIMIT_EXCEEDED',
  'NOT_FOUND',
  'UNAVAILABLE',
  'OUTCOME_UNKNOWN',
] satisfies ErrorCode[];

export interface LiveSchema {
  /** Changes whenever the schema does, and is the same on every instance that serves the same one. */
  version(): string;
  /** Lets a request for the schema see a migration that has only just been committed. */
  prepareFor(query: unknown): Promise<unknown> | undefined;
  plugin: Plugin<object, { hasCommitted?: boolean }>;
}

export function liveSchema(catalog: LiveCatalog, write: boolean): LiveSchema {
  const schemaOf = memoised(({ tables }: Catalog) => buildSchema(tables, write));
  const versionOf = memoised((schema: GraphQLSchema) =>
    createHash('sha256').update(printSchema(schema)).digest('hex').slice(0, 16),
  );
  const refresh = (): Promise<Catalog> => catalog.refresh().catch(() => catalog.current);
  const prepareFor: LiveSchema['prepareFor'] = (query) =>
    typeof query === 'string' && /__schema\b|__type\b/.test(query) ? refresh() : undefined;

  return {
    version: () => versionOf(schemaOf(catalog.current)),
    prepareFor,
    plugin: {
      onEnveloped: ({ setSchema }) => setSchema(schemaOf(catalog.current)),
      // A request that fails under a structure that turns out to be stale is run again, unless it has written.
      onParams: ({ params, paramsHandler, setParamsHandler, context }) =>
        setParamsHandler(async (payload) => {
          await prepareFor(params.query);
          const used = catalog.current;
          const result = await paramsHandler(payload);
          if (isAsyncIterable(result) || context.hasCommitted || !mayBeStale(result)) return result;
          return (await refresh()) === used ? result : paramsHandler(payload);
        }),
    },
  };
}

function mayBeStale({ errors = [] }: ExecutionResult): boolean {
  return errors.some(({ extensions }) => !NEVER_STALE.includes(extensions?.code));
}
