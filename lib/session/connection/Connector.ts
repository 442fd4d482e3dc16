import type { Execute } from '@/lib/operations/execute';
import { AnswerCache } from '@/lib/transport/AnswerCache';
import type { ChosenOperation } from '@/lib/transport/chooseOperation';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import type { Client } from '@/lib/transport/client';
import { createClient, send } from '@/lib/transport/client';
import { resultsOf } from '@/lib/transport/resultsOf';
import type { Answer, Fetch, RequestTarget } from '@/lib/transport/types';
import { Failed, failureOf, invalidInput, isAbort } from '@/lib/values/failure';
import type { Host } from '../host/host';
import { usesToken } from '../signIn/settings';
import type { Token } from '../signIn/token';
import type { Store } from '../store/Store';
import type { Network } from './Network';
import { renewToken } from './obtainToken';
import { renewingOnRefusal } from './renewingOnRefusal';
import { TokenKeeper } from './TokenKeeper';
import { targetOf } from './targetOf';

export interface Connection {
  host: Host;
  /** With the host's credentials. */
  target: RequestTarget;
  /** The token among them, if the sign-in uses one. */
  token: Token | undefined;
  fetch: Fetch;
  client: Client;
  cache: AnswerCache;
}

export type Timed = Pick<Answer, 'durationMs'>;

/** A host's client and cache. They last until its settings, its token or its schema change. */
export class Connector {
  readonly #store: Store;
  readonly #network: Network;
  readonly #tokens: TokenKeeper;
  #open: { revision: number; token?: string; connection: Promise<Connection> } | undefined;

  constructor(store: Store, network: Network) {
    this.#store = store;
    this.#network = network;
    this.#tokens = new TokenKeeper(store.tokens, (host, last) => renewToken(network, host, last));
  }

  /** Signs in if that is due. Throws if nothing may be sent to the host as things stand. */
  async connect(): Promise<Connection> {
    const { host, lacksSecrets } = await this.#store.readHost();
    await this.#notingFailure(async () => this.#network.requireAccess?.(host.endpoint));
    if (lacksSecrets) {
      const message = `The secrets of ${host.name} are no longer stored. Enter them again.`;
      throw new Failed({ kind: 'refused', message, mend: { action: 'edit sign-in' } });
    }

    const token = usesToken(host.signIn)
      ? await this.#notingFailure(() => this.#tokens.current(host))
      : undefined;
    if (this.#open?.revision !== host.revision || this.#open.token !== token?.value) {
      this.#open = { revision: host.revision, token: token?.value, connection: this.#create(host, token) };
      this.#open.connection.catch(() => this.drop());
    }
    return this.#open.connection;
  }

  drop(): void {
    this.#open = undefined;
  }

  /** Empties the cache, and has every open view read its rows again. */
  async dataChanged(): Promise<void> {
    (await this.#open?.connection)?.cache.clear();
    await this.#store.announce('data');
  }

  query(connection: Connection, operation: ChosenOperation, signal?: AbortSignal): Promise<Answer> {
    if (operation.type !== 'query') throw invalidInput(`A ${operation.type} cannot be sent as a query.`);
    return this.request(connection, 'query', ({ client }) => send(client, operation, signal));
  }

  /** Sends the queries that bear on a write to `endpoint`, which a record from any other address must not. */
  executeAt(endpoint: string, signal?: AbortSignal): Execute {
    return resultsOf(async (operation) => {
      const connection = await this.connect();
      if (connection.host.endpoint === endpoint)
        return this.query(connection, chooseOperation(operation), signal);
      throw new Failed({ kind: 'refused', message: 'The host’s address has changed since this began.' });
    });
  }

  /** Makes a request, and notes how the host answered. Mutations get here only through `mutate`. */
  async request<T extends Timed>(
    connection: Connection,
    type: ChosenOperation['type'],
    request: (connection: Connection) => Promise<T>,
  ): Promise<T> {
    const answer = await this.#notingFailure(() =>
      renewingOnRefusal({ connection, type, request, tokens: this.#tokens, reconnect: () => this.connect() }),
    );
    this.#store
      .noteState({ at: Date.now(), reached: true, latencyMs: answer.durationMs })
      .catch(console.error);
    return answer;
  }

  async #notingFailure<T>(attempt: () => Promise<T>): Promise<T> {
    try {
      return await attempt();
    } catch (error) {
      const { kind, status } = failureOf(error);
      // A 400 is about one request, and says that the host itself is well.
      if (!isAbort(error) && status !== 400)
        this.#store.noteState({ at: Date.now(), reached: false, kind }).catch(console.error);
      throw error;
    }
  }

  async #create(host: Host, token: Token | undefined): Promise<Connection> {
    const { tokens } = this.#store;
    // The host may have had another kind of sign-in until now, whose token must go.
    if (token === undefined) await tokens.withLock(() => tokens.read(host));
    const cache = new AnswerCache((await this.#store.readModel(host))?.keyFields ?? {});
    const [target, { fetch }] = [targetOf(host, token), this.#network];
    return {
      host,
      target,
      token,
      fetch,
      cache,
      client: createClient(target, { fetch, cache: cache.apollo }),
    };
  }
}
