import { GraphQLError, type ValidationRule } from 'graphql';
import { isAsyncIterable, type Plugin, YogaServer } from 'graphql-yoga';
import { type Database, untilAborted } from '../database/database';
import { type Context, ReadTracker } from '../resolvers/context';
import { RenderedLists } from '../resolvers/RenderedLists';
import { depthLimit } from './depthLimit';
import { exactNumbers } from './exactNumbers';
import { explainError } from './explainError';
import type { LiveSchema } from './liveSchema';

interface RequestState {
  /** Aborts once nobody waits for the answer. */
  signal?: AbortSignal;
  hasCommitted?: boolean;
}

export type Yoga = YogaServer<RequestState, Context>;

type Services = Pick<Context, 'catalog' | 'changes' | 'limits'> & { database: Database };

export function createYogaServer(schema: LiveSchema, { database, catalog, changes, limits }: Services): Yoga {
  const withinDepth = depthLimit(limits.depth);
  const rules: Plugin = {
    onValidate({ addValidationRule }) {
      addValidationRule(withinDepth);
      addValidationRule(noMutations);
    },
  };
  // createYoga would wrap it in an adapter with routes and hooks of its own, which Hono has already.
  return new YogaServer<RequestState, Context>({
    context: (state) => ({
      database: untilAborted(database, state.signal),
      catalog,
      changes,
      limits,
      reads: new ReadTracker(limits.requestRows),
      lists: new RenderedLists(),
      onCommit() {
        state.hasCommitted = true;
      },
    }),
    plugins: [schema.plugin, exactNumbers, rules, renderedLists],
    maskedErrors: { maskError: (error) => explainError(error, limits) },
    // Hono does these, and wants the platform's own responses rather than Yoga's imitations.
    cors: false,
    maxRequestBodySize: false,
    fetchAPI: { Response, ReadableStream, TextEncoder },
    graphiql: false,
    landingPage: false,
    logging: false,
  });
}

const renderedLists: Plugin<Context> = {
  onExecute: ({ args }) => ({
    onExecuteDone({ result }) {
      if (!isAsyncIterable(result)) args.contextValue.lists.fillIn(result);
    },
  }),
};

const noMutations: ValidationRule = (context) => ({
  OperationDefinition(node) {
    if (node.operation !== 'mutation' || context.getSchema().getMutationType()) return;
    const message =
      'This server is read-only. Start it with --write, as a role that may write, to allow mutations.';
    context.reportError(new GraphQLError(message, { nodes: node, extensions: { code: 'FORBIDDEN' } }));
  },
});
