import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import {
  allColumns,
  exportableFields,
  findExportColumn,
  leftOutOf,
} from '@/lib/features/transfer/export/columns';
import { encodeRows } from '@/lib/features/transfer/export/encodeRows';
import { type FileFormat, FORMAT_NAMES } from '@/lib/features/transfer/formats';
import { type Progress, readAll } from '@/lib/features/transfer/readAll';
import type { CollectionReader } from '@/lib/features/transfer/readPages';
import { columnsThrough, countColumnsOf } from '@/lib/model/relatedColumns';
import type { Field } from '@/lib/model/types';
import { hidesDrafts } from '@/lib/operations/listSource';
import { counted } from '@/lib/values/counted';
import { invalidInput } from '@/lib/values/failure';
import { addHostOptions, HOST_ARGUMENT } from '../host/hostOptions';
import { ARGUMENTS_OPTION, type CollectionOptions, openCollection } from '../host/openCollection';
import { CommandFailure, EXIT } from '../terminal/failure';
import { inert } from '../terminal/inert';
import { clearProgress, showProgress } from '../terminal/showProgress';
import { writeOutput } from '../terminal/writeOutput';

interface ExportOptions extends CollectionOptions {
  format?: FileFormat;
  output?: string;
  columns?: string;
}

export function registerExport(program: Command): void {
  addHostOptions(program.command('export'))
    .description('stream every record of a collection to standard output, or to a file')
    .argument(...HOST_ARGUMENT)
    .argument('<collection>', 'a collection’s name, or its list field')
    .addOption(
      new Option('--format <format>', 'the kind of file: by default its name’s ending, or csv').choices(
        FORMAT_NAMES,
      ),
    )
    .option('-o, --output <file>', 'write to this file, once the export has ended')
    .option('--columns <fields>', 'only these, with commas between them: name,customer.email,lines.count')
    .option(...ARGUMENTS_OPTION)
    .action(exportCollection);
}

async function exportCollection(host: string, name: string, options: ExportOptions): Promise<void> {
  const ending = extname(options.output ?? '')
    .slice(1)
    .toLowerCase()
    .replace('jsonl', 'ndjson');
  const format = options.format ?? FORMAT_NAMES.find((known) => known === ending) ?? 'csv';
  const isShown = options.output === undefined && process.stdout.isTTY;
  if (format === 'xlsx' && isShown) throw invalidInput('A workbook is not text. Add --output FILE.xlsx.');
  const source = await openCollection(host, name, options);
  const columns = columnsNamed(source, options.columns);

  if (options.columns === undefined) noteLeftOut(source);

  const gaps: string[] = [];
  let read = 0;
  function onProgress(progress: Progress): void {
    read = progress.done;
    if (!isShown) showProgress('Exported', progress);
  }

  const view = { columns: columns.map((column) => column.name), arguments: source.variant };
  if (hidesDrafts(source.model, source.collection, view))
    console.error('Drafts are not exported: this API lists one status at a time.');
  const pages = readAll(source, view, { onProgress, onGap: (gap) => gaps.push(gap) });
  try {
    await writeOutput(encodeRows(pages, columns, format), options.output);
  } catch (error) {
    clearProgress();
    if (read > 0)
      console.error(`The export is incomplete: it stopped after reading ${counted(read, 'row')}.`);
    throw error;
  }
  clearProgress();
  if (gaps.length === 0) return;
  throw new CommandFailure(
    inert(['graphql error: The export is incomplete.', ...gaps].join('\n  ')),
    EXIT.graphqlErrors,
  );
}

function noteLeftOut({ collection }: CollectionReader): void {
  const { secret, unlisted } = leftOutOf(collection);
  const all = [...allColumns(collection).map(({ name }) => name), ...secret];
  if (secret.length > 0)
    console.error(
      `note: Left out as secret: ${secret.join(', ')}. To export everything, add --columns ${all.join(',')}`,
    );
  if (unlisted.length > 0)
    console.error(
      `note: Left out, as the list has no column for it: ${unlisted.join(', ')}. The copy command can carry it.`,
    );
}

function columnsNamed({ model, collection }: CollectionReader, names: string | undefined): Field[] {
  if (names === undefined) return allColumns(collection);
  return [...new Set(names.split(',').map((name) => name.trim()))].map((name) => {
    const field = findExportColumn(model, collection, name);
    if (field) return field;
    const relation = findExportColumn(model, collection, name.replace(/\.?[^.]*$/, ''));
    const through = relation ? columnsThrough(model, relation) : [];
    const offered =
      through.length > 0 ? through : [...exportableFields(collection), ...countColumnsOf(model, collection)];
    throw invalidInput(
      `${collection.name} has no column ${name}. There are: ${offered.map((one) => one.name).join(', ')}.`,
    );
  });
}
