import { v7 as timeOrderedUuid } from 'uuid';
import { stamp } from '@/lib/extension/storage/watch';
import { type JobSite, siteOf } from '@/lib/extension/worker/jobSite';
import type { Services } from '@/lib/extension/worker/services';
import { throttled } from '@/lib/extension/worker/throttled';
import { Failed, messageOf } from '@/lib/values/failure';
import { isSameValue } from '@/lib/values/json';
import type { Consent } from '../host/consent';
import { JobLedger, jobs } from './JobLedger';
import { type Job, type JobBrief, MAX_JOBS, type Task, type TaskOutcome, tallyOf } from './job';
import { runJob } from './runJob';
import { harmless, storableTask } from './storableTask';

const ANNOUNCEMENT_INTERVAL_MS = 250;

interface Running {
  /** Absent until it has been read from storage. */
  job?: Job;
  stop: AbortController;
  isCancelled: boolean;
}

export interface OpenJob {
  job: Job;
  tasks: Task[];
  outcomes: Map<number, TaskOutcome>;
}

/** Every job runs here, in the one worker, so however many tabs ask for a job it runs once. */
export class JobDesk {
  readonly #services: Services;
  readonly #running = new Map<string, Running>();
  /** The tasks of jobs whose stored copies lack a secret. They last as long as the worker. */
  readonly #whole = new Map<string, Task[]>();
  /** Likewise the arguments of their lists. */
  readonly #wholeArguments = new Map<string, Job['listArguments']>();
  readonly #announce = throttled(ANNOUNCEMENT_INTERVAL_MS, (hostId) =>
    stamp('jobs', hostId).catch(console.error),
  );

  constructor(services: Services) {
    this.#services = services;
  }

  /** Stores a job, and sends nothing. */
  async create(hostId: string, brief: JobBrief, tasks: Task[], consent: Consent): Promise<string> {
    const { secrets } = await this.siteOf(hostId, brief);
    const id = timeOrderedUuid();
    const ledger = new JobLedger(hostId, id);
    try {
      await this.removeEnded(hostId, MAX_JOBS - 1);
      await ledger.open(tasks, (task) => {
        const storable = storableTask(task, secrets);
        if (storable.withheld?.length || !isSameValue(storable.before, task.before))
          this.#whole.set(id, tasks);
        return storable;
      });
      const tally = tallyOf(tasks, new Map());
      const listArguments = harmless(brief.listArguments ?? {}, secrets);
      const withheld = Object.keys(brief.listArguments ?? {}).filter(
        (name) => !Object.hasOwn(listArguments, name),
      );
      if (withheld.length > 0) this.#wholeArguments.set(id, brief.listArguments);
      await jobs.put(hostId, id, {
        ...brief,
        ...consent,
        listArguments,
        withheld,
        id,
        at: Date.now(),
        state: 'paused',
        tally,
      });
    } catch (error) {
      await ledger.remove();
      throw new Failed({
        kind: 'storage error',
        message: `The job could not be stored, so nothing was sent. ${messageOf(error)}`,
      });
    }
    return id;
  }

  /** Sends what has not been sent, until that is done or the job is stopped. It pauses when `signal` aborts. */
  async run(hostId: string, jobId: string, isConfirmed: boolean, signal: AbortSignal): Promise<void> {
    // Taken before any await, so that two calls cannot both find the job idle.
    if (this.#running.has(jobId)) return;
    const running: Running = { stop: new AbortController(), isCancelled: false };
    this.#running.set(jobId, running);
    const pause = (): Promise<void> => this.stop(hostId, jobId, false);
    signal.addEventListener('abort', pause);
    try {
      const { job, tasks, outcomes } = await this.open(hostId, jobId);
      if (job.state === 'cancelled' || job.state === 'finished') return;
      const site = await this.siteOf(hostId, job);
      const listArguments = this.listArgumentsOf(job);
      Object.assign(job, {
        state: 'interrupted',
        failure: undefined,
        confirmed: job.confirmed || isConfirmed,
      });
      await jobs.put(hostId, jobId, job);
      running.job = job;
      this.#announce(hostId);

      job.failure = await runJob({
        connections: this.#services.connections,
        site,
        job,
        listArguments,
        outcomes,
        ledger: new JobLedger(hostId, jobId),
        tasks: this.#whole.get(jobId) ?? tasks,
        signal: running.stop.signal,
        onProgress: () => this.#announce(hostId),
      });
      job.state = job.tally.pending === 0 ? 'finished' : running.isCancelled ? 'cancelled' : 'paused';
      if (job.state !== 'paused') this.#whole.delete(jobId);
      // Its host may have been removed meanwhile, and the job with it.
      await jobs.update(hostId, jobId, (stored) => stored && job);
    } finally {
      signal.removeEventListener('abort', pause);
      this.#running.delete(jobId);
      this.#announce(hostId);
    }
  }

  async stop(hostId: string, jobId: string, isCancelled: boolean): Promise<void> {
    const running = this.#running.get(jobId);
    if (running) {
      running.isCancelled ||= isCancelled;
      running.stop.abort();
    } else if (isCancelled) {
      const { tally, hasSideEffects } = await this.#current(hostId, await this.#stored(hostId, jobId));
      await jobs.update(
        hostId,
        jobId,
        (job) =>
          job && { ...job, tally, hasSideEffects, state: tally.pending > 0 ? 'cancelled' : 'finished' },
      );
      this.#whole.delete(jobId);
    }
    this.#announce(hostId);
  }

  /** Newest first. */
  async list(hostId: string): Promise<Job[]> {
    const stored = await jobs.list(hostId);
    return Promise.all(stored.reverse().map((job) => this.#current(hostId, job)));
  }

  async open(hostId: string, jobId: string): Promise<OpenJob> {
    const job = await this.#stored(hostId, jobId);
    const { tasks, outcomes } = await new JobLedger(hostId, jobId).read(job);
    // A job that was cut short had no chance to store this.
    if ([...outcomes.values()].some(({ unasked }) => unasked)) job.hasSideEffects = true;
    return { job, tasks, outcomes };
  }

  async siteOf(hostId: string, { collectionId }: JobBrief): Promise<JobSite> {
    return siteOf((await this.#services.hosts.read(hostId)).host, collectionId);
  }

  /** Throws if one is lost, as a list that is read without it may give other records. */
  listArgumentsOf({ id, listArguments, withheld = [] }: Job): Job['listArguments'] {
    if (withheld.length === 0) return listArguments;
    if (this.#wholeArguments.has(id)) return this.#wholeArguments.get(id);
    const message = `The list’s argument ${withheld.join(', ')} was not stored, as it is secret. Start again from the table.`;
    throw new Failed({ kind: 'refused', message });
  }

  /** Removes all but the newest `kept` of the jobs that have ended. One that can go on is never removed. */
  async removeEnded(hostId: string, kept: number): Promise<void> {
    const ended = (await jobs.list(hostId)).filter(
      ({ state }) => state === 'finished' || state === 'cancelled',
    );
    for (const { id } of ended.reverse().slice(kept)) {
      await jobs.remove(hostId, id);
      await new JobLedger(hostId, id).remove();
    }
    this.#announce(hostId);
  }

  async #stored(hostId: string, jobId: string): Promise<Job> {
    const job = await jobs.get(hostId, jobId);
    if (!job) throw new Failed({ kind: 'refused', message: 'This job is no longer stored.' });
    return job;
  }

  /** The stored tally of a job that was cut short is from before it ran, so its outcomes are counted. */
  async #current(hostId: string, job: Job): Promise<Job> {
    const running = this.#running.get(job.id);
    if (running)
      return { ...(running.job ?? job), state: running.stop.signal.aborted ? 'stopping' : 'running' };
    if (job.state !== 'interrupted') return job;
    const opened = await this.open(hostId, job.id).catch(() => undefined);
    return opened ? { ...opened.job, tally: tallyOf(opened.tasks, opened.outcomes) } : job;
  }
}
