import type { Collection } from '@/lib/model/types';
import { collectionAt } from '@/lib/operations/address';
import { referredBy } from '@/lib/operations/checkReferences';
import { keyText } from '@/lib/operations/rows';
import { memoised } from '@/lib/values/memo';
import type { JobRow, Task } from './job';
import type { TaskRunner } from './TaskRunner';

/** Many servers take no larger request, and a smaller limit is found by trying. */
const MAX_WAVE_BYTES = 1_000_000;

/** Rows that can be written together, in any order. */
export interface Wave {
  rows: JobRow[];
  /** Only waves of one phase are under way together. */
  phase: string;
  /** The records that it writes, under the names by which other rows would wait for them. */
  holds: Set<string>;
}

type Setting = Pick<TaskRunner, 'model' | 'collection' | 'mayResend'>;

/** A job's unsent rows, handed out in waves so that none goes with, or before, a row that it depends on. */
export class TaskQueue {
  readonly #setting: Setting;
  readonly #source: AsyncIterator<JobRow[]>;
  #rows: JobRow[] = [];

  constructor(setting: Setting, source: AsyncIterable<JobRow[]>) {
    this.#setting = setting;
    this.#source = source[Symbol.asyncIterator]();
  }

  /** Reads on until there are rows for a wave of this size. */
  async fill(size: number): Promise<void> {
    while (this.#rows.length < size) {
      const { value, done } = await this.#source.next();
      if (done) return;
      this.#rows = this.#rows.concat(value);
    }
  }

  /** The next rows, as many as `sizeFor` allows. Undefined if there are none, or they must wait for those under way. */
  take(sizeFor: (task: Task) => number, underWay: Wave[]): Wave | undefined {
    const [first] = this.#rows;
    if (!first) return undefined;
    const wave: Wave = { rows: [], phase: phaseOf(first.task), holds: new Set() };
    // A child is deleted before its parent, and its task may not say which that is.
    const goesInTurn = first.task.kind === 'delete' && refersToItself(this.#collectionOf(first.task));
    if (underWay.some(({ phase }) => goesInTurn || phase !== wave.phase)) return undefined;

    const waves = [wave, ...underWay];
    let bytes = 0;
    for (const row of this.#rows.slice(0, sizeFor(first.task))) {
      const values = JSON.stringify(row.task.after);
      const names = this.#namesOf(row, values);
      const mustWait = [...names, ...this.#needsOf(row.task)].some((name) =>
        waves.some(({ holds }) => holds.has(name)),
      );
      if (mustWait || bytes > MAX_WAVE_BYTES || phaseOf(row.task) !== wave.phase) break;
      wave.rows.push(row);
      for (const name of names) wave.holds.add(name);
      bytes += values.length;
    }
    this.#rows = this.#rows.slice(wave.rows.length);
    return wave.rows.length > 0 ? wave : undefined;
  }

  /** Takes back rows that were not written. */
  putBack(rows: JobRow[]): void {
    if (rows.length > 0) this.#rows = [...rows, ...this.#rows].sort((a, b) => a.index - b.index);
  }

  /** New rows with equal values share a name, as they would be taken for each other's twins. */
  #namesOf({ index, task }: JobRow, values: string): string[] {
    if (task.key) return [keyText(task.key), `#${index}`];
    return this.#setting.mayResend && task.kind === 'create' ? [values, `#${index}`] : [`#${index}`];
  }

  #needsOf(task: Task): string[] {
    const awaited = task.awaits?.map((key) => `#${key.task}`) ?? [];
    return [...awaited, ...parentsOf(this.#collectionOf(task), task)];
  }

  #collectionOf({ collectionId }: Task): Collection {
    const { model, collection } = this.#setting;
    return collectionId ? collectionAt(model, { collection: collectionId }) : collection;
  }
}

/** The keys, as text, of the records of its own collection that a task refers to. */
export function parentsOf(collection: Collection, { kind, after }: Task): string[] {
  if (kind === 'delete' || !refersToItself(collection)) return [];
  return [...(collection.create?.fields ?? []), ...(collection.update?.fields ?? [])].flatMap((field) => {
    const referred = referredBy(collection, field, after[field.name] ?? null);
    return referred?.collection === collection.id ? referred.references.map(({ key }) => keyText(key)) : [];
  });
}

const refersToItself = memoised(({ id, fields }: Collection) =>
  fields.some(({ type }) => type.kind === 'relation' && type.collection === id),
);

function phaseOf({ collectionId = '', kind }: Task): string {
  return kind === 'delete' ? `delete ${collectionId}` : `write ${collectionId}`;
}
