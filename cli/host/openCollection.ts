import { simplified } from '@/lib/features/transfer/read/sheet';
import type { Collection, Model } from '@/lib/model/types';
import { missingArguments } from '@/lib/operations/listSource';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { invalidInput } from '@/lib/values/failure';
import { parseObjectOption } from '../terminal/parseObjectOption';
import type { HostOptions } from './hostOptions';
import type { OpenHost } from './openHost';
import { openHost } from './openHost';
import { readHostConfig } from './readHostConfig';

export interface CollectionOptions extends HostOptions {
  arguments?: string;
}

export type OpenCollection = OpenHost & CollectionContext;

export const ARGUMENTS_OPTION = [
  '--arguments <json>',
  'values for the list’s arguments, as a JSON object',
] as const;

/** Reads a host's schema, and finds a collection by its name or its list field. */
export async function openCollection(
  host: string,
  name: string,
  options: CollectionOptions,
): Promise<OpenCollection> {
  const variant = parseObjectOption('--arguments', options.arguments);
  const opened = openHost(await readHostConfig(host, options));
  const { model, execute } = await opened.readModel();
  const collection = collectionNamed(model, name);
  const missing = missingArguments(collection, { arguments: variant });
  if (missing.length > 0)
    throw invalidInput(`${collection.name} needs --arguments with ${missing.join(', ')}.`);

  return { ...opened, model, execute, collection, variant };
}

export function collectionNamed({ collections }: Model, name: string): Collection {
  const alike = collections.filter((one) => [one.name, one.id].map(simplified).includes(simplified(name)));
  const shown = alike.filter(({ hidden }) => !hidden);
  const [only, another] = shown.length > 0 ? shown : alike;
  const found = collections.find(({ id }) => id === name) ?? (another ? undefined : only);
  if (found) return found;

  const ids = (another ? alike : collections).map(({ id }) => id).join(', ') || 'none';
  throw invalidInput(
    `${another ? 'Several collections are' : 'No collection is'} named ${name}. There are: ${ids}.`,
  );
}
