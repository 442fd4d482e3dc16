import { fileToMend } from '@/lib/features/transfer/bulk/rowsToMend';
import { FORMATS } from '@/lib/features/transfer/formats';
import { type Job, type JobRow, statusOf, wordsFor } from '@/lib/session/jobs/job';
import { stringifyExact } from '@/lib/values/exactJson';

/** The rows of a run that failed or were not sent, to run again, or else the result of every row. */
export function fileOfRun({ isJson }: Job, rows: JobRow[], standing: string): File {
  if (standing === 'failed') {
    const open = rows.filter(({ outcome }) => !outcome || outcome.status === 'failed');
    const toMend = open.map(({ task, outcome }) => ({
      cells: task.cells ?? {},
      problem: outcome?.message ?? 'It was not sent.',
    }));
    return fileToMend(toMend, isJson);
  }
  const results = rows.map(({ task, outcome }) => ({
    row: task.number,
    status: wordsFor(statusOf(task, outcome)),
    variables: task.after,
    data: outcome?.after,
    message: outcome?.message,
  }));
  return new File([stringifyExact(results, 2), '\n'], 'results.json', { type: FORMATS.json.mediaType });
}
