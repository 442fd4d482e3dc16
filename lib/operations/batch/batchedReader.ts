import { identifyingFields, isCollection } from '@/lib/model/lookup';
import type { Collection } from '@/lib/model/types';
import { indexed } from '@/lib/values/indexed';
import type { Address } from '../address';
import { collectionAt, isInVariant, resourceAt, variantText } from '../address';
import type { Reader } from '../execute';
import type { LoadedRecord, LoadOptions, RecordReader } from '../loadRecord';
import { keyOf, keyText } from '../rows';
import { batchLoader } from './batchLoader';
import { combineReads } from './combineReads';
import { ReadSize } from './ReadSize';
import { readByValues } from './readByValues';

export const MAX_KEYS_AT_ONCE = 1000;

interface Lookup {
  address: Address;
  options: LoadOptions;
}

/**
 * A reader for work on many records at once. The records that are asked for together are read from their list, by
 * key, and whatever else is asked for together goes under aliases.
 */
export function batchedReader({ model, execute }: Reader): RecordReader {
  const reader = { model, execute };
  /** Null for a list that has proved no good for this. */
  const sizes = new Map<string, ReadSize | null>();

  async function readGroup(group: Lookup[]): Promise<(LoadedRecord | undefined)[]> {
    const [{ address, options }] = group as [Lookup];
    const collection = collectionAt(model, address);
    const size = sizes.has(collection.id) ? sizes.get(collection.id) : new ReadSize(MAX_KEYS_AT_ONCE);
    if (!size || group.length === 1) return [];
    const columns = options.fields ?? collection.fields.map(({ name }) => name);
    const sought = group.map((lookup) => lookup.address.key);
    const read = await readByValues(reader, { collection, variant: address.variant, columns, sought, size });
    sizes.set(collection.id, read ? size : null);
    if (!read?.operation) return [];

    const { operation } = read;
    const inVariant = read.rows.filter((row) => isInVariant(collection, row, address.variant));
    const byKey = indexed(inVariant, (row) => [keyText(keyOf(collection, row) ?? {})]);
    return group.map((lookup) => {
      const [row = null, another] = byKey.get(keyText(lookup.address.key)) ?? [];
      // A list may hide a record that its getter gives, so only an absence that was expected is believed.
      const isSure = row ? !another : lookup.options.expectsNone;
      return isSure ? { row, failedFields: [], operation } : undefined;
    });
  }

  const lookUp = batchLoader(async (lookups: readonly Lookup[]) => {
    const found = new Map<Lookup, LoadedRecord | undefined>();
    const groups = indexed(lookups, ({ address, options }) => [
      `${address.collection}/${variantText(address.variant)}/${options.fields}`,
    ]);
    for (const group of groups.values()) {
      const records = await readGroup(group);
      for (const [index, lookup] of group.entries()) found.set(lookup, records[index]);
    }
    return lookups.map((lookup) => found.get(lookup));
  });

  return {
    model,
    execute: combineReads(execute),
    lookUp(address, options) {
      const resource = resourceAt(model, address);
      const isListed = isCollection(resource) && listsWholeRecords(resource) && keyOf(resource, address.key);
      return isListed ? lookUp({ address, options }) : undefined;
    },
  };
}

/** Whether a collection's list gives each record just as its getter does. */
export function listsWholeRecords(collection: Collection): boolean {
  const { stage, list, getters, fields } = collection;
  return (
    !stage &&
    !list.hiddenDrafts &&
    !getters[0]?.row.only &&
    !fields.some(({ recordOnly }) => recordOnly) &&
    identifyingFields(collection).length > 0
  );
}
