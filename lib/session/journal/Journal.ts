import { v7 as timeOrderedUuid } from 'uuid';
import { changes } from '@/lib/extension/storage/changes';
import { stamp } from '@/lib/extension/storage/watch';
import { Failed, messageOf } from '@/lib/values/failure';
import type { Variables } from '@/lib/values/json';
import { credentialsOf } from '../host/credentials';
import type { Host } from '../host/host';
import { type Change, MAX_CHANGES, type Subject } from './change';
import type { Verdict } from './reviewedChange';
import { scrubbed } from './scrub';

export interface Entry extends Subject {
  after: Variables;
  /** The fields that the model knows to be secret. Others are found by their names. */
  secrets: string[];
}

/** The record of every write. */
export class Journal {
  readonly #sending = new Set<string>();

  /**
   * Stores a write as "outcome unknown" before it is sent, which stays true if the worker is stopped.
   * Gives the function that records how it ended.
   */
  async begin(
    host: Host,
    entry: Entry,
    id = timeOrderedUuid(),
  ): Promise<(verdict: Verdict) => Promise<void>> {
    const at = Date.now();
    const credentials = await credentialsOf(host);

    async function store(verdict: Verdict): Promise<void> {
      await changes.put(
        host.id,
        id,
        scrubbed({ ...entry, id, at, endpoint: host.endpoint, ...verdict }, entry.secrets, credentials),
      );
      await stamp('changes', host.id);
    }

    this.#sending.add(id);
    try {
      await changes.keepLast(host.id, MAX_CHANGES - 1);
      await store({ outcome: 'unknown' });
    } catch (error) {
      this.#sending.delete(id);
      const message = `The write could not be recorded in Changes, so it was not sent. ${messageOf(error)}`;
      throw new Failed({ kind: 'storage error', message });
    }
    return async (verdict) => {
      this.#sending.delete(id);
      // The write is over, and its caller must hear how it went even if the journal cannot.
      await store(verdict).catch(console.error);
    };
  }

  async list(hostId: string): Promise<Change[]> {
    const all = await changes.list(hostId);
    return all
      .reverse()
      .map((change) => (this.#sending.has(change.id) ? { ...change, outcome: 'sending' } : change));
  }

  async clear(hostId: string): Promise<void> {
    await changes.keepLast(hostId, 0);
    await stamp('changes', hostId);
  }
}
