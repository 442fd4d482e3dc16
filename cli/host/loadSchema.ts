import { existsSync } from 'node:fs';
import type { GraphQLSchema } from 'graphql';
import { readHostFile } from '@/lib/features/backup/readHostFile';
import type { Corrections } from '@/lib/model/corrections';
import { readSchema } from '@/lib/model/schema/readSchema';
import { introspect } from '@/lib/transport/introspect';
import { decodeText } from '@/lib/values/decodeText';
import { inert } from '../terminal/inert';
import { readInput } from '../terminal/readInput';
import { connectTo, type HostOptions } from './hostOptions';

const SCHEMA_FILE = /^(?!https?:\/\/).*\.(graphqls?|gql|sdl|json)$/i;

/** The schema in a file (SDL or introspection JSON), or of a host. Flaws go to standard error. */
export async function loadSchemaFrom(source: string, options: HostOptions): Promise<GraphQLSchema> {
  const isFile = source === '-' || existsSync(source) || SCHEMA_FILE.test(source);
  const text = isFile
    ? decodeText(await readInput(source))
    : JSON.stringify(await introspect(connectTo(source, options)));

  const { schema, flaws } = readSchema(text);
  for (const flaw of flaws) console.error(inert(`warning: ${flaw}`));
  return schema;
}

export const CONFIG_OPTION = [
  '--config <file>',
  'apply the corrections in a host’s file, from the extension’s settings',
] as const;

export async function loadCorrections(config: string | undefined): Promise<Corrections> {
  return config === undefined ? {} : readHostFile(decodeText(await readInput(config))).corrections;
}
