import { once } from 'node:events';
import { type Command, Option } from 'commander';
import { allColumns, exportableFields, findExportColumn } from '@/lib/features/transfer/export/columns';
import { encodeRows } from '@/lib/features/transfer/export/encodeRows';
import { type FileFormat, FORMAT_NAMES } from '@/lib/features/transfer/formats';
import { type CollectionReader, type Progress, readAll } from '@/lib/features/transfer/readAll';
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

interface ExportOptions extends CollectionOptions {
  format: FileFormat;
  columns?: string;
}

export function registerExport(program: Command): void {
  addHostOptions(program.command('export'))
    .description('stream every record of a collection to standard output')
    .argument(...HOST_ARGUMENT)
    .argument('<collection>', 'a collection’s name, or its list field')
    .addOption(new Option('--format <format>', 'the kind of file').choices(FORMAT_NAMES).default('csv'))
    .option('--columns <fields>', 'only these, with commas between them: name,customer.email,lines.count')
    .option(...ARGUMENTS_OPTION)
    .action(exportCollection);
}

async function exportCollection(host: string, name: string, options: ExportOptions): Promise<void> {
  const { stdout } = process;
  if (options.format === 'xlsx' && stdout.isTTY)
    throw invalidInput('A workbook is not text. Add > FILE.xlsx.');
  const source = await openCollection(host, name, options);
  const columns = columnsNamed(source, options.columns);

  const gaps: string[] = [];
  let read = 0;
  function onProgress(progress: Progress): void {
    read = progress.done;
    if (!stdout.isTTY) showProgress('Exported', progress);
  }

  const view = { columns: columns.map((column) => column.name), arguments: source.variant };
  if (hidesDrafts(source.model, source.collection, view))
    console.error('Drafts are not exported: this API lists one status at a time.');
  const pages = readAll(source, view, { onProgress, onGap: (gap) => gaps.push(gap) });
  try {
    for await (const chunk of encodeRows(pages, columns, options.format)) {
      if (!stdout.write(stdout.isTTY ? inert(String(chunk)) : chunk)) await once(stdout, 'drain');
    }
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
