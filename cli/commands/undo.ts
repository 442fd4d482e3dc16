import type { Command } from 'commander';
import { historyOf } from '@/lib/features/editing/history';
import { mendWrite } from '@/lib/features/editing/mendWrite';
import { writerOn } from '@/lib/features/editing/sessionWriter';
import { undoWithoutForm } from '@/lib/features/editing/undoWithoutForm';
import { describeFailure } from '@/lib/features/editing/writer';
import { requireWritable } from '@/lib/session/connection/mutate';
import type { Job } from '@/lib/session/jobs/job';
import { describeUndo } from '@/lib/session/jobs/planUndo';
import type { Change } from '@/lib/session/journal/change';
import { reviewOfChange } from '@/lib/session/journal/change';
import { describeReview } from '@/lib/session/writes/review';
import { entryToUndo } from '../host/findEntry';
import type { HostOptions } from '../host/hostOptions';
import { addHostOptions, HOST_ARGUMENT } from '../host/hostOptions';
import type { OpenHost } from '../host/openHost';
import { openHost } from '../host/openHost';
import { readHostConfig } from '../host/readHostConfig';
import { requireSuccess, runToEnd } from '../host/runToEnd';
import { confirmWrite, YES_OPTION } from '../terminal/confirm';
import { CommandFailure, EXIT } from '../terminal/failure';
import { inert } from '../terminal/inert';

interface UndoOptions extends HostOptions {
  yes?: boolean;
  putBack?: boolean;
}

export function registerUndo(program: Command): void {
  addHostOptions(program.command('undo'))
    .description('undo the last write that the commands made to a host')
    .argument(...HOST_ARGUMENT)
    .argument('[id]', 'undo this one instead, as “changes” lists it')
    .option('--put-back', 'restore only what the server changed unasked')
    .option(...YES_OPTION)
    .action(undo);
}

async function undo(address: string, id: string | undefined, options: UndoOptions): Promise<void> {
  const opened = openHost(await readHostConfig(address, options));
  const { host, session } = opened;
  requireWritable(host, { endpoint: host.endpoint, confirmed: true });
  const entry = entryToUndo(await historyOf(session), id);
  await opened.readModel();
  console.log(inert(`${entry.title} (${entry.outcome})`));
  return entry.job ? undoJob(opened, entry.job, options) : undoSingle(opened, entry.change, options);
}

async function undoJob(opened: OpenHost, job: Job, { yes, putBack }: UndoOptions): Promise<void> {
  const { jobs } = opened.session;
  const plan = await jobs.planUndo(job.id, putBack);
  for (const sentence of describeUndo(plan)) console.log(sentence);
  if (!(await confirmWrite(opened.host, `${plan.brief.title}?`, yes))) return;
  requireSuccess(await runToEnd(opened, await jobs.createUndo(plan, true)), plan.brief.leaves);
}

async function undoSingle(
  { host, session }: OpenHost,
  change: Change,
  { yes, putBack }: UndoOptions,
): Promise<void> {
  let isPartial = false;
  const writer = await writerOn(session, {
    confirm: (title) => confirmWrite(host, title, yes),
    resolveConflicts: async () => null,
    showReview: async () => false,
    async proceedDespite(warning) {
      isPartial = true;
      console.error(inert(warning));
      return true;
    },
  });
  // A command asks before any write, as the pages do in production.
  const asking = { ...writer, isProduction: true };
  const result = await (putBack
    ? mendWrite(asking, reviewOfChange(change), change.id)
    : undoWithoutForm(asking, change));

  if (result.status === 'unchanged') console.log('The record is as it was, so nothing was sent.');
  const faults =
    result.status === 'failed'
      ? result.failures.map(describeFailure)
      : result.status === 'written'
        ? describeReview(result.review)
        : [];
  if (faults.length > 0) throw new CommandFailure(inert(faults.join('\n')), EXIT.graphqlErrors);
  if (result.status === 'written') console.log(isPartial ? 'Undone, as far as was said.' : 'Undone.');
}
