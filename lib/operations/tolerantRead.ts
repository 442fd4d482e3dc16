import { isTypeCondition, readPath } from '@/lib/model/places';
import type { Field, Path, Selection } from '@/lib/model/types';
import { errorText } from '@/lib/values/errorText';
import type { ResultError } from '@/lib/values/failure';
import type { JsonObject } from '@/lib/values/json';
import { isObject, type Json, objectsIn, own } from '@/lib/values/json';
import { completeLists } from './embeddedLists';
import { type BuiltOperation, type Execute, type GraphQLResult, ReadFailure } from './execute';
import { type Row, readRow, renderedInstead, selectField, selectRow } from './rows';
import type { FailedField } from './view';

/** A read of rows whose fields can be chosen afresh for each attempt. */
export interface RowRequest {
  operationFor: (selection: Selection) => BuiltOperation;
  /** From the root of the answer to the row, or to the list of rows. */
  itemsAt: Path;
  rowAt: Path;
  /** Without these a row is of no use. */
  essential: Field[];
  wanted: Field[];
  /** Errors that leaving out fields is not the way to mend. */
  isFatal?: (errors: ResultError[]) => boolean;
}

export interface RowsRead {
  operation: BuiltOperation;
  answer: GraphQLResult;
  /** As sent, with null for a row that the server withheld. */
  items: Json[];
  rows: Row[];
  /** What the operation selected, in the end. */
  fields: Field[];
  failed: FailedField[];
}

interface Attempt extends Pick<RowsRead, 'operation' | 'answer' | 'items' | 'fields'> {
  errors: ResultError[];
  /** No error has cost a whole row. */
  isIntact: boolean;
}

/** Reads as many of the wanted fields as the server will give. Throws a `ReadFailure` if it gives no rows. */
export async function readTolerantly(execute: Execute, request: RowRequest): Promise<RowsRead> {
  const failed = new Map<string, string>();

  async function attempt(fields: Field[]): Promise<Attempt> {
    const operation = request.operationFor(selectRow(fields));
    const answer = await execute(operation);
    const errors = answer.errors ?? [];
    const found = readPath(answer.data, request.itemsAt) ?? null;
    const items = Array.isArray(found) ? found : [found].filter(isObject);
    const hasRows = found !== null && items.every((item) => isObject(readPath(item, request.rowAt)));
    return { operation, answer, items, fields, errors, isIntact: errors.length === 0 || hasRows };
  }

  /**
   * Finds by halves what can be added to a read that works, when errors do not say. `failure` is the attempt with
   * all the candidates, where that has been made: a read that breaks can cost a server dearly.
   */
  async function extend(base: Attempt, candidates: Field[], failure?: Attempt): Promise<Attempt> {
    const [only, another] = candidates;
    if (!only) return base;
    const tried = failure ?? (await attempt([...base.fields, ...candidates]));
    if (tried.isIntact) return tried;
    if (!another) {
      failed.set(only.name, tried.errors.map(errorText)[0] ?? '');
      return base;
    }
    const [first, second] = halvesOf(candidates);
    const extended = await extend(base, first);
    const isFirstSound = extended.fields.length === base.fields.length + first.length;
    return extend(extended, second, isFirstSound ? tried : undefined);
  }

  async function settle(optional: Field[]): Promise<Attempt> {
    const tried = await attempt([...request.essential, ...optional]);
    if (tried.isIntact) return tried;

    for (const error of tried.errors) {
      const field = blamedField(request, optional, error);
      if (field) failed.set(field.name, errorText(error));
    }
    const rest = optional.filter(({ name }) => !failed.has(name));
    if (rest.length < optional.length) return settle(rest);

    // Some rows are forbidden as a whole, which no choice of fields will change.
    if (tried.items.some((item) => isObject(readPath(item, request.rowAt))) && tried.errors.every(hasPath)) {
      return tried;
    }
    const isHopeless = optional.length === 0 || request.isFatal?.(tried.errors);
    const least = isHopeless ? tried : await attempt(request.essential);
    if (least.isIntact) return extend(least, optional, tried);
    throw new ReadFailure(
      [...new Set(least.errors.map(errorText))].join('\n'),
      least.errors,
      least.operation,
    );
  }

  const read = await settle(request.wanted.filter((field) => !request.essential.includes(field)));
  const nodes = objectsIn(read.items.map((item) => readPath(item, request.rowAt) ?? null));
  const partial = await readWhole(execute, request, read.fields, nodes);
  const rows = read.items.map((item) => {
    const node = readPath(item, request.rowAt);
    return isObject(node) ? readRow(read.fields, node) : undefined;
  });
  // The null that stands in for a failed value must never be taken for the record's own.
  for (const error of read.errors) {
    const blamed = blamedField(request, read.fields, error);
    const index = error.path?.[stepsOf(request.itemsAt).length];
    for (const row of typeof index === 'number' ? [rows[index]] : rows) {
      const suspects = error.path ? [] : read.fields.filter(({ name }) => own(row, name) === null);
      for (const { name } of blamed ? [blamed] : suspects) {
        failed.set(name, errorText(error));
        delete row?.[name];
      }
    }
  }
  return {
    operation: read.operation,
    answer: read.answer,
    items: read.items,
    fields: read.fields,
    rows: rows.filter((row) => row !== undefined),
    failed: [
      ...[...failed].map(([field, message]) => ({ field, message })),
      ...partial.filter(({ field }) => !failed.has(field)),
    ],
  };
}

/** Completes the lists inside `nodes`, and gives the fields whose values are still not whole. */
async function readWhole(
  execute: Execute,
  request: RowRequest,
  fields: Field[],
  nodes: JsonObject[],
): Promise<FailedField[]> {
  const identitiesOf = (rows: JsonObject[]): string =>
    JSON.stringify(rows.map((node) => readRow(request.essential, node)));

  async function reread(selection: Selection): Promise<JsonObject[]> {
    const { data, errors = [] } = await execute(
      request.operationFor([...selectRow(request.essential), ...selection]),
    );
    if (errors.length > 0) throw new ReadFailure(errors.map(errorText).join('\n'), errors);
    const again = objectsIn(
      [readPath(data, request.itemsAt) ?? null].flat().map((item) => readPath(item, request.rowAt) ?? null),
    );
    if (identitiesOf(again) !== identitiesOf(nodes))
      throw new ReadFailure('The rows moved while they were being read.');
    return again;
  }

  const checks = fields.map(async (field) => {
    if (field.sourceArguments && nodes.some((node) => renderedInstead(field, node) !== undefined))
      return 'The server gives it only as it is rendered, and not as it is stored.';
    const [gap] =
      field.selection || field.paged ? await completeLists(nodes, selectField(field), reread) : [];
    return gap;
  });
  const gaps = await Promise.all(checks);
  return fields.flatMap(({ name }, index) => {
    const message = gaps[index];
    return message === undefined ? [] : { field: name, message, isPartial: true };
  });
}

/** Free-form JSON is the likeliest to break a whole answer, as a server may fail to serialise it. */
function halvesOf(fields: Field[]): [Field[], Field[]] {
  const suspects = fields.filter(({ type, selection }) => type.kind === 'json' && !selection);
  const half = Math.ceil(fields.length / 2);
  return suspects.length > 0 && suspects.length < fields.length
    ? [fields.filter((field) => !suspects.includes(field)), suspects]
    : [fields.slice(0, half), fields.slice(half)];
}

function blamedField({ itemsAt, rowAt }: RowRequest, fields: Field[], error: ResultError): Field | undefined {
  const steps = error.path?.filter((step) => typeof step === 'string') ?? [];
  const prefix = stepsOf([...itemsAt, ...rowAt]);
  if (!prefix.every((step, index) => step === steps[index])) return undefined;
  const inRow = steps.slice(prefix.length);
  const overlaps = ({ path }: Field): boolean => path.every((step, i) => step === (inRow[i] ?? step));
  return inRow.length > 0 ? fields.find(overlaps) : undefined;
}

function hasPath(error: ResultError): boolean {
  return error.path !== undefined;
}

function stepsOf(path: Path): Path {
  return path.filter((step) => !isTypeCondition(step));
}
