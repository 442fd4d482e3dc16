import { type SQL, sql } from 'drizzle-orm';
import type { GraphQLError } from 'graphql';
import { Repeater } from 'graphql-yoga';
import { z } from 'zod';
import type { Table } from '../catalog/model';
import type { Database } from '../database/database';
import { apiError } from '../shared/errors';

const CHANNEL = 'graphdeck_changes';
/** A longer notification would abort the transaction that sends it. */
const MAX_PAYLOAD_BYTES = 7999;
const MAX_BACKLOG = 1000;

const keySchema = z.array(z.string().nullable()).optional();
const changeSchema = z.object({
  table: z.tuple([z.string(), z.string()]),
  action: z.enum(['CREATED', 'UPDATED', 'DELETED']),
  key: keySchema,
  previousKey: keySchema,
});

export type Change = z.infer<typeof changeSchema>;
export type Action = Change['action'];

/** The statement that tells every instance of a change, if and when its transaction commits. */
export function notifyChange(change: Change): SQL {
  const whole = JSON.stringify(change);
  const keyless = { table: change.table, action: change.action };
  return sql`select pg_notify(${CHANNEL}, ${Buffer.byteLength(whole) > MAX_PAYLOAD_BYTES ? JSON.stringify(keyless) : whole})`;
}

interface Subscriber {
  receive(change: Change): void;
  interrupt(reason: string): void;
}

/** Hands announced changes to subscribers. One who may have missed any is told so, and dropped. */
export class ChangeFeed {
  readonly #database: Database;
  readonly #subscribers = new Set<Subscriber>();
  #listening: Promise<void> | undefined;
  #closed = false;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * An interruption is the stream's last item rather than its failure. A failure that crossed with the client's
   * leaving would have no one to catch it, and would end the process.
   */
  async subscribe({ schema, name }: Table): Promise<AsyncIterable<Change | GraphQLError>> {
    await this.#listen();
    return new Repeater<Change | GraphQLError>(async (push, stop) => {
      let backlog = 0;
      const subscriber: Subscriber = {
        interrupt(reason) {
          void push(
            apiError('UNAVAILABLE', `${reason} Changes may be missed: subscribe again, then read afresh.`),
          );
          stop();
        },
        receive(change) {
          if (change.table[0] !== schema || change.table[1] !== name) return;
          if (++backlog > MAX_BACKLOG)
            subscriber.interrupt(`This subscriber fell ${MAX_BACKLOG} changes behind.`);
          else void push(change).then(() => backlog--);
        },
      };
      this.#subscribers.add(subscriber);
      if (this.#closed) subscriber.interrupt('The server is stopping.');
      await stop;
      this.#subscribers.delete(subscriber);
    });
  }

  close(): void {
    this.#closed = true;
    this.#interrupt('The server is stopping.');
  }

  #listen(): Promise<void> {
    this.#listening ??= this.#database
      .listen(CHANNEL, {
        onMessage: (payload) => this.#deliver(payload),
        onLost: () => this.#interrupt('The connection to the database was lost.'),
      })
      .catch((error: unknown) => {
        this.#listening = undefined;
        throw error;
      });
    return this.#listening;
  }

  #deliver(payload: string): void {
    const change = changeFrom(payload);
    if (change) for (const subscriber of this.#subscribers) subscriber.receive(change);
  }

  #interrupt(reason: string): void {
    this.#listening = undefined;
    for (const subscriber of this.#subscribers) subscriber.interrupt(reason);
  }
}

/** Anyone connected to the database can notify the channel, so a payload may be anything. */
function changeFrom(payload: string): Change | undefined {
  try {
    return changeSchema.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}
