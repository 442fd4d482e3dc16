import type { Resource } from '@/lib/model/types';
import type { Json, Variables } from '@/lib/values/json';
import { own } from '@/lib/values/json';
import type { Row } from './rows';
import { plainTextOf } from './rows';

/** What a record is called. */
export function labelOf({ labelField }: Resource, values: Variables): string | null {
  const value = labelField === undefined ? undefined : own(values, labelField);
  return value instanceof Blob ? null : plainTextOf(value as Json | undefined);
}

/** The second line, which tells apart records of one name. */
export function detailOf({ detailField }: Resource, row: Row): string | null {
  return detailField === undefined ? null : plainTextOf(own(row, detailField));
}

/** The fields that `labelOf` and `detailOf` read. */
export function labelColumns({ labelField, detailField }: Resource): string[] {
  return [labelField, detailField].filter((name) => name !== undefined);
}
