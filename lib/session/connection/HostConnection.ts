import type { ApolloClient } from '@apollo/client';
import { requirePermission } from '@/lib/extension/network/requirePermission';
import type { HostStore } from '@/lib/extension/storage/hostStore';
import { inTurnFor, settleStanding } from '@/lib/extension/storage/tokens';
import { stamp } from '@/lib/extension/storage/watch';
import { storedModelOf } from '@/lib/extension/worker/storedModel';
import { throttled } from '@/lib/extension/worker/throttled';
import { AnswerCache } from '@/lib/transport/AnswerCache';
import { type ChosenOperation, chooseOperation } from '@/lib/transport/chooseOperation';
import { createClient, send } from '@/lib/transport/client';
import type { Answer, Fetch, Operation, Target } from '@/lib/transport/types';
import { Failed, failureOf, invalidInput, isAbort } from '@/lib/values/failure';
import type { Host } from '../host/host';
import { obtainsToken } from '../signIn/settings';
import { renewingOnRefusal } from './renewingOnRefusal';
import type { TokenKeeper } from './TokenKeeper';
import { targetOf } from './targetOf';

export interface Connection {
  host: Host;
  /** With the host's credentials. */
  target: Target;
  /** The token among them, if the sign-in obtains one. */
  token: string | undefined;
  fetch: Fetch;
  client: ApolloClient;
  cache: AnswerCache;
}

export type Timed = Pick<Answer, 'durationMs'>;

/** A job writes many rows a second, and each announcement has every open table read again. */
const ANNOUNCEMENT_INTERVAL_MS = 1000;

/** Each host's Apollo Client and cache. They last until its settings, its token or its schema change. */
export class Connections {
  readonly #hosts: HostStore;
  readonly #open = new Map<string, { revision: number; token?: string; connection: Promise<Connection> }>();
  readonly #fetch: Fetch;
  readonly #tokens: TokenKeeper;
  readonly #announceChange = throttled(ANNOUNCEMENT_INTERVAL_MS, (hostId) =>
    stamp('data', hostId).catch(console.error),
  );

  constructor(hosts: HostStore, fetch: Fetch, tokens: TokenKeeper) {
    this.#hosts = hosts;
    this.#fetch = fetch;
    this.#tokens = tokens;
  }

  /** Signs in if that is due. Throws if nothing may be sent to the host as things stand. */
  async to(hostId: string): Promise<Connection> {
    const { host, lacksSecrets } = await this.#hosts.read(hostId);
    await this.#noting(hostId, () => requirePermission(host.endpoint));
    if (lacksSecrets) {
      const message = `The secrets of ${host.name} are no longer stored. Enter them again.`;
      throw new Failed({ kind: 'refused', message, mend: { action: 'edit sign-in' } });
    }

    const token = obtainsToken(host.signIn)
      ? await this.#noting(hostId, () => this.#tokens.current(host))
      : undefined;
    let open = this.#open.get(hostId);
    if (open?.revision !== host.revision || open.token !== token) {
      open = { revision: host.revision, token, connection: this.#connect(host, token) };
      this.#open.set(hostId, open);
      open.connection.catch(() => this.drop(hostId));
    }
    return open.connection;
  }

  drop(hostId: string): void {
    this.#open.delete(hostId);
  }

  /** Empties the host's cache, and has every open view read its rows again. */
  async dataChanged(hostId: string): Promise<void> {
    (await this.#open.get(hostId)?.connection)?.cache.clear();
    this.#announceChange(hostId);
  }

  query(connection: Connection, operation: ChosenOperation, signal: AbortSignal): Promise<Answer> {
    if (operation.type !== 'query') throw invalidInput(`A ${operation.type} cannot be sent as a query.`);
    return this.through(connection, 'query', ({ client }) => send(client, operation, signal));
  }

  /** A query that bears on a write to `endpoint`, which a record from any other address must not. */
  async queryAt(
    hostId: string,
    endpoint: string,
    operation: Operation,
    signal: AbortSignal,
  ): Promise<Answer> {
    const connection = await this.to(hostId);
    if (connection.host.endpoint === endpoint)
      return this.query(connection, chooseOperation(operation), signal);
    throw new Failed({ kind: 'refused', message: 'The host’s address has changed since this began.' });
  }

  /** Makes a request, and notes how the host answered. Mutations get here only through `mutate`. */
  async through<T extends Timed>(
    connection: Connection,
    type: ChosenOperation['type'],
    request: (connection: Connection) => Promise<T>,
  ): Promise<T> {
    const { id } = connection.host;
    const answer = await this.#noting(id, () =>
      renewingOnRefusal({ connection, type, request, tokens: this.#tokens, reconnect: () => this.to(id) }),
    );
    this.#hosts
      .noteState(id, { at: Date.now(), reached: true, latencyMs: answer.durationMs })
      .catch(console.error);
    return answer;
  }

  async #noting<T>(hostId: string, attempt: () => Promise<T>): Promise<T> {
    try {
      return await attempt();
    } catch (error) {
      const { kind, status } = failureOf(error);
      // A 400 is about one request, and says that the host itself is well.
      if (!isAbort(error) && status !== 400) {
        this.#hosts.noteState(hostId, { at: Date.now(), reached: false, kind }).catch(console.error);
      }
      throw error;
    }
  }

  async #connect(host: Host, token: string | undefined): Promise<Connection> {
    // The host may have had another kind of sign-in until now, whose token must go.
    if (token === undefined) await inTurnFor(host.id, () => settleStanding(host));
    const cache = new AnswerCache((await storedModelOf(host))?.keyFields ?? {});
    const [target, fetch] = [targetOf(host, token), this.#fetch];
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
