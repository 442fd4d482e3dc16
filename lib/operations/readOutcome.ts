import { isTypeCondition, readPath } from '@/lib/model/places';
import type { PayloadShape } from '@/lib/model/types';
import { errorText } from '@/lib/values/errorText';
import type { ResultError } from '@/lib/values/failure';
import { isObject, type Json } from '@/lib/values/json';
import type { GraphQLResult } from './execute';
import { type FieldError, failuresInPayload, failuresOfError } from './failures';
import type { Plan } from './plan';
import { plainTextOf, type Row, readRow } from './rows';

const NOTHING_WRITTEN =
  'The server wrote nothing: the record may not exist, or you may not be allowed to change it.';

export type Outcome =
  | {
      ok: true;
      /** The key, the label and the written fields, where the mutation gives them back. */
      row: Row | null;
      /** The mutation's whole answer. */
      result: Json;
      /** Errors met while reading the record back, after it was written. */
      warnings: string[];
    }
  | { ok: false; failures: FieldError[]; result: Json };

export type { FieldError };

/** Whether a mutation did its work. Failure can hide inside an answer that has no `errors`. */
export function readOutcome(plan: Plan, { data, errors = [] }: GraphQLResult): Outcome {
  const { path, result: shape, rowFields, inputs } = plan.reading;
  const result = readPath(data, path) ?? null;
  const readBackErrors = errors.filter(
    (error) => isInsideRow(plan, error) || isInsideResult(plan, error, result),
  );
  const found = shape.row && readPath(result, shape.row.at);
  const node = Array.isArray(found) ? found[0] : found;

  const failures = [
    ...errors
      .filter((error) => !readBackErrors.includes(error))
      .flatMap((error) => failuresOfError(error, inputs)),
    ...shape.errorsAt.flatMap((at) => failuresInPayload(readPath(result, at), inputs)),
  ];
  if (failures.length === 0) failures.push(...verdictFailures(plan, result));
  if (failures.length === 0 && readBackErrors.length === 0 && isEmptyHanded(plan, result, node)) {
    failures.push({ message: messageOf(shape, result) ?? NOTHING_WRITTEN });
  }
  if (failures.length > 0) return { ok: false, failures: distinct(failures), result };

  const row = isObject(node) && rowFields.length > 0 ? readRow(rowFields, node) : null;
  for (const { name } of rowFields) {
    if (readBackErrors.some((error) => error.path?.includes(name))) delete row?.[name];
  }
  return { ok: true, row, result, warnings: readBackErrors.map(errorText) };
}

/** An error in a field of the written record shows that there was a record to read. */
function isInsideRow({ reading }: Plan, { path = [] }: ResultError): boolean {
  if (!reading.result.row) return false;
  const rowPath = [...reading.path, ...reading.result.row.at].filter((step) => !isTypeCondition(step));
  const steps = path.filter((step) => typeof step === 'string');
  const field = steps[rowPath.length];
  // A missing key more likely means that the server answered with an empty shell.
  const isKey = reading.keyFields.some((name) => name === field);
  return field !== undefined && !isKey && rowPath.every((step, index) => step === steps[index]);
}

/** An action has no row of its own, but one that gave an answer has run, whatever failed inside that. */
function isInsideResult({ kind, reading }: Plan, { path = [] }: ResultError, result: Json): boolean {
  const { errorsAt, successAt = [] } = reading.result;
  const step = path[reading.path.length];
  const hidesVerdict = [...errorsAt, successAt].some(([first]) => first === step);
  return kind === 'action' && result !== null && step !== undefined && !hidesVerdict;
}

function verdictFailures({ reading }: Plan, result: Json): FieldError[] {
  const { result: shape, inputs } = reading;
  const typeName = plainTextOf(readPath(result, ['__typename']));
  if (typeName !== null && shape.failureTypes.includes(typeName)) {
    const reported = failuresInPayload(result, inputs);
    return reported.length > 0 ? reported : [{ message: typeName }];
  }
  const verdict = shape.successAt && readPath(result, shape.successAt);
  if (verdict === false || shape.failureValues?.some((value) => value === verdict)) {
    return [{ message: messageOf(shape, result) ?? 'The server reported that it did not succeed.' }];
  }
  return [];
}

function isEmptyHanded({ kind, reading }: Plan, result: Json, node: Json | undefined): boolean {
  const { isVoid, countAt, successAt, row } = reading.result;
  if (result === null) return !isVoid;
  if (kind === 'action') return false;
  if (result === false || result === 0 || (Array.isArray(result) && result.length === 0)) return true;
  if (countAt && plainTextOf(readPath(result, countAt)) === '0') return true;
  const isConfirmed = successAt && readPath(result, successAt) === true;
  // Many servers give nothing back for a record that is gone.
  const mustGiveRow = row && (kind !== 'delete' || row.at.length === 0);
  return Boolean(mustGiveRow) && !isConfirmed && !isObject(node);
}

function messageOf({ messageAt }: PayloadShape, result: Json): string | null {
  return (messageAt && plainTextOf(readPath(result, messageAt))) || null;
}

function distinct(failures: FieldError[]): FieldError[] {
  return [...new Map(failures.map((failure) => [JSON.stringify(failure), failure])).values()];
}
