import { defaultColumns, findField } from '@/lib/model/lookup';
import type { Collection, Field, Model } from '@/lib/model/types';

/** The chosen columns that the schema still has, or else the default ones. */
export function columnsOf(_model: Model, collection: Collection, chosen: string[] = []): Field[] {
  const existing = (names: string[]): Field[] =>
    [...new Set(names)].flatMap((name) => findField(collection, name) ?? []);
  const columns = existing(chosen);
  return columns.length > 0 ? columns : existing(defaultColumns(collection));
}
