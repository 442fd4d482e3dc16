import { batchLoader } from '@/lib/operations/batch/batchLoader';
import type { Key } from '@/lib/operations/rows';
import { Failed, messageOf } from '@/lib/values/failure';
import { lostKeyFields } from '../journal/scrub';
import type { Store } from '../store/Store';
import { COPY_LINKS, linkOf } from './copyLinks';
import type { JobLedger } from './JobLedger';
import type { Job, JobRow } from './job';
import { statusOf } from './job';
import { storableOutcome, type TaskSecrets } from './storableTask';

export interface ProgressSetting {
  store: Store;
  secrets: TaskSecrets;
  /** Its tally is kept up to date. */
  job: Job;
  onProgress(): void;
}

/** Stores a running job's outcomes, those that come together at once, and counts them. */
export class JobProgress {
  /** In a copy, the key that each create has made, by the task's place. */
  readonly keys = new Map<number, Key>();
  readonly #setting: ProgressSetting;
  readonly #ledger: JobLedger;
  /** A write that is on its way counts as not sent, until it has an end to show. */
  readonly #underWay = new Set<number>();

  constructor(setting: ProgressSetting, ledger: JobLedger) {
    this.#setting = setting;
    this.#ledger = ledger;
  }

  readonly store = batchLoader<JobRow, void>(async (given) => {
    const { store, secrets, onProgress } = this.#setting;
    const rows = given.map(({ index, task, outcome }) => ({
      index,
      task,
      outcome: outcome && storableOutcome(outcome, secrets),
    }));
    const links = rows.flatMap((row) => linkOf(row) ?? []);
    try {
      await this.#ledger.store(rows);
      for (const row of rows) this.#count(row);
      if (links.length > 0) await store.table(COPY_LINKS).putMany(links.map((link) => [link.id, link]));
    } catch (error) {
      const message = `The job’s progress could not be stored. ${messageOf(error)}`;
      throw new Failed({ kind: 'storage error', message });
    }
    onProgress();
    return rows.map(() => undefined);
  });

  noteKey({ index, task, outcome }: JobRow): void {
    const isMade = outcome?.status === 'done' || outcome?.status === 'differing';
    if (task.origin && isMade && outcome.key && lostKeyFields(outcome).length === 0)
      this.keys.set(index, outcome.key);
  }

  /** Counts the writes whose end could not be stored. */
  end(): void {
    const { tally } = this.#setting.job;
    tally.pending -= this.#underWay.size;
    tally.unknown += this.#underWay.size;
    this.#underWay.clear();
  }

  #count(row: JobRow): void {
    const { job } = this.#setting;
    const { index, task, outcome } = row;
    this.#underWay.delete(index);
    if (!outcome) return;
    if (outcome.status === 'unknown' && !outcome.message) return void this.#underWay.add(index);
    if (outcome.unasked) job.hasSideEffects = true;
    this.noteKey(row);
    job.tally.pending--;
    job.tally[statusOf(task, outcome)]++;
  }
}
