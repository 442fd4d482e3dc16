import { v7 as timeOrderedUuid } from 'uuid';
import { findCollection, secretFieldNames } from '@/lib/model/lookup';
import type { Collection, Model } from '@/lib/model/types';
import { Failed, messageOf } from '@/lib/values/failure';
import { isSameValue } from '@/lib/values/json';
import type { Connector } from '../connection/Connector';
import { credentialsOf } from '../connection/credentials';
import type { Consent } from '../host/consent';
import type { Store, StoredTable } from '../store/Store';
import type { CopyLink } from './copyLinks';
import { COPY_LINKS } from './copyLinks';
import { JobLedger } from './JobLedger';
import type { Job, JobBrief, JobRow, Tally, Task } from './job';
import { canResume, MAX_JOBS, sizeOf, statusOf, TALLIED, tallyOf } from './job';
import { JOBS } from './jobTables';
import type { UndoPlan } from './planUndo';
import { planUndo } from './planUndo';
import { runJob } from './runJob';
import type { TaskSecrets } from './storableTask';
import { storableBrief, storableTask } from './storableTask';

interface Running {
  /** Absent until it has been read from the store. */
  job?: Job;
  stop: AbortController;
  isCancelled: boolean;
}

export interface RunOptions {
  /** The user has confirmed it now, as a host that has since become production requires. */
  confirmed?: boolean;
  /** The job pauses when it aborts. */
  signal?: AbortSignal;
  onProgress?(job: Job): void;
}

/** Stores a host's jobs and runs them. However many tabs or commands ask for a job, it runs once. */
export class JobManager {
  readonly #store: Store;
  readonly #connector: Connector;
  readonly #mayResend: boolean;
  readonly #jobs: StoredTable<Job>;
  readonly #running = new Map<string, Running>();
  /** By job and place, the tasks whose stored copies lack a secret. They last as long as the session. */
  readonly #wholeTasks = new Map<string, Map<number, Task>>();
  /** Likewise the arguments of their lists, and their operations. */
  readonly #wholeBriefs = new Map<string, JobBrief>();

  constructor(store: Store, connector: Connector, mayResend: boolean) {
    this.#store = store;
    this.#connector = connector;
    this.#mayResend = mayResend;
    this.#jobs = store.table(JOBS);
  }

  /** Stores a job, and sends nothing. Gives its id. */
  async create(brief: JobBrief, tasks: Task[], { endpoint, confirmed }: Consent): Promise<string> {
    const secrets = await this.#secretsOf(brief);
    const id = timeOrderedUuid();
    const ledger = new JobLedger(this.#store, id);
    try {
      await this.removeEnded(MAX_JOBS - 1);
      const whole = new Map<number, Task>();
      this.#wholeTasks.set(id, whole);
      await ledger.open(tasks, (task, index) => {
        const storable = storableTask(task, secrets);
        if (storable.withheld?.length || !isSameValue(storable.before, task.before)) whole.set(index, task);
        return storable;
      });
      const stored = storableBrief(brief, secrets);
      if (stored.withheld.length > 0) this.#wholeBriefs.set(id, brief);
      const tally = tallyOf([], { pending: tasks.length });
      const job = { ...stored, endpoint, confirmed, id, at: Date.now(), tally };
      await this.#jobs.put(id, { ...job, state: 'paused' });
    } catch (error) {
      await ledger.remove().catch(() => undefined);
      const message = `The job could not be stored, so nothing was sent. ${messageOf(error)}`;
      throw new Failed({ kind: 'storage error', message });
    }
    return id;
  }

  /** Plans the job that takes back another's writes, or only what they also changed. Nothing is stored. */
  async planUndo(jobId: string, onlyAlsoChanged = false): Promise<UndoPlan> {
    if (await this.#store.isClaimed(jobId))
      throw new Failed({ kind: 'refused', message: 'This job is still running.' });
    const job = await this.get(jobId);
    const { model } = await this.contextOf(job);
    const written = await this.rows(
      job,
      TALLIED.filter((category) => category !== 'pending'),
    );
    return planUndo(
      { ...job, listArguments: this.#wholeBrief(job).listArguments },
      written,
      model,
      onlyAlsoChanged,
    );
  }

  /** Stores such a job, and gives its id. What the other has not sent yet is cancelled, unless it is only mended. */
  async createUndo({ job, brief, tasks }: UndoPlan, confirmed: boolean): Promise<string> {
    const id = await this.create(brief, tasks, { endpoint: job.endpoint, confirmed });
    if (brief.undoes && canResume(job)) await this.cancel(job.id);
    return id;
  }

  /** Sends what has not been sent, until that is done or the job is stopped. False if it is running already. */
  async run(jobId: string, { confirmed = false, signal, onProgress }: RunOptions = {}): Promise<boolean> {
    const release = await this.#store.claim(jobId);
    if (!release) return false;
    const running: Running = { stop: new AbortController(), isCancelled: false };
    this.#running.set(jobId, running);
    const pause = (): void => this.pause(jobId);
    signal?.addEventListener('abort', pause);
    if (signal?.aborted) pause();
    try {
      const job = await this.get(jobId);
      if (!canResume(job)) return true;
      const { operation, listArguments: variant = {} } = this.#wholeBrief(job);
      const subject = operation ? { operation } : { ...(await this.contextOf(job)), variant };
      const secrets = await this.#secretsOf(job);
      Object.assign(job, { state: 'interrupted', failure: undefined, confirmed: job.confirmed || confirmed });
      await this.#jobs.put(jobId, job);
      running.job = job;
      this.#announce();

      job.failure = await runJob({
        subject,
        secrets,
        store: this.#store,
        connector: this.#connector,
        mayResend: this.#mayResend,
        job,
        wholeTasks: this.#wholeTasks.get(jobId),
        signal: running.stop.signal,
        onProgress: () => {
          onProgress?.(job);
          this.#announce();
        },
      });
      // A row whose outcome was set aside is not sent, and is not pending either.
      if (job.tally.pending > 0) job.tally = (await this.#recounted(job).catch(() => job)).tally;
      job.state = job.tally.pending === 0 ? 'finished' : running.isCancelled ? 'cancelled' : 'paused';
      if (job.state !== 'paused') this.#wholeTasks.delete(jobId);
      await this.#jobs.put(jobId, job);
      return true;
    } finally {
      signal?.removeEventListener('abort', pause);
      this.#running.delete(jobId);
      await release();
      this.#announce();
    }
  }

  pause(jobId: string): void {
    this.#running.get(jobId)?.stop.abort();
    this.#announce();
  }

  /** Stops a job for good. What it has written stays. */
  async cancel(jobId: string): Promise<void> {
    const running = this.#running.get(jobId);
    if (running) {
      running.isCancelled = true;
      return this.pause(jobId);
    }
    const release = await this.#store.claim(jobId);
    if (!release) throw new Failed({ kind: 'refused', message: 'This job is running elsewhere.' });
    try {
      const job = await this.#counted(await this.#stored(jobId));
      await this.#jobs.put(jobId, { ...job, state: job.tally.pending > 0 ? 'cancelled' : 'finished' });
      this.#wholeTasks.delete(jobId);
    } finally {
      await release();
      this.#announce();
    }
  }

  /** Newest first. */
  async list(): Promise<Job[]> {
    const current = async (job: Job): Promise<Job> => {
      const running = this.#running.get(job.id);
      if (running)
        return { ...(running.job ?? job), state: running.stop.signal.aborted ? 'stopping' : 'running' };
      const isElsewhere = job.state === 'interrupted' && (await this.#store.isClaimed(job.id));
      return { ...(await this.#counted(job)), ...(isElsewhere && { state: 'running' }) };
    };
    return Promise.all((await this.#jobs.list()).reverse().map(current));
  }

  /** A job as it is stored. Its tally may be from before it was cut short, and is then counted afresh. */
  async get(jobId: string): Promise<Job> {
    const job = await this.#stored(jobId);
    if (job.state !== 'interrupted' && job.state !== 'paused') return job;
    return job.state === 'paused' && job.tally.pending === sizeOf(job.tally) ? job : this.#recounted(job);
  }

  /** The first of a job's rows that stand in one of these ways. */
  async rows(job: Job, categories: (keyof Tally)[], limit = Number.POSITIVE_INFINITY): Promise<JobRow[]> {
    const found: JobRow[] = [];
    for await (const rows of new JobLedger(this.#store, job.id).rows(sizeOf(job.tally))) {
      found.push(...rows.filter(({ task, outcome }) => categories.includes(statusOf(task, outcome))));
      if (found.length >= limit) break;
    }
    return found.slice(0, limit);
  }

  /** Which records earlier copies have made or matched, by the segment that names their source. */
  copyLinks(segment: string): Promise<CopyLink[]> {
    return this.#store.table(COPY_LINKS).list(segment);
  }

  /** What a job of records works on. */
  async contextOf({ collectionId }: JobBrief): Promise<{ model: Model; collection: Collection }> {
    const model = await this.#store.readModel((await this.#store.readHost()).host);
    const collection = model && findCollection(model, collectionId);
    if (!collection)
      throw new Failed({ kind: 'refused', message: `The schema no longer has ${collectionId}.` });
    return { model, collection };
  }

  /** Removes all but the newest `kept` of the jobs that have ended. One that can be resumed is never removed. */
  async removeEnded(kept: number): Promise<void> {
    const ended = (await this.#jobs.list()).filter((job) => !canResume(job));
    for (const { id } of ended.reverse().slice(kept)) {
      await this.#jobs.remove(id);
      await new JobLedger(this.#store, id).remove();
    }
    this.#announce();
  }

  /** What must be kept out of a job's stored progress. */
  async #secretsOf(brief: JobBrief): Promise<TaskSecrets> {
    const credentials = await credentialsOf(this.#store, (await this.#store.readHost()).host);
    if (brief.kind === 'run') return { fields: brief.secretVariables ?? [], credentials };
    const { model, collection } = await this.contextOf(brief);
    const others = (brief.otherCollections ?? []).flatMap((id) => findCollection(model, id) ?? []);
    return { fields: [collection, ...others].flatMap(secretFieldNames), credentials };
  }

  /** Throws if a secret of it is lost, as a list that is read without its argument may give other records. */
  #wholeBrief(job: Job): JobBrief {
    const { id, kind, withheld = [] } = job;
    const whole = withheld.length === 0 ? job : this.#wholeBriefs.get(id);
    if (whole) return whole;
    const message =
      kind === 'run'
        ? 'The operation holds a secret, so it was not stored. Run it again, with the rows that were not sent.'
        : `The list’s argument ${withheld.join(', ')} was not stored, as it is secret. Start again from the table.`;
    throw new Failed({ kind: 'refused', message });
  }

  async #stored(jobId: string): Promise<Job> {
    const job = await this.#jobs.get(jobId);
    if (!job) throw new Failed({ kind: 'refused', message: 'This job is no longer stored.' });
    return job;
  }

  /** The stored tally of a job that was cut short is from before it ran, so its outcomes are counted. */
  async #counted(job: Job): Promise<Job> {
    if (job.state !== 'interrupted') return job;
    return this.#recounted(job).catch(() => job);
  }

  async #recounted(job: Job): Promise<Job> {
    const counted = { ...job, tally: tallyOf([]) };
    for await (const rows of new JobLedger(this.#store, job.id).rows(sizeOf(job.tally))) {
      counted.tally = tallyOf(rows, counted.tally);
      if (rows.some(({ outcome }) => outcome?.unasked)) counted.hasSideEffects = true;
    }
    return counted;
  }

  #announce(): void {
    this.#store.announce('jobs').catch(console.error);
  }
}
