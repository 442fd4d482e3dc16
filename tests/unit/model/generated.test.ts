import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Collection, Model } from '@/lib/model/types';
import { requiredPlaceholders } from '@/lib/operations/examples';
import type { BuiltOperation } from '@/lib/operations/execute';
import { loadCount } from '@/lib/operations/loadCount';
import { listOperation } from '@/lib/operations/loadPage';
import { loadRecord } from '@/lib/operations/loadRecord';
import { apiOf, flawsOf, operationsOf } from '@/tests/support/schemas/api';
import { generatedSchema } from '@/tests/support/schemas/generated';
import { at } from '../../support/schemas/api';

/** The list with every column, in each order and with each filter that takes no value. */
function variedLists(model: Model, collection: Collection): BuiltOperation[] {
  const view = {
    columns: collection.fields.map(({ name }) => name),
    search: 'a',
    arguments: requiredPlaceholders(model, collection.list.requiredArguments),
  };
  return collection.fields.map(({ name: field }) =>
    listOperation(model, collection, {
      ...view,
      sort: [{ field, direction: 'descending' }],
      filters: [{ field, operator: 'isNull' }],
    }),
  );
}

test('inference ends on tangled schemas, and every operation that it builds is valid', async () => {
  const found = { collections: 0, updates: 0, deletes: 0 };
  await fc.assert(
    fc.asyncProperty(generatedSchema, async (sdl) => {
      const api = apiOf(sdl);
      const { model, schema } = api;
      const operations = [
        ...operationsOf(api),
        ...model.collections.flatMap((each) => variedLists(model, each)),
      ];
      const record = async (operation: BuiltOperation) => {
        operations.push(operation);
        return { data: null };
      };
      for (const singleton of model.singletons)
        await loadRecord({ execute: record, model }, at(singleton, {}).address);
      for (const collection of model.collections) await loadCount(record, model, collection);

      const flawed = operations.filter((operation) => flawsOf(schema, operation).length > 0);
      expect(flawed.map((operation) => ({ ...operation, flaws: flawsOf(schema, operation) }))).toEqual([]);
      found.collections += model.collections.length;
      found.updates += model.collections.filter(({ update }) => update).length;
      found.deletes += model.collections.filter((collection) => collection.delete).length;
    }),
    { seed: 31, numRuns: 80, endOnFailure: true },
  );
  expect(Math.min(...Object.values(found))).toBeGreaterThan(10);
});
