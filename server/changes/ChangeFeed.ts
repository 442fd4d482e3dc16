import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type SQL, sql } from 'drizzle-orm';
import type { GraphQLError } from 'graphql';
import pLimit from 'p-limit';
import type { LiveCatalog } from '../catalog/LiveCatalog';
import type { Table } from '../catalog/model';
import type { Cell, Database } from '../database/database';
import { LISTENER_PREFIX } from '../sql/afterWrite';
import { arrayOf } from '../values/literals';
import { type Change, type Notice, noticeIn, payloadsFor } from './notices';
import { Seal } from './Seal';
import { Subscriber } from './Subscriber';
import { Visibility } from './Visibility';

const CHANNEL = 'graphdeck_changes';
const RECONNECT_MS = 500;
const STOPPING = 'The server is stopping.';

/** Announces this instance's writes, and hands those of every instance to its subscribers. */
export class ChangeFeed {
  readonly #database: Database;
  readonly #catalog: LiveCatalog;
  readonly #visibility: Visibility;
  readonly #identity: string;
  readonly #seal = new Seal();
  readonly #subscribers = new Set<Subscriber>();
  readonly #inOrder = pLimit(1);
  #listening: Promise<void> | undefined;
  #isClosed = false;

  constructor(database: Database, catalog: LiveCatalog) {
    this.#database = database;
    this.#catalog = catalog;
    this.#visibility = new Visibility(database);
    this.#identity = createHash('sha256').update(database.identity).digest('base64');
  }

  /** The statement that tells of changes if and when they commit, given the listeners that `checkAfterWrite` found. */
  announcement({ schema, name }: Table, changes: () => Change[], found: Cell): SQL | undefined {
    const listeners: Record<string, boolean> = JSON.parse(found ?? '{}');
    if (this.#subscribers.size > 0) listeners[this.#seal.publicKey] = true;
    const readers = Object.keys(listeners).filter((key) => listeners[key]);
    const hasOthers =
      !this.#catalog.current.canSeeListeners || readers.length < Object.keys(listeners).length;
    if (readers.length === 0 && !hasOthers) return undefined;
    const notice: Notice = { table: [schema, name], identity: this.#identity, changes: changes() };
    const payloads = arrayOf(payloadsFor(notice, this.#seal, readers, hasOthers));
    return sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) payload`;
  }

  async subscribe(table: Table): Promise<AsyncIterable<Change | GraphQLError>> {
    await this.#listen();
    const subscriber = new Subscriber(table);
    return subscriber.stream(() => {
      this.#subscribers.add(subscriber);
      if (this.#isClosed) this.close();
      return () => this.#subscribers.delete(subscriber);
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const subscriber of this.#subscribers) {
      subscriber.reportGap(STOPPING);
      subscriber.end();
    }
    this.#subscribers.clear();
  }

  #listen(): Promise<void> {
    this.#listening ??= this.#database
      .listen(CHANNEL, {
        name: LISTENER_PREFIX + this.#seal.publicKey,
        onMessage: (payload) => {
          const notice = noticeIn(payload, this.#seal);
          if (notice) void this.#inOrder(() => this.#deliver(notice));
        },
        onLost: () => void this.#reconnect(),
      })
      .catch((error: unknown) => {
        this.#listening = undefined;
        throw error;
      });
    return this.#listening;
  }

  /** The gap is reported once it is over, as only what is read from then on stays fresh. */
  async #reconnect(): Promise<void> {
    this.#listening = undefined;
    const affected = [...this.#subscribers];
    while (this.#subscribers.size > 0) {
      try {
        await this.#listen();
        for (const subscriber of affected) subscriber.reportGap('The database was out of reach for a while.');
        return;
      } catch {
        await sleep(RECONNECT_MS, undefined, { ref: false });
      }
    }
  }

  async #deliver({ table: [schema, name], identity, changes }: Notice): Promise<void> {
    const isNamed = (table: Table): boolean => table.schema === schema && table.name === name;
    const subscribers = [...this.#subscribers].filter(({ table }) => isNamed(table));
    const table = subscribers.length > 0 && this.#catalog.current.tables.find(isNamed);
    if (!table) return;
    try {
      const visible = await this.#visibility.filter(table, changes, identity === this.#identity);
      for (const subscriber of subscribers) subscriber.receive(visible);
    } catch {
      for (const subscriber of subscribers) subscriber.reportGap('A changed row could not be looked up.');
    }
  }
}
