import { findField } from '@/lib/model/lookup';
import type { Collection, FormField, Model } from '@/lib/model/types';
import { rowIdOf } from '@/lib/operations/address';
import { filteredFields } from '@/lib/operations/filters/filter';
import { formFields, formValues, isRelationList } from '@/lib/operations/form';
import { labelOf } from '@/lib/operations/recordLabel';
import { keyOf, type Row, variantIn } from '@/lib/operations/rows';
import { hasSameMeaning } from '@/lib/operations/sameMeaning';
import type { Task } from '@/lib/session/jobs/job';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { Failed } from '@/lib/values/failure';
import { only, own } from '@/lib/values/json';
import type { NamedTypes, ValueType } from '@/lib/values/valueType';
import { exportableFields } from '../export/columns';
import type { Progress } from '../readAll';
import { type RowScope, readExtent } from '../rowScope';

/** What to do to each record: set these values, or delete it. */
export type BulkWrite = { kind: 'update'; values: Row } | { kind: 'delete' };

export interface BulkPreview {
  tasks: Task[];
  /** Records that have the values already. */
  unchanged: number;
  /** Rows that cannot be named, and are left alone. */
  keyless: number;
}

/** The fields that can be given one value in many records. */
export function settableFields(model: Model, collection: Collection): FormField[] {
  return formFields(collection, 'update').filter(
    (field) =>
      !collection.key.includes(field.name) && !isRelationList(field) && !takesFiles(field.type, model.types),
  );
}

/** A file cannot be stored with a job. */
function takesFiles(type: ValueType, types: NamedTypes, seen = new Set<string>()): boolean {
  if (type.kind === 'list') return takesFiles(type.item, types, seen);
  if (type.kind !== 'object' || seen.has(type.name)) return type.kind === 'file';
  seen.add(type.name);
  return own(types.inputs, type.name)?.fields.some((field) => takesFiles(field.type, types, seen)) ?? false;
}

/** Reads every row of an extent before any is written, so that writing cannot move the pages. */
export async function previewBulk(
  context: CollectionContext,
  extent: RowScope,
  write: BulkWrite,
  onProgress?: (progress: Progress) => void,
): Promise<BulkPreview> {
  const { collection } = context;
  const watched = watchedFields(extent, write);
  const columns = exportableFields(collection)
    .map(({ name }) => name)
    .filter(
      (name) =>
        watched.includes(name) || name === collection.labelField || name === collection.firstNameField,
    );
  const gaps: string[] = [];
  const rows: Row[] = [];
  const unsorted = { ...extent, view: { ...extent.view, sort: [] } };
  for await (const page of readExtent(context, unsorted, columns, {
    onProgress,
    onGap: (gap) => gaps.push(gap),
  })) {
    for (const row of page) rows.push(row);
  }
  if (gaps.length === 0) return previewOf(context, rows, watched, write);
  throw new Failed({
    kind: 'refused',
    message: 'The rows could not all be read, so none is written.',
    hints: gaps,
  });
}

function previewOf(
  { model, collection }: CollectionContext,
  rows: Row[],
  watched: string[],
  write: BulkWrite,
): BulkPreview {
  const after = write.kind === 'update' ? write.values : {};
  const isDone = (row: Row): boolean =>
    write.kind === 'update' &&
    Object.keys(after).every((name) =>
      hasSameMeaning(
        own(after, name),
        own({ ...row, ...formValues(model, collection, 'update', row) }, name),
        findField(collection, name)?.type,
      ),
    );

  const preview: BulkPreview = { tasks: [], unchanged: 0, keyless: 0 };
  const seen = new Set<string>();
  for (const row of rows) {
    const key = keyOf(collection, row);
    const id = rowIdOf(collection, row);
    if (!key) preview.keyless++;
    if (!key || !id || seen.has(id)) continue;
    seen.add(id);
    if (isDone(row)) {
      preview.unchanged++;
      continue;
    }
    const before = only(row, (name) => watched.includes(name));
    preview.tasks.push({
      number: seen.size,
      kind: write.kind,
      key,
      variant: variantIn(collection, row),
      label: labelOf(collection, row),
      before,
      after,
    });
  }
  return preview;
}

/** The fields by which the rows were chosen, and those that the write would destroy. */
function watchedFields({ view }: RowScope, write: BulkWrite): string[] {
  const { filters = [], columns, search } = view;
  const chosenBy = [...filteredFields(filters), ...(search ? columns : [])];
  return [...chosenBy, ...(write.kind === 'update' ? Object.keys(write.values) : columns)];
}
