import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { inferModel } from '@/lib/model/infer';
import { readSchema } from '@/lib/model/schema/readSchema';
import type { Collection, Model } from '@/lib/model/types';
import { examplesOf } from '@/lib/operations/examples';
import { decodeText } from '@/lib/values/decodeText';
import { stringifyExact } from '@/lib/values/exactJson';
import { addHostOptions, type HostOptions } from '../host/hostOptions';
import { openHost } from '../host/openHost';
import { readConfigFile, readHostConfig } from '../host/readHostConfig';
import { inert } from '../terminal/inert';
import { readInput } from '../terminal/readInput';

const HEADINGS = ['Collection', 'List', 'Key', 'Paging', 'Get', 'Create', 'Update', 'Delete'];
const NONE = '-';
const SCHEMA_FILE = /^(?!https?:\/\/).*\.(graphqls?|gql|sdl|json)$/i;

interface InspectOptions extends HostOptions {
  json?: boolean;
}

export function registerInspect(program: Command): void {
  addHostOptions(program.command('inspect'))
    .description('show the collections that are inferred from a schema')
    .argument('<host-or-file>', 'a host, or a schema file (SDL or introspection JSON)')
    .option('--json', 'print JSON, with a runnable example of each operation')
    .action(inspect);
}

async function inspect(source: string, options: InspectOptions): Promise<void> {
  const { model, flaws } = await readSource(source, options);
  for (const flaw of flaws) console.error(inert(`warning: ${flaw}`));
  for (const { collection, reason } of model.staleCorrections)
    console.error(`warning: ${collection}: ${reason}`);
  console.log(options.json ? asJson(model) : asText(model));
}

async function readSource(source: string, options: HostOptions): Promise<{ model: Model; flaws: string[] }> {
  const isFile = source === '-' || existsSync(source) || SCHEMA_FILE.test(source);
  if (!isFile) return openHost(await readHostConfig(source, options)).readModel();
  const config = await readConfigFile(options.config);
  const { schema, flaws } = readSchema(decodeText(await readInput(source)));
  return { model: inferModel(schema, config?.corrections), flaws };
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
