import { afterAll, beforeAll } from 'vitest';
import { type Backend, type Served, serve } from '../support/served';
import { describeAggregates } from './aggregates';
import { describeBulkWrites } from './bulkWrites';
import { describeChanges } from './changes';
import { describeEveryValue } from './everyValue';
import { describeExtensions } from './extensions';
import { describeInference } from './inference';
import { describeLists } from './lists';
import { describeMigrations } from './migrations';
import { describeNames } from './names';
import { describeRendering } from './rendering';
import { describeSequences } from './sequences';
import { describeStructure } from './structure';
import { describeValues } from './values';
import { describeWrites } from './writes';

/** Everything that must hold on any database. The suites that read the fixed rows run before those that write. */
export function describeServing(backend: () => Backend, { isEmbedded = false } = {}) {
  let api: Served;
  let reader: Served;

  beforeAll(async () => {
    api = await serve(backend());
    reader = await serve(backend(), { write: false });
  });
  afterAll(() => Promise.all([api.close(), reader.close()]));

  describeStructure(() => api);
  describeInference(() => api);
  describeLists(() => api);
  describeValues(() => api);
  describeWrites(() => api);
  describeChanges(
    () => api,
    () => (isEmbedded ? api : reader),
  );
  describeEveryValue(backend);
  describeNames(backend);
  describeExtensions(backend);
  describeAggregates(backend);
  describeBulkWrites(backend);
  describeRendering(backend);
  describeSequences(backend);
  describeMigrations(backend);
}
