import type { Command } from 'commander';
import { historyOf } from '@/lib/features/editing/history';
import { requireWritable } from '@/lib/session/connection/mutate';
import { canResume, isActive } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { invalidInput } from '@/lib/values/failure';
import { entryWithId } from '../host/findEntry';
import type { HostOptions } from '../host/hostOptions';
import { addHostOptions, HOST_ARGUMENT } from '../host/hostOptions';
import { openHost } from '../host/openHost';
import { readHostConfig } from '../host/readHostConfig';
import { requireSuccess, runToEnd } from '../host/runToEnd';
import { confirmWrite } from '../terminal/confirm';
import { inert } from '../terminal/inert';

export function registerResume(program: Command): void {
  addHostOptions(program.command('resume'))
    .description('send the rows that the last stopped job has not sent')
    .argument(...HOST_ARGUMENT)
    .argument('[id]', 'resume this job instead, as “changes” lists it')
    .option('-y, --yes', 'write to a production host without asking')
    .action(resume);
}

async function resume(
  address: string,
  id: string | undefined,
  options: HostOptions & { yes?: boolean },
): Promise<void> {
  const opened = openHost(await readHostConfig(address, options));
  const { host, session } = opened;
  requireWritable(host, { endpoint: host.endpoint, confirmed: true });
  const entries = await historyOf(session);
  const entry =
    id === undefined
      ? entries.find(({ job }) => job && (canResume(job) || isActive(job)))
      : entryWithId(entries, id);
  if (!entry) throw invalidInput('No job has stopped with rows to send.');
  if (entry.job && isActive(entry.job)) throw invalidInput('Another command is running this job.');
  if (!entry.job || !canResume(entry.job)) throw invalidInput(`“${entry.title}” has nothing left to send.`);

  await opened.readModel();
  console.log(inert(`${entry.title} (${entry.outcome})`));
  const question = `Write ${counted(entry.job.tally.pending, 'row')}?`;
  if (host.production && !(await confirmWrite(host, question, options.yes))) return;
  requireSuccess(await runToEnd(opened, entry.id));
}
