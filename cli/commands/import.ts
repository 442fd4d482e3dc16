import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { rowToMend } from '@/lib/features/transfer/bulk/jobReport';
import { fileToMend, refusedRows } from '@/lib/features/transfer/bulk/rowsToMend';
import type { ChosenConventions } from '@/lib/features/transfer/import/conventions';
import { describeCounts } from '@/lib/features/transfer/import/describe';
import { dryRun, type ImportRequest } from '@/lib/features/transfer/import/dryRun';
import type { DryRun } from '@/lib/features/transfer/import/findings';
import { headerNamesOf } from '@/lib/features/transfer/import/importFields';
import { isZoneOrOffset } from '@/lib/features/transfer/import/zones';
import { readSheet } from '@/lib/features/transfer/read/readSheet';
import type { Progress } from '@/lib/features/transfer/readAll';
import type { Collection } from '@/lib/model/types';
import { requireWritable } from '@/lib/session/connection/mutate';
import type { JobRow } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { Failed, failureOf, invalidInput, messageOf } from '@/lib/values/failure';
import { addHostOptions, collect, HOST_ARGUMENT } from '../host/hostOptions';
import { checkKeyIsNotAstray, fieldNamed, mapColumns } from '../host/mapColumns';
import {
  ARGUMENTS_OPTION,
  type CollectionOptions,
  type OpenCollection,
  openCollection,
} from '../host/openCollection';
import { requireSuccess, runToEnd } from '../host/runToEnd';
import { confirmWrite, YES_OPTION } from '../terminal/confirm';
import { describeQuestion, describeRows } from '../terminal/describeDryRun';
import { CommandFailure, EXIT } from '../terminal/failure';
import { inert } from '../terminal/inert';
import { printLines } from '../terminal/printLines';
import { readInput } from '../terminal/readInput';
import { clearProgress, showProgress } from '../terminal/showProgress';

interface ImportOptions extends CollectionOptions, ChosenConventions {
  dryRun?: boolean;
  yes?: boolean;
  map?: string[];
  failed?: string;
  match?: string;
  encoding?: string;
  literal?: boolean;
}

export function registerImport(program: Command): void {
  addHostOptions(program.command('import'))
    .description('update the records whose key is in a file, and create the others')
    .argument(...HOST_ARGUMENT)
    .argument('<collection>', 'a collection’s name, or its list field')
    .argument('<file>', 'a CSV, TSV, JSON, NDJSON or xlsx file, or - for standard input')
    .option('--match <field>', 'find each row’s record by this unique field, and not by its key')
    .option('--encoding <name>', 'the file’s encoding, such as windows-1252, if it is not UTF-8')
    .option('--dry-run', 'show what would be written, and write nothing')
    .option(...YES_OPTION)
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
    .option('--zone <name>', 'the time zone of times that name none, such as Europe/Paris')
    .option('--literal', 'write even a cell that looks like a spreadsheet’s version of the stored value')
    .option('--failed <file>', 'save the rows that were not written, to mend and import again')
    .option(...ARGUMENTS_OPTION)
    .action(importFile);
}

/** What is left of an import once its job is stored. The file itself is let go, as it may be large. */
interface Prepared {
  jobId?: string;
  refused: number;
  /** Saves the rows that `--failed` asks for, given those of the job that were not written. */
  saveFailed?(unwritten: JobRow[]): Promise<void>;
}

async function importFile(host: string, name: string, file: string, options: ImportOptions): Promise<void> {
  if (options.zone !== undefined && !isZoneOrOffset(options.zone))
    throw invalidInput(
      `No time zone is named ${options.zone}. Give one such as UTC, Europe/Paris or +02:00.`,
    );
  const { context, prepared } = await prepare(host, name, file, options);
  if (!prepared) return;
  const { jobId, refused, saveFailed } = prepared;
  const job = jobId === undefined ? undefined : await runToEnd(context, jobId);
  await saveFailed?.(job ? await context.session.jobs.rows(job, ['failed', 'pending']) : []);
  if (job) return requireSuccess(job, refused);
  const fault = options.dryRun ? 'would be refused' : 'did not go through';
  if (refused > 0) throw new CommandFailure(`${counted(refused, 'row')} ${fault}.`, EXIT.graphqlErrors);
}

/** Shows the dry run and stores the job. Nothing is prepared if the user says no. */
async function prepare(
  host: string,
  name: string,
  file: string,
  options: ImportOptions,
): Promise<{ context: OpenCollection; prepared?: Prepared }> {
  const bytes = await readInput(file);
  const context = await openCollection(host, name, options);
  const { collection, session, variant } = context;
  const consent = { endpoint: context.host.endpoint, confirmed: true };
  if (!options.dryRun) requireWritable(context.host, consent);
  const sheet = await readSheet(bytes, headerNamesOf(collection), options.encoding).catch(withEncodingHint);
  const mapping = mapColumns(sheet.headers, collection, options.map);
  const match = options.match && fieldNamed(collection, options.match);
  const { tasks, refused } = await showDryRun(context, {
    sheet,
    mapping,
    match,
    answers: options,
    isLiteral: options.literal,
  });

  const prepared: Prepared = { refused: refused.length };
  if (options.failed)
    prepared.saveFailed = failedRowsSaver(options.failed, collection, { sheet, mapping, tasks, refused });
  if (options.dryRun || tasks.length === 0) return { context, prepared };

  if (options.yes && !match) checkKeyIsNotAstray(collection, sheet, mapping);
  if (!(await confirmWrite(context.host, `Write ${counted(tasks.length, 'row')}?`, options.yes)))
    return { context };
  const title = `Import ${file === '-' ? 'standard input' : basename(file)} into ${collection.name}`;
  const brief = {
    kind: 'import',
    title,
    collectionId: collection.id,
    listArguments: variant,
    isJson: sheet.isJson,
  } as const;
  prepared.jobId = await session.jobs.create(brief, tasks, consent);
  return { context, prepared };
}

async function showDryRun(context: OpenCollection, request: ImportRequest): Promise<DryRun> {
  const onProgress = (progress: Progress): void => showProgress('Looking up', progress);
  const run = await dryRun(context, { ...request, onProgress }).finally(clearProgress);
  for (const note of run.notes) console.error(inert(`note: ${note}`));
  if (run.hasDamage) console.error('note: To write such cells as they are, add --literal.');
  if (run.questions.length > 0) throw invalidInput(run.questions.map(describeQuestion).join('\n'));
  await printLines(describeRows(run));
  console.log(`${context.collection.name}: ${describeCounts(run)}.`);
  return run;
}

function withEncodingHint(error: unknown): never {
  const failure = failureOf(error);
  if (failure.line === undefined) throw error;
  throw new Failed({
    ...failure,
    hints: ['Name its encoding with --encoding, such as windows-1252, windows-1250 or utf-16le.'],
  });
}

function failedRowsSaver(
  path: string,
  collection: Collection,
  {
    sheet,
    mapping,
    tasks,
    refused,
  }: Pick<ImportRequest, 'sheet' | 'mapping'> & Pick<DryRun, 'tasks' | 'refused'>,
): Prepared['saveFailed'] {
  return async (unwritten) => {
    // These tasks, unlike the stored ones, have all their cells.
    const rows = unwritten.map((row) =>
      rowToMend(collection, { ...row, task: tasks[row.index] ?? row.task }),
    );
    const file = fileToMend([...refusedRows(refused, sheet, mapping), ...rows], sheet.isJson);
    await writeFile(path, new Uint8Array(await file.arrayBuffer())).catch((error: unknown) => {
      console.error(`Cannot write ${path}: ${messageOf(error)}.`);
    });
  };
}
