import type { Collection, Model } from '@/lib/model/types';
import { labelOf } from '@/lib/operations/recordLabel';
import { type Key, keyOf, keyText, readRow } from '@/lib/operations/rows';
import { isObject, type Json, type JsonObject } from '@/lib/values/json';

const WRAPPERS = /^(edges|nodes?|items|data|docs|results|records)$/;

export interface FoundRecord {
  collection: Collection;
  key: Key;
  label: string | null;
}

/** The records that an answer's data holds with their whole key, each once. */
export function recordsInAnswer(model: Model, data: JsonObject): FoundRecord[] {
  const collections = model.collections.filter(({ hidden, key }) => !hidden && key.length > 0);
  const found = new Map<string, FoundRecord>();

  /** Without `__typename`, the first keyed objects under a collection's own query are its records. */
  function visit(value: Json, path: string[], expected?: Collection): void {
    if (Array.isArray(value)) for (const item of value) visit(item, path, expected);
    if (!isObject(value)) return;
    const asked = collections.find((one) => isAskedAt(one, path)) ?? expected;
    const { __typename: type = asked?.typeName } = value;
    const collection =
      type === asked?.typeName ? asked : collections.find(({ typeName }) => typeName === type);
    const row = collection && readRow(collection.fields, value);
    const key = collection && row && keyOf(collection, row);
    const id = key && `${collection.id} ${keyText(key)}`;
    if (id && !found.get(id)?.label) found.set(id, { collection, key, label: labelOf(collection, row) });
    for (const [name, member] of Object.entries(value)) {
      visit(member, [...path, name], WRAPPERS.test(name) && !key ? asked : undefined);
    }
  }

  visit(data, []);
  return [...found.values()];
}

function isAskedAt({ list, getters }: Collection, path: string[]): boolean {
  return [list, ...getters].some(({ call }) => call.path.join() === path.join());
}
