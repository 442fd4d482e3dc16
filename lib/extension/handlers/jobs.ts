import { copyOf, rowToMend } from '@/lib/features/transfer/bulk/jobReport';
import { fileToMend } from '@/lib/features/transfer/bulk/rowsToMend';
import { FORMATS } from '@/lib/features/transfer/formats';
import { fileOfRun } from '@/lib/features/workbench/rows/fileOfRun';
import type { JobManager } from '@/lib/session/jobs/JobManager';
import { TALLIED } from '@/lib/session/jobs/job';
import { describeUndo } from '@/lib/session/jobs/planUndo';
import { stringifyExact } from '@/lib/values/exactJson';
import type { HandlersOf } from '../messaging/answerCall';
import type { JobCalls } from '../messaging/jobCalls';
import type { Services } from '../worker/services';

export function jobHandlers({ sessionOf }: Services): HandlersOf<JobCalls> {
  const jobsOf = (hostId: string): JobManager => sessionOf(hostId).jobs;
  return {
    'jobs.create': async ({ hostId, brief, tasks, consent }) =>
      jobsOf(hostId).create(brief, JSON.parse(await tasks.text()), consent),
    'jobs.run': async ({ hostId, jobId, confirmed }, { signal }) =>
      void (await jobsOf(hostId).run(jobId, { confirmed, signal })),
    'jobs.pause': async ({ hostId, jobId }) => jobsOf(hostId).pause(jobId),
    'jobs.cancel': ({ hostId, jobId }) => jobsOf(hostId).cancel(jobId),
    'jobs.list': ({ hostId }) => jobsOf(hostId).list(),
    'jobs.copyLinks': ({ hostId, segment }) => jobsOf(hostId).copyLinks(segment),
    'jobs.clear': ({ hostId }) => jobsOf(hostId).removeEnded(0),

    async 'jobs.describeUndo'({ hostId, jobId }) {
      const plan = await jobsOf(hostId).planUndo(jobId);
      return { title: plan.brief.title, sentences: describeUndo(plan) };
    },

    async 'jobs.createUndo'({ hostId, jobId, confirmed, onlyAlsoChanged }) {
      const jobs = jobsOf(hostId);
      return jobs.createUndo(await jobs.planUndo(jobId, onlyAlsoChanged), confirmed);
    },

    async 'jobs.rows'({ hostId, jobId, standing, limit }) {
      const jobs = jobsOf(hostId);
      return jobs.rows(await jobs.get(jobId), [standing], limit);
    },

    async 'jobs.file'({ hostId, jobId, standing }) {
      const jobs = jobsOf(hostId);
      const job = await jobs.get(jobId);
      if (job.kind === 'run') return fileOfRun(job, await jobs.rows(job, [...TALLIED]), standing);
      const { collection } = await jobs.contextOf(job);
      const rows = await jobs.rows(job, [standing]);
      const name = `${collection.id}-${standing}`;
      if (standing === 'failed')
        return fileToMend(
          rows.map((row) => rowToMend(collection, row)),
          job.isJson,
          name,
        );
      const copies = stringifyExact(
        rows.map((row) => copyOf(collection, row)),
        2,
      );
      return new File([copies], `${name}.json`, { type: FORMATS.json.mediaType });
    },
  };
}
