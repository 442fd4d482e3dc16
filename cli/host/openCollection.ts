import { simplified } from '@/lib/features/transfer/read/sheet';
import { inferModel } from '@/lib/model/infer';
import { readSchema } from '@/lib/model/schema/readSchema';
import type { Collection, Model } from '@/lib/model/types';
import type { Execute } from '@/lib/operations/execute';
import { missingArguments } from '@/lib/operations/listSource';
import type { Site } from '@/lib/session/jobs/prepareTask';
import { credentialsFor } from '@/lib/transport/credentialsFor';
import { introspect } from '@/lib/transport/introspect';
import { patiently } from '@/lib/transport/RateLimitBackoff';
import { resultsOf } from '@/lib/transport/resultsOf';
import { invalidInput } from '@/lib/values/failure';
import { withLessons } from '../store/lessons';
import { parseObjectOption } from '../terminal/parseObjectOption';
import { connectTo, type HostOptions, targetOf } from './hostOptions';
import { loadCorrections } from './loadSchema';

export interface CollectionOptions extends HostOptions {
  arguments?: string;
  config?: string;
}

export interface OpenCollection extends Site {
  endpoint: string;
  /** Sends any operation just once, where `execute` waits out a 429 and tries again. */
  send: Execute;
  /** What no message may show. */
  credentials: string[];
}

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
  const { endpoint } = targetOf(host, options);
  const corrections = await withLessons(endpoint, await loadCorrections(options.config));
  const sendToHost = connectTo(host, options);
  const model = inferModel(readSchema(JSON.stringify(await introspect(sendToHost))).schema, corrections);
  const collection = collectionNamed(model, name);
  const missing = missingArguments(collection, { arguments: variant });
  if (missing.length > 0)
    throw invalidInput(`${collection.name} needs --arguments with ${missing.join(', ')}.`);

  const send: Execute = async (operation) => (await sendToHost(operation)).result;
  const credentials = credentialsFor(targetOf(host, options));
  return {
    model,
    collection,
    variant,
    endpoint,
    send,
    credentials,
    execute: patiently(resultsOf(sendToHost)),
  };
}

function collectionNamed({ collections }: Model, name: string): Collection {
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
