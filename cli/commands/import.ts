import { stat, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { type Command, Option } from 'commander';
import { jobRows, rowToMend } from '@/lib/features/transfer/bulk/jobReport';
import { fileToMend, refusedRows } from '@/lib/features/transfer/bulk/rowsToMend';
import type { Answers } from '@/lib/features/transfer/import/conventions';
import { describeCounts } from '@/lib/features/transfer/import/describe';
import { dryRun } from '@/lib/features/transfer/import/dryRun';
import { headerNamesOf } from '@/lib/features/transfer/import/targets';
import { checkSize } from '@/lib/features/transfer/read/limits';
import { readSheet } from '@/lib/features/transfer/read/readSheet';
import type { Progress } from '@/lib/features/transfer/readAll';
import { tallyOf } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { invalidInput, messageOf } from '@/lib/values/failure';
import { addHostOptions, collect } from '../host/hostOptions';
import { CONFIG_OPTION } from '../host/loadSchema';
import { checkKeyIsNotAstray, mapColumns } from '../host/mapColumns';
import { ARGUMENTS_OPTION, type CollectionOptions, openCollection } from '../host/openCollection';
import { type Outcomes, writeTasks } from '../host/writeTasks';
import { describeQuestion, describeRows } from '../terminal/describeDryRun';
import { CommandFailure, EXIT } from '../terminal/failure';
import { inert } from '../terminal/inert';
import { readInput } from '../terminal/readInput';
import { clearProgress, showProgress } from '../terminal/showProgress';

interface ImportOptions extends CollectionOptions, Answers {
  dryRun?: boolean;
  yes?: boolean;
  map?: string[];
  failed?: string;
}

export function registerImport(program: Command): void {
  addHostOptions(program.command('import'))
    .description('update the records whose key is in a file, and create the others')
    .argument('<host>', 'a host such as localhost:4000, or the whole URL of an endpoint')
    .argument('<collection>', 'a collection’s name, or its list field')
    .argument('<file>', 'a CSV, TSV, JSON, NDJSON or xlsx file, or - for standard input')
    .option('--dry-run', 'show what would be written, and write nothing')
    .option('-y, --yes', 'write without asking')
    .option(
      '--map <column=field>',
      'read a column as this field, or with no field leave it out (repeatable)',
      collect,
    )
    .addOption(
      new Option('--decimal <mark>', 'the decimal mark, where a column does not show it').choices([
        'point',
        'comma',
      ]),
    )
    .addOption(
      new Option('--dates <order>', 'day or month first, where a column does not show it').choices([
        'dmy',
        'mdy',
      ]),
    )
    .option('--failed <file>', 'save the rows that were not written, to mend and import again')
    .option(...ARGUMENTS_OPTION)
    .option(...CONFIG_OPTION)
    .action(importFile);
}

async function importFile(host: string, name: string, file: string, options: ImportOptions): Promise<void> {
  checkSize((await stat(file).catch(() => undefined))?.size ?? 0);
  const bytes = await readInput(file);
  const site = await openCollection(host, name, options);
  const { collection } = site;
  const sheet = await readSheet(bytes, headerNamesOf(collection));
  const mapping = mapColumns(sheet.headers, collection, options.map);

  const onProgress = (progress: Progress): void => showProgress('Looking up', progress);
  const run = await dryRun(site, { sheet, mapping, answers: options, onProgress }).finally(clearProgress);
  for (const note of run.notes) console.error(inert(`note: ${note}`));
  if (run.questions.length > 0) throw invalidInput(run.questions.map(describeQuestion).join('\n'));
  for (const entry of describeRows(run)) console.log(inert(entry));
  console.log(`${collection.name}: ${describeCounts(run)}.`);

  const tasks = options.dryRun ? [] : run.tasks;
  const outcomes: Outcomes = new Map();
  if (tasks.length > 0) {
    if (options.yes) checkKeyIsNotAstray(collection, sheet, mapping);
    if (!options.yes && !(await confirm(`Write ${counted(tasks.length, 'row')}?`)))
      return console.log('Nothing was written.');
  }

  try {
    if (tasks.length > 0) await writeTasks(site, tasks, outcomes);
  } finally {
    const unwritten = jobRows(tasks, outcomes, ['failed', 'pending']).map((row) =>
      rowToMend(collection, row),
    );
    const rows = [...refusedRows(run.refused, sheet, mapping), ...unwritten];
    if (options.failed) await save(options.failed, fileToMend(rows, sheet.isJson));
  }

  const { failed, differing, unknown, pending } = tallyOf(tasks, outcomes);
  const faulty = run.refused.length + failed + differing + unknown + pending;
  if (faulty > 0)
    throw new CommandFailure(
      `${counted(faulty, 'row')} ${options.dryRun ? 'would be refused' : differing > 0 ? 'did not go through as meant' : 'did not go through'}.`,
      EXIT.graphqlErrors,
    );
}

async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw invalidInput('Nothing was written, as there is no terminal to ask on. Add --yes to write.');
  const terminal = createInterface({ input: process.stdin });
  try {
    process.stderr.write(`${question} [y/N] `);
    // Ctrl+D ends the lines without giving one.
    for await (const answer of terminal) return /^y(es)?$/i.test(answer.trim());
    return false;
  } finally {
    terminal.close();
  }
}

async function save(path: string, file: File): Promise<void> {
  await writeFile(path, new Uint8Array(await file.arrayBuffer())).catch((error: unknown) => {
    console.error(`Cannot write ${path}: ${messageOf(error)}.`);
  });
}
