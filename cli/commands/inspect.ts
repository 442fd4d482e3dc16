import type { Command } from 'commander';
import { inferModel } from '@/lib/model/infer';
import type { Collection, Model } from '@/lib/model/types';
import { examplesOf } from '@/lib/operations/examples';
import { stringifyExact } from '@/lib/values/exactJson';
import { addHostOptions, type HostOptions } from '../host/hostOptions';
import { CONFIG_OPTION, loadCorrections, loadSchemaFrom } from '../host/loadSchema';

const HEADINGS = ['Collection', 'List', 'Key', 'Paging', 'Get', 'Create', 'Update', 'Delete'];
const NONE = '-';

interface InspectOptions extends HostOptions {
  json?: boolean;
  config?: string;
}

export function registerInspect(program: Command): void {
  addHostOptions(program.command('inspect'))
    .description('show the collections that are inferred from a schema')
    .argument('<host-or-file>', 'a host, or a schema file (SDL or introspection JSON)')
    .option('--json', 'print JSON, with a runnable example of each operation')
    .option(...CONFIG_OPTION)
    .action(inspect);
}

async function inspect(source: string, options: InspectOptions): Promise<void> {
  const corrections = await loadCorrections(options.config);
  const model = inferModel(await loadSchemaFrom(source, options), corrections);
  for (const { collection, reason } of model.staleCorrections)
    console.error(`warning: ${collection}: ${reason}`);
  console.log(options.json ? asJson(model) : asText(model));
}

function asJson(model: Model): string {
  const collections = model.collections.map((collection) => ({
    name: collection.name,
    type: collection.typeName,
    key: collection.key,
    ...examplesOf(model, collection),
  }));
  return stringifyExact({ collections }, 2);
}

function asText({ collections, singletons, actions }: Model): string {
  const table =
    collections.length > 0 ? aligned([HEADINGS, ...collections.map(cellsOf)]) : 'No query lists records.';
  const singletonIds = singletons.map(({ id }) => id).join(', ');
  return `${table}\n\nSingle records: ${singletonIds || 'none'}\nMutations: ${actions.length}`;
}

function cellsOf(collection: Collection): string[] {
  const { name, id, key, list, getters, create, update } = collection;
  const calls = [getters[0], create, update, collection.delete].map(
    (use) => use?.call.path.join('.') ?? NONE,
  );
  return [name, id, key.join(', ') || NONE, list.paging.style, ...calls];
}

function aligned(rows: string[][]): string {
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
  return lines.map((line) => line.trimEnd()).join('\n');
}
