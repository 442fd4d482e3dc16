import { undoTasks } from '@/lib/features/transfer/bulk/bulkTasks';
import { copyOf, jobRows, rowToMend } from '@/lib/features/transfer/bulk/jobReport';
import { fileToMend } from '@/lib/features/transfer/bulk/rowsToMend';
import { FORMATS } from '@/lib/features/transfer/formats';
import { JobDesk } from '@/lib/session/jobs/JobManager';
import { tallyOf } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { stringifyExact } from '@/lib/values/exactJson';
import { Failed } from '@/lib/values/failure';
import type { HandlersOf } from '../messaging/answerCall';
import type { JobCalls } from '../messaging/jobCalls';
import type { Services } from '../worker/services';

export function jobHandlers(services: Services): HandlersOf<JobCalls> {
  const desk = new JobDesk(services);
  return {
    'jobs.create': async ({ hostId, brief, tasks, consent }) =>
      desk.create(hostId, brief, JSON.parse(await tasks.text()), consent),
    'jobs.run': ({ hostId, jobId, confirmed }, { signal }) => desk.run(hostId, jobId, confirmed, signal),
    'jobs.pause': ({ hostId, jobId }) => desk.stop(hostId, jobId, false),
    'jobs.cancel': ({ hostId, jobId }) => desk.stop(hostId, jobId, true),
    'jobs.list': ({ hostId }) => desk.list(hostId),
    'jobs.clear': ({ hostId }) => desk.removeEnded(hostId, 0),

    async 'jobs.createUndo'({ hostId, jobId, confirmed, onlyAlsoChanged }) {
      const { job, tasks, outcomes } = await desk.open(hostId, jobId);
      const { collectionId, endpoint } = job;
      const listArguments = desk.listArgumentsOf(job);
      const { collection } = await desk.siteOf(hostId, job);
      const undoing = undoTasks(tasks, outcomes, onlyAlsoChanged);
      if (undoing.length === 0)
        throw new Failed({
          kind: 'refused',
          message: 'This job updated no record, so there is nothing to restore.',
        });
      const title = onlyAlsoChanged
        ? `Put back what was also changed in ${counted(undoing.length, 'record')} of ${collection.name}`
        : `Undo ${counted(undoing.length, 'update')} in ${collection.name}`;
      const brief = {
        kind: 'undo',
        title,
        collectionId,
        listArguments,
        isJson: true,
        ...(onlyAlsoChanged
          ? { mends: { jobId, differing: tallyOf(tasks, outcomes).differing } }
          : { undoes: jobId }),
      } as const;
      return desk.create(hostId, brief, undoing, { endpoint, confirmed });
    },

    async 'jobs.rows'({ hostId, jobId, standing, limit }) {
      const { tasks, outcomes } = await desk.open(hostId, jobId);
      return jobRows(tasks, outcomes, [standing]).slice(0, limit);
    },

    async 'jobs.file'({ hostId, jobId, standing }) {
      const { job, tasks, outcomes } = await desk.open(hostId, jobId);
      const { collection } = await desk.siteOf(hostId, job);
      const rows = jobRows(tasks, outcomes, [standing]);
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
