import { defaultColumns } from '@/lib/model/lookup';
import { findColumn } from '@/lib/model/relatedColumns';
import type { Collection, Field, Model } from '@/lib/model/types';

/** The chosen columns that the schema still has, or else the default ones. */
export function columnsOf(model: Model, collection: Collection, chosen: string[] = []): Field[] {
  const existing = (names: string[]): Field[] =>
    [...new Set(names)].flatMap((name) => findColumn(model, collection, name) ?? []);
  const columns = existing(chosen);
  return columns.length > 0 ? columns : existing(defaultColumns(collection));
}
