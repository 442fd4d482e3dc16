import { findField } from '@/lib/model/lookup';
import { isRelatedColumn } from '@/lib/model/relatedColumns';
import type { Collection } from '@/lib/model/types';
import { invalidInput } from '@/lib/values/failure';
import { type Sheet, simplified } from '../read/sheet';
import { type ImportField, importFieldsOf } from './importFields';

/** The column that a file of rows to mend gains. It is passed over when that file comes back. */
export const PROBLEM_HEADER = 'Import problem';

/** For each column, its field's name; null where it is left out by choice, and undefined where it matches none. */
export type Mapping = (string | null | undefined)[];

export function findTarget(targets: ImportField[], header: string): ImportField | undefined {
  const exact = targets.find(({ name }) => name === header);
  const [alike, another] = targets.filter(({ name }) => simplified(name) === simplified(header));
  return exact ?? (another ? undefined : alike);
}

export function mapByName(headers: string[], collection: Collection): Mapping {
  const targets = importFieldsOf(collection);
  const named = headers.map((header) => findTarget(targets, header)?.name);
  return headers.map((header, index) => {
    if (['', '__typename', PROBLEM_HEADER].includes(header)) return null;
    const name = named[index];
    if (!isRelatedColumn(collection, header)) return name;
    // `customer.email` must not pass for a field `customerEmail`, but `customer.id` is what `customerId` holds.
    const isForeignKey = findField(collection, name ?? '')?.foreignKeyOf === header.split('.')[0];
    return isForeignKey && named.indexOf(name) === named.lastIndexOf(name) ? name : null;
  });
}

export function unmatchedHeaders({ headers }: Sheet, mapping: Mapping): string[] {
  return headers.filter((_header, index) => mapping[index] === undefined);
}

export function unmappedKeyFields({ key }: Collection, mapping: Mapping): string[] {
  return key.filter((name) => !mapping.includes(name));
}

/** Each column that is imported, with its field. Throws if there is none, or two stand for one field. */
export function mappedColumns(
  collection: Collection,
  sheet: Sheet,
  mapping: Mapping,
): { index: number; target: ImportField }[] {
  const targets = importFieldsOf(collection);
  const columns = mapping.flatMap((name, index) => {
    const target = targets.find((candidate) => candidate.name === name);
    const first = mapping.indexOf(name);
    if (target && first !== index) {
      throw invalidInput(
        `The columns “${sheet.headers[first]}” and “${sheet.headers[index]}” both stand for ${name}. Leave one out.`,
      );
    }
    return target ? [{ index, target }] : [];
  });
  if (columns.length > 0 || sheet.rows.length + sheet.headers.length === 0) return columns;
  throw invalidInput(
    `No column matches a field of ${collection.name}. The file needs a header with names such as ${targets
      .slice(0, 3)
      .map(({ name }) => name)
      .join(', ')}.`,
  );
}

export function mappingNotes(
  collection: Collection,
  sheet: Sheet,
  mapping: Mapping,
  match?: string,
): string[] {
  const lacking = match ? '' : unmappedKeyFields(collection, mapping).join(' and ');
  const keyHeaders = sheet.headers.filter((_header, index) => collection.key.includes(mapping[index] ?? ''));
  const keepsKeys =
    !match ||
    collection.key.includes(match) ||
    collection.create?.fields.some(({ name, alwaysSent }) => alwaysSent && collection.key.includes(name));
  const related = sheet.headers.filter(
    (header, index) => !mapping[index] && isRelatedColumn(collection, header),
  );
  return [
    ...related.map((header) => `“${header}” is about related records, and is not imported.`),
    ...unmatchedHeaders(sheet, mapping).map((header) => `“${header}” matches no field, and is not imported.`),
    ...(keepsKeys ? [] : keyHeaders).map(
      (header) =>
        `“${header}” is not imported, as rows are matched by ${match}. Other files must not refer to these rows by it.`,
    ),
    ...(lacking && sheet.rows.length > 0
      ? [`No column holds the key (${lacking}), so every row is a new record.`]
      : []),
  ];
}
