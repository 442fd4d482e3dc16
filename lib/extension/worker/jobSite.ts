import { subjectOf } from '@/lib/features/editing/writer';
import { findCollection } from '@/lib/model/lookup';
import type { Collection, Model } from '@/lib/model/types';
import { credentialsOf } from '@/lib/session/host/credentials';
import type { Host } from '@/lib/session/host/host';
import type { Secrets } from '@/lib/session/jobs/storableTask';
import { Failed } from '@/lib/values/failure';
import { storedModelOf } from './storedModel';

/** What a job works on, and what must be kept out of its stored progress. */
export interface JobSite {
  hostId: string;
  model: Model;
  collection: Collection;
  secrets: Secrets;
}

export async function siteOf(host: Host, collectionId: string): Promise<JobSite> {
  const model = await storedModelOf(host);
  const collection = model && findCollection(model, collectionId);
  if (!collection)
    throw new Failed({ kind: 'refused', message: `The schema no longer has ${collectionId}.` });
  const secrets = {
    fields: subjectOf(collection, null).secrets,
    credentials: await credentialsOf(host),
  };
  return { hostId: host.id, model, collection, secrets };
}
