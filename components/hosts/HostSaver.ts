import type { Host, Marks } from '@/lib/session/host/host';

interface Storage {
  save(host: Host): Promise<Host>;
  /** Gives the host's new revision. */
  mark(hostId: string, marks: Partial<Marks>): Promise<number>;
}

/** One form's writes to its host. They take turns, so a mark that is ticked during a save is lost to neither. */
export class HostSaver {
  readonly #storage: Storage;
  /** As this form last knew it to be stored. */
  #stored: Host;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(opened: Host, storage: Storage) {
    this.#stored = opened;
    this.#storage = storage;
  }

  save(changes: Partial<Host>): Promise<Host> {
    return this.#inTurn(async () => {
      this.#stored = await this.#storage.save({
        ...this.#stored,
        ...changes,
        revision: this.#stored.revision,
      });
      return this.#stored;
    });
  }

  /** Stores a mark at once. `endpoint` is the one that the form shows. */
  mark(mark: keyof Marks, isOn: boolean, endpoint: string | undefined): Promise<void> {
    return this.#inTurn(async () => {
      const stored = this.#stored;
      // A mark that is taken off for another address must stay on the stored one until the host has moved.
      if (stored.revision === 0 || (!isOn && endpoint !== stored.endpoint)) return;
      const revision = await this.#storage.mark(stored.id, { [mark]: isOn });
      // A form that has missed another tab's save must still be refused its own.
      if (revision === stored.revision + 1) this.#stored = { ...stored, [mark]: isOn, revision };
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
