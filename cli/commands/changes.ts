import type { Command } from 'commander';
import { historyOf, plainEntry } from '@/lib/features/editing/history';
import { stringifyExact } from '@/lib/values/exactJson';
import type { HostOptions } from '../host/hostOptions';
import { addHostOptions, HOST_ARGUMENT } from '../host/hostOptions';
import { openHost } from '../host/openHost';
import { readHostConfig } from '../host/readHostConfig';
import { inert } from '../terminal/inert';

export function registerChanges(program: Command): void {
  addHostOptions(program.command('changes'))
    .description('list the writes that the commands have made to a host, newest first')
    .argument(...HOST_ARGUMENT)
    .option('--json', 'print JSON, with the values before and after')
    .action(listChanges);
}

async function listChanges(address: string, options: HostOptions & { json?: boolean }): Promise<void> {
  const { host, session } = openHost(await readHostConfig(address, options, false));
  const entries = await historyOf(session);
  if (options.json) return console.log(stringifyExact({ changes: entries.map(plainEntry) }, 2));
  if (entries.length === 0) return console.log(`The commands have written nothing to ${host.endpoint}.`);
  for (const { id, at, title, outcome, undone } of entries) {
    const time = new Date(at).toISOString().replace(/\.\d+Z$/, 'Z');
    const mark = undone ? `; ${undone === 'wholly' ? '' : 'partly '}undone` : '';
    console.log(inert(`${id}  ${time}  ${title.replace(/\s+/g, ' ')}  (${outcome}${mark})`));
  }
}
