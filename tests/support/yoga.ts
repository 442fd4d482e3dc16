import { setTimeout as sleep } from 'node:timers/promises';
import { useDeferStream as deferStream } from '@graphql-yoga/plugin-defer-stream';
import { GraphQLError } from 'graphql';
import { useServer as serveSockets } from 'graphql-ws/use/ws';
import { createSchema, createYoga } from 'graphql-yoga';
import { WebSocketServer } from 'ws';
import { listen } from './listen';

const typeDefs = `
  scalar File
  type Note { id: ID, title: String }
  type Query { notes: [Note], echo(text: String): String, broken: Int, slow: Int, held: Int, me: String }
  type Mutation { attach(file: File): String, signIn(password: String!): String }
  type Subscription { tick: Int, mine: Int }`;

/**
 * GraphQL Yoga, with batches, uploads, deferred parts, SSE and a socket. `held` answers once it is released. `me` and
 * `mine` want the newest token, and `expire` ends that as a server would: sockets close with 4403.
 */
export async function startYoga() {
  const state = { listeners: 0, signIns: 0, token: undefined, release: () => {} };
  function requireToken({ request, connectionParams }) {
    if (
      (request?.headers.get('authorization') ?? connectionParams?.Authorization) === `Bearer ${state.token}`
    )
      return;
    throw new GraphQLError('Who are you?', { extensions: { code: 'UNAUTHENTICATED' } });
  }
  async function* ticks(name, check = () => {}) {
    state.listeners++;
    try {
      for (let tick = 1; ; tick++) {
        await sleep(30);
        check();
        yield { [name]: tick };
      }
    } finally {
      state.listeners--;
    }
  }

  const resolvers = {
    Query: {
      notes: () => [{ id: 1, title: 'First' }],
      echo: (_, { text }) => text,
      broken: () => 'not a number',
      slow: () => sleep(1100, 1),
      held: () => new Promise((resolve) => Object.assign(state, { release: () => resolve(42) })),
      me: (_, _args, context) => requireToken(context) ?? 'ada',
    },
    Mutation: {
      attach: (_, { file }) => file.text(),
      signIn: () => Object.assign(state, { token: `token-${++state.signIns}` }).token,
    },
    Subscription: {
      tick: { subscribe: () => ticks('tick') },
      mine: {
        subscribe: (_, _args, context) =>
          requireToken(context) ?? ticks('mine', () => context.request && requireToken(context)),
      },
    },
  };
  const schema = createSchema({ typeDefs, resolvers });
  const server = await listen(
    createYoga({ schema, batching: true, logging: false, plugins: [deferStream()] }),
  );
  const sockets = new WebSocketServer({ server: server.server });
  serveSockets({ schema, context: (context) => context }, sockets);

  return Object.assign(state, server, {
    expire() {
      state.token = undefined;
      for (const socket of sockets.clients) socket.close(4403, 'Forbidden');
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      return server.close();
    },
  });
}
