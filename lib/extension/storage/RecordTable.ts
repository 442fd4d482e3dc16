import type { TableSpec } from '@/lib/session/store/format';
import { type Sealed, seal, unseal } from '@/lib/session/store/format';
import { database, type ObjectStore, type RecordKey, STORE, within } from './database';
import { unlessRemoved } from './hostWrites';
import { announceSetAside, setAsideIn } from './setAside';

type Change = [key: RecordKey, value: Sealed | undefined];

/**
 * Values that are too large or too many for extension storage, by host and then by id. What cannot be opened is
 * set aside, never overwritten or removed.
 */
export class RecordTable<T> {
  readonly #spec: TableSpec<T>;

  constructor(spec: TableSpec<T>) {
    this.#spec = spec;
  }

  async get(hostId: string, id = ''): Promise<T | undefined> {
    const [entry] = await this.#read(this.#only(hostId, id));
    return entry?.[1];
  }

  /** In the order of their ids: all of them, or those that start with `segment`. */
  async list(hostId: string, segment = ''): Promise<T[]> {
    const { name } = this.#spec;
    const range = IDBKeyRange.bound([hostId, name, segment], [hostId, name, `${segment}\uffff`]);
    return (await (segment ? this.#read(range) : this.entries(hostId))).map(([, value]) => value);
  }

  entries(hostId: string): Promise<[id: string, value: T][]> {
    return this.#read(within([hostId, this.#spec.name]));
  }

  /** A value as `writeTogether` takes it. */
  sealed(hostId: string, id: string, value: T): [RecordKey, Sealed] {
    return [[hostId, this.#spec.name, id], seal(this.#spec, value)];
  }

  async put(hostId: string, id: string, value: T): Promise<void> {
    const [key, sealed] = this.sealed(hostId, id, value);
    await unlessRemoved(hostId, () => this.#write(IDBKeyRange.only(key), (store) => store.put(sealed, key)));
  }

  /** In one transaction. Undefined removes a value. */
  async putMany(hostId: string, entries: [id: string, value: T | undefined][]): Promise<void> {
    const changes = entries.map(
      ([id, value]): Change => [
        [hostId, this.#spec.name, id],
        value === undefined ? undefined : seal(this.#spec, value),
      ],
    );
    const apply = (store: ObjectStore): Promise<unknown> =>
      Promise.all(changes.map(([key, sealed]) => (sealed ? store.put(sealed, key) : store.delete(key))));
    const ids = entries.map(([id]) => id).sort();
    const [first = '', last = ''] = [ids[0], ids.at(-1)];
    const range = IDBKeyRange.bound([hostId, this.#spec.name, first], [hostId, this.#spec.name, last]);
    await unlessRemoved(hostId, () => this.#write(range, apply));
  }

  /** Changes a value, one change at a time. Undefined stands for none. */
  update(hostId: string, id: string, change: (value: T | undefined) => T | undefined): Promise<void> {
    return navigator.locks.request(JSON.stringify([hostId, this.#spec.name, id]), async () => {
      const value = change(await this.get(hostId, id));
      await (value === undefined ? this.remove(hostId, id) : this.put(hostId, id, value));
    });
  }

  remove(hostId: string, id = ''): Promise<void> {
    return this.#delete(this.#only(hostId, id));
  }

  /** Removes all but the `count` values whose ids sort last. */
  async keepLast(hostId: string, count: number): Promise<void> {
    const keys = await (await database()).getAllKeys(STORE, within([hostId, this.#spec.name]));
    const last = keys.at(-count - 1);
    if (last) await this.#delete(IDBKeyRange.bound(keys[0], last));
  }

  #only(hostId: string, id: string): IDBKeyRange {
    return IDBKeyRange.only([hostId, this.#spec.name, id]);
  }

  #delete(range: IDBKeyRange): Promise<void> {
    return this.#write(range, (store) => store.delete(range));
  }

  async #read(range: IDBKeyRange): Promise<[id: string, value: T][]> {
    const entries: [string, T][] = [];
    for (const [[, , id], stored] of await recordsIn((await database()).transaction(STORE).store, range)) {
      const opened = unseal(this.#spec, stored);
      if ('problem' in opened) return this.#write(range).then(() => this.#read(range));
      entries.push([id, opened.value]);
    }
    return entries;
  }

  /** Sets aside whatever in `range` cannot be opened, and then makes a change, in one transaction. */
  async #write(range: IDBKeyRange, change?: (store: ObjectStore) => Promise<unknown>): Promise<void> {
    const { store, done } = (await database()).transaction(STORE, 'readwrite');
    const { standIn } = this.#spec;
    let hasSetAside = false;
    const work = async (): Promise<void> => {
      for (const [key, stored] of await recordsIn(store, range)) {
        const opened = unseal(this.#spec, stored);
        if ('value' in opened) continue;
        hasSetAside = true;
        await setAsideIn(store, { key: key.join('/'), stored, problem: opened.problem });
        await (standIn ? store.put(seal(this.#spec, standIn(key[2])), key) : store.delete(key));
      }
      await change?.(store);
    };
    await Promise.all([work(), done]);
    if (hasSetAside) await announceSetAside();
  }
}

async function recordsIn(
  store: Pick<ObjectStore, 'getAll' | 'getAllKeys'>,
  range: IDBKeyRange,
): Promise<[RecordKey, unknown][]> {
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map((key, index) => [key as RecordKey, values[index]]);
}
