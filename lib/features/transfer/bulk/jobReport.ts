import { findField, findRelation } from '@/lib/model/lookup';
import type { Collection } from '@/lib/model/types';
import type { Row } from '@/lib/operations/rows';
import type { JobRow } from '@/lib/session/jobs/job';
import { only } from '@/lib/values/json';
import { plainValue } from '../export/columns';
import type { RowToMend } from './rowsToMend';

export function rowToMend(collection: Collection, { task, outcome }: JobRow): RowToMend {
  return {
    cells: task.cells ?? plainRow(collection, { ...task.key, ...task.variant, ...task.after }),
    problem: outcome ? (outcome.message ?? '') : 'It was not sent.',
  };
}

/** A deleted record as an import would take it. */
export function copyOf(collection: Collection, { outcome }: JobRow): Row {
  const repeated = collection.fields.map(({ foreignKeyOf }) => foreignKeyOf);
  const isKept = (name: string): boolean =>
    !findRelation(collection, name) && !outcome?.withheld?.includes(name) && !repeated.includes(name);
  return plainRow(collection, only(outcome?.before ?? {}, isKept));
}

function plainRow(collection: Collection, row: Row): Row {
  return Object.fromEntries(
    Object.entries(row).map(([name, value]) => {
      const type = findField(collection, name)?.type;
      return [name, type ? plainValue(value, type) : value];
    }),
  );
}
