import { GraphQLError, type GraphQLSchema, type ValidationRule } from 'graphql';
import { type Plugin, YogaServer } from 'graphql-yoga';
import { type Context, ReadTracker } from '../resolvers/context';
import { depthLimit } from './depthLimit';
import { exactNumbers } from './exactNumbers';
import { explainError } from './explainError';

export type Yoga = YogaServer<object, Context>;

export function createYogaServer(schema: GraphQLSchema, services: Omit<Context, 'reads'>): Yoga {
  const { limits } = services;
  const rules: Plugin = {
    onValidate({ addValidationRule }) {
      addValidationRule(depthLimit(limits.depth));
      if (!schema.getMutationType()) addValidationRule(noMutations);
    },
  };
  // createYoga would wrap it in an adapter with routes and hooks of its own, which Hono has already.
  return new YogaServer<object, Context>({
    schema,
    context: () => ({ ...services, reads: new ReadTracker(limits.requestRows) }),
    plugins: [exactNumbers, rules],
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

const noMutations: ValidationRule = (context) => ({
  OperationDefinition(node) {
    if (node.operation !== 'mutation') return;
    const message =
      'This server is read-only. Start it with --write, as a role that may write, to allow mutations.';
    context.reportError(new GraphQLError(message, { nodes: node, extensions: { code: 'FORBIDDEN' } }));
  },
});
