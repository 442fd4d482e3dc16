import { isTypeCondition, valueAt } from '@/lib/model/places';
import type { Field, Path, Place } from '@/lib/model/types';
import type { ResultError } from '@/lib/values/failure';
import { isObject, type Json, type JsonObject } from '@/lib/values/json';
import { lossOf, startsWith } from './fieldParts';

/** Where an answer has its rows. */
export interface RowsLocation {
  /** From the root of the answer to the row, or to the list of rows. */
  itemsAt: Path;
  rowAt: Path;
}

/** The names that lead from a row to an error. Undefined for an error that is not inside one. */
export function stepsInRow({ itemsAt, rowAt }: RowsLocation, { path = [] }: ResultError): Path | undefined {
  const [steps, prefix] = [namesIn(path), namesIn([...itemsAt, ...rowAt])];
  return steps.length > prefix.length && startsWith(steps, prefix) ? steps.slice(prefix.length) : undefined;
}

/** Which item of the list an error is in, if it is in one. */
export function indexOfRow({ itemsAt }: RowsLocation, { path }: ResultError): number | undefined {
  const index = path?.[namesIn(itemsAt).length];
  return typeof index === 'number' ? index : undefined;
}

/** The fields that an error leaves nothing of. */
export function blamedFields(location: RowsLocation, fields: Field[], error: ResultError): Field[] {
  const steps = stepsInRow(location, error);
  return steps ? fields.filter((field) => lossOf(field, steps) === 'all') : [];
}

/** The fields that are null only because an error's null has spread to an object that they are in. */
export function bystanders(
  location: RowsLocation,
  fields: Field[],
  error: ResultError,
  data: Json | undefined,
): Field[] {
  const { path = [] } = error;
  const end = path.findIndex((_, last) => valueAt(data, path.slice(0, last + 1)) === null);
  const steps = stepsInRow(location, { ...error, path: path.slice(0, end + 1) });
  const blamed = blamedFields(location, fields, error);
  return steps ? fields.filter((field) => startsWith(field.path, steps) && !blamed.includes(field)) : [];
}

/** Takes the failed value out of an answer. False if its null has spread, and so taken other values with it. */
export function removeFailedValue(data: JsonObject | null | undefined, { path = [] }: ResultError): boolean {
  const last = path.findLastIndex((step) => typeof step === 'string');
  const holder = valueAt(data, path.slice(0, last));
  return isObject(holder) && Reflect.deleteProperty(holder, path[last] ?? '');
}

function namesIn(place: Place): Path {
  return place.filter((step): step is string => typeof step === 'string' && !isTypeCondition(step));
}
