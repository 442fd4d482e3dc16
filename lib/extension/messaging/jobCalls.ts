import type { Consent } from '@/lib/session/host/consent';
import type { CopyLink } from '@/lib/session/jobs/copyLinks';
import type { Job, JobBrief, JobRow, Tally } from '@/lib/session/jobs/job';
import type { OnHost, WorkerCall } from './protocol';

type OnJob<Input = unknown> = OnHost<{ jobId: string } & Input>;

export interface JobCalls {
  /** Stores a job and gives its id. `tasks` is their JSON, as a message is capped in size and a Blob is not. */
  'jobs.create': WorkerCall<OnHost<{ brief: JobBrief; tasks: Blob; consent: Consent }>, string>;
  'jobs.describeUndo': WorkerCall<OnJob, { title: string; sentences: string[] }>;
  /** Stores a job that takes back another's writes, or only what they also changed, and gives its id. */
  'jobs.createUndo': WorkerCall<OnJob<{ confirmed: boolean; onlyAlsoChanged?: boolean }>, string>;
  /** Answers when the job ends or stops. It pauses if the calling page goes away. */
  'jobs.run': WorkerCall<OnJob<{ confirmed: boolean }>, void>;
  'jobs.pause': WorkerCall<OnJob, void>;
  'jobs.cancel': WorkerCall<OnJob, void>;
  /** Newest first. */
  'jobs.list': WorkerCall<OnHost, Job[]>;
  'jobs.rows': WorkerCall<OnJob<{ standing: keyof Tally; limit: number }>, JobRow[]>;
  /** The rows that failed, or the records that were deleted, in a form that can be imported. Of a run, also every row's result. */
  'jobs.file': WorkerCall<OnJob<{ standing: 'failed' | 'deleted' | 'succeeded' }>, File>;
  /** Which of the host's records are copies of those in one collection elsewhere. */
  'jobs.copyLinks': WorkerCall<OnHost<{ segment: string }>, CopyLink[]>;
  /** Removes the jobs that have ended. */
  'jobs.clear': WorkerCall<OnHost, void>;
}
