import pLimit, { type LimitFunction } from 'p-limit';
import { connect } from '../connection/connect';
import type { Settings } from '../connection/settings';
import { Connection } from './connection';
import { Abandoned, ConnectionLost } from './errors';

const IDLE_MS = 10_000;
const ROLLBACK = { sql: 'rollback', params: [] };

/** pg's own pool cannot try several hosts or TLS modes for one connection, nor drop work that is no longer wanted. */
export class ConnectionPool {
  readonly #settings: Settings;
  readonly #inTurn: LimitFunction;
  readonly #all = new Set<Connection>();
  /** The most recently used is last. */
  #idle: { connection: Connection; since: number }[] = [];
  readonly #sweeping = setInterval(() => this.#sweep(), IDLE_MS).unref();
  #isClosed = false;

  constructor(settings: Settings, size: number) {
    this.#settings = settings;
    this.#inTurn = pLimit(size);
  }

  use<T>(work: (connection: Connection) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.#inTurn(async () => {
      if (signal?.aborted || this.#isClosed) throw new Abandoned();
      const connection = this.#takeIdle() ?? (await this.#open());
      const abandon = (): void => void connection.end();
      if (signal?.aborted || this.#isClosed) abandon();
      signal?.addEventListener('abort', abandon);
      try {
        return await work(connection);
      } catch (error) {
        await connection.exchange([ROLLBACK]).catch(() => connection.end());
        throw error;
      } finally {
        signal?.removeEventListener('abort', abandon);
        this.#idle.push({ connection, since: Date.now() });
      }
    });
  }

  forgetStatements(): void {
    for (const connection of this.#all) connection.forgetStatements();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#sweeping);
    await Promise.all([...this.#all].map((connection) => connection.end()));
  }

  #takeIdle(): Connection | undefined {
    const { connection } = this.#idle.pop() ?? {};
    return !connection || connection.isOpen ? connection : this.#takeIdle();
  }

  async #open(): Promise<Connection> {
    const client = await connect(this.#settings).catch((error: unknown) => {
      throw new ConnectionLost(error);
    });
    const connection = await Connection.over(client);
    this.#all.add(connection);
    client.once('end', () => this.#all.delete(connection));
    return connection;
  }

  #sweep(): void {
    const stale = this.#idle.filter(({ since }) => Date.now() - since >= IDLE_MS);
    this.#idle = this.#idle.slice(stale.length);
    for (const { connection } of stale) void connection.end();
  }
}
