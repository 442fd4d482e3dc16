import { defaultColumns } from '@/lib/model/lookup';
import { findColumn } from '@/lib/model/relatedColumns';
import { translatedColumnNames } from '@/lib/model/translatedColumns';
import type { Collection, Field, Model } from '@/lib/model/types';

/** The chosen columns that the schema still has, or else the default ones. A language's texts follow the first. */
export function columnsOf(
  model: Model,
  collection: Collection,
  chosen: string[] = [],
  language?: string,
): Field[] {
  const existing = (names: string[]): Field[] =>
    [...new Set(names)].flatMap((name) => findColumn(model, collection, name) ?? []);
  const names = existing(chosen).length > 0 ? chosen : defaultColumns(collection);
  return existing(
    names.toSpliced(1, 0, ...(language ? translatedColumnNames(model, collection, language) : [])),
  );
}
