import { findField } from '@/lib/model/lookup';
import { findColumn } from '@/lib/model/relatedColumns';
import type { Collection, Model } from '@/lib/model/types';
import { type Filter, filteredFields } from './filter';
import { filterSubjectsOf } from './subjects';

/** A field that a stored view filters or sorts by, and that the schema no longer has. */
export function lostFieldOf(
  model: Model,
  collection: Collection,
  { filters, sort }: { filters: Filter[]; sort: { field: string }[] },
): string | undefined {
  const isNoField = (name: string): boolean => !findField(collection, name);
  const isNoSubject = (name: string): boolean =>
    !filterSubjectsOf(model, collection).some((subject) => subject.name === name);
  return (
    filteredFields(filters).filter(isNoField).find(isNoSubject) ??
    sort.find(({ field }) => !findColumn(model, collection, field))?.field
  );
}
