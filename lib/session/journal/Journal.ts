import { v7 as timeOrderedUuid } from 'uuid';
import { Failed, messageOf } from '@/lib/values/failure';
import type { Variables } from '@/lib/values/json';
import { credentialsOf } from '../connection/credentials';
import type { Host } from '../host/host';
import type { Store, StoredTable } from '../store/Store';
import type { Change, ChangeSubject } from './change';
import { MAX_CHANGES } from './change';
import { CHANGES } from './changesTable';
import type { ChangeOutcome } from './reviewedChange';
import { scrubbed } from './scrub';

export interface JournalEntry extends ChangeSubject {
  after: Variables;
  /** The fields that the model knows to be secret. Others are found by their names. */
  secrets: string[];
}

/** An entry whose write is on its way. */
export interface OpenEntry {
  id: string;
  /** Records how the write ended. It never throws, as the writer must hear that even if the journal cannot. */
  finish(verdict: ChangeOutcome): Promise<void>;
}

/** The record of every single write. */
export class Journal {
  readonly #store: Store;
  readonly #changes: StoredTable<Change>;
  readonly #sending = new Set<string>();

  constructor(store: Store) {
    this.#store = store;
    this.#changes = store.table(CHANGES);
  }

  /** Stores a write as "outcome unknown" before it is sent, which stays true if the program dies. */
  async begin(host: Host, entry: JournalEntry): Promise<OpenEntry> {
    const [id, at] = [timeOrderedUuid(), Date.now()];
    const credentials = await credentialsOf(this.#store, host);
    const record = async (verdict: ChangeOutcome): Promise<void> => {
      const change = { ...entry, id, at, endpoint: host.endpoint, ...verdict };
      await this.#changes.put(id, scrubbed(change, entry.secrets, credentials));
      await this.#store.announce('changes');
    };

    this.#sending.add(id);
    try {
      await this.#changes.keepLast(MAX_CHANGES - 1);
      await record({ outcome: 'unknown' });
    } catch (error) {
      this.#sending.delete(id);
      const message = `The write could not be recorded in Changes, so it was not sent. ${messageOf(error)}`;
      throw new Failed({ kind: 'storage error', message });
    }
    return {
      id,
      finish: async (verdict) => {
        this.#sending.delete(id);
        await record(verdict).catch(console.error);
      },
    };
  }

  /** Newest first. */
  async list(): Promise<Change[]> {
    const all = await this.#changes.list();
    return all
      .reverse()
      .map((change) => (this.#sending.has(change.id) ? { ...change, outcome: 'sending' } : change));
  }

  async clear(): Promise<void> {
    await this.#changes.keepLast(0);
    await this.#store.announce('changes');
  }
}
