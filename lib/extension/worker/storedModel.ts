import type { GraphQLSchema } from 'graphql';
import { browser } from 'wxt/browser';
import type { SchemaInfo } from '@/lib/features/stored/specs/schemas';
import { inferModel } from '@/lib/model/infer';
import { typesOf } from '@/lib/model/schema/members';
import { readSchema } from '@/lib/model/schema/readSchema';
import { MODEL_VERSION, type Model } from '@/lib/model/types';
import type { Host } from '@/lib/session/host/host';
import { withSharedParts } from '@/lib/values/withSharedParts';
import type { SchemaSummary } from '../messaging/calls';
import { models, schemas } from '../storage/schemas';
import { stamp } from '../storage/watch';
import { workspaceOf } from '../storage/workspace';
import { keepEarlierSchema } from './keepEarlierSchema';

/** The model of a host's stored schema, inferred again if anything that it depends on has changed. */
export async function storedModelOf(host: Host, built?: GraphQLSchema): Promise<Model | undefined> {
  const [schema, stored, { corrections }] = await Promise.all([
    schemas.get(host.id),
    models.get(host.id),
    workspaceOf(host.id).read(),
  ]);
  if (schema?.endpoint !== host.endpoint) return undefined;

  const release = browser.runtime.getManifest().version;
  const signature = JSON.stringify([release, MODEL_VERSION, schema.loadedAt, corrections]);
  if (stored?.signature === signature) return stored.model;

  const model = withSharedParts(
    inferModel(built ?? readSchema(await schema.text.text()).schema, corrections),
  );
  await models.put(host.id, '', { signature, model });
  return model;
}

/** Makes `text` the host's schema. A text that is no schema leaves the stored one as it was. */
export async function storeSchema(
  host: Host,
  text: string,
  origin: Pick<SchemaInfo, 'source' | 'version'>,
): Promise<SchemaSummary> {
  const { schema, flaws } = readSchema(text);
  const typeCount = typesOf(schema).length;
  const info = { ...origin, loadedAt: Date.now(), typeCount, flaws };
  await navigator.locks.request(`storeSchema:${host.id}`, async () => {
    // The account of what changed is worth less than the new schema, and must not keep it out.
    await keepEarlierSchema(host, text).catch(console.error);
    await schemas.put(host.id, '', { ...info, endpoint: host.endpoint, text: new Blob([text]) });
  });
  const model = await storedModelOf(host, schema);
  await stamp('schema', host.id);
  return { ...info, collectionCount: model?.collections.filter(({ hidden }) => !hidden).length ?? 0 };
}
