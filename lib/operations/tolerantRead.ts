import { readPath } from '@/lib/model/places';
import type { Field, Selection } from '@/lib/model/types';
import { errorText } from '@/lib/values/errorText';
import type { ResultError } from '@/lib/values/failure';
import type { JsonObject } from '@/lib/values/json';
import { isObject, type Json, objectsIn, own } from '@/lib/values/json';
import { completeLists } from './embeddedLists';
import { type BuiltOperation, type Execute, type GraphQLResult, ReadFailure } from './execute';
import { LostParts } from './LostParts';
import { blamedFields, bystanders, indexOfRow, type RowsLocation } from './rowErrors';
import { type Row, readRow, renderedInstead, selectField, selectRow } from './rows';
import type { FailedField } from './view';

/** A read of rows whose fields can be chosen afresh for each attempt. */
export interface RowRequest extends RowsLocation {
  operationFor: (selection: Selection) => BuiltOperation;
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
  /** No error has cost a whole row, or another field than its own. */
  isIntact: boolean;
}

/** Reads as many of the wanted fields as the server will give. Throws a `ReadFailure` if it gives no rows. */
export async function readTolerantly(execute: Execute, request: RowRequest): Promise<RowsRead> {
  const failed = new Map<string, string>();
  const lost = new LostParts(request);

  async function attempt(asked: Field[]): Promise<Attempt> {
    const fields = asked.map((field) => lost.narrowed(field));
    const operation = request.operationFor(selectRow(fields));
    const answer = await execute(operation);
    const { droppedCount } = lost;
    const errors = lost.absorb(fields, answer);
    if (lost.droppedCount > droppedCount) return attempt(asked);

    const found = readPath(answer.data, request.itemsAt) ?? null;
    const items = Array.isArray(found) ? found : [found].filter(isObject);
    const hasRows = found !== null && items.every((item) => isObject(readPath(item, request.rowAt)));
    const hasSpread = errors.some((error) => bystanders(request, fields, error, answer.data).length > 0);
    return {
      operation,
      answer,
      items,
      fields,
      errors,
      isIntact: errors.length === 0 || (hasRows && !hasSpread),
    };
  }

  /** Adds to a read that works as much as it can of a field that breaks it. */
  async function salvage(
    base: Attempt,
    field: Field,
    [error = { message: '' }]: ResultError[],
  ): Promise<Attempt> {
    let best = base;
    const rest = await lost.salvage(field, error, async (lesser) => {
      const tried = await attempt([...base.fields, lesser]);
      if (tried.isIntact) best = tried;
      return tried.isIntact;
    });
    if (!rest) failed.set(field.name, errorText(error));
    return rest ? best : base;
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
    if (!another) return salvage(base, only, tried.errors);
    const [first, second] = halvesOf(candidates);
    const { droppedCount } = lost;
    const extended = await extend(base, first);
    const isFirstSound =
      extended.fields.length === base.fields.length + first.length && lost.droppedCount === droppedCount;
    return extend(extended, second, isFirstSound ? tried : undefined);
  }

  async function settle(optional: Field[]): Promise<Attempt> {
    const tried = await attempt([...request.essential, ...optional]);
    if (tried.isIntact) return tried;

    for (const error of tried.errors) {
      for (const { name } of blamedFields(request, optional, error)) failed.set(name, errorText(error));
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

  for (;;) {
    const read = await settle(
      request.wanted.filter((field) => !request.essential.includes(field) && !failed.has(field.name)),
    );
    const { droppedCount } = lost;
    const nodes = objectsIn(read.items.map((item) => readPath(item, request.rowAt) ?? null));
    const gaps = await readWhole(execute, request, read.fields, nodes, lost);
    // A later page of a list inside a row may be the first to show that a part fails.
    if (lost.droppedCount === droppedCount) return rowsRead(request, read, failed, gaps);
  }
}

/** `failed` and `gaps` are by field: why it could not be read, and why not whole. */
function rowsRead(
  request: RowRequest,
  read: Attempt,
  failed: Map<string, string>,
  gaps: Map<string, string>,
): RowsRead {
  const { operation, answer, items, fields } = read;
  // A part of a list gives no count, and may lack the translation that is looked for.
  const readable = fields.filter(({ name, derived }) => !(derived && gaps.has(name)));
  const rows = items.map((item) => {
    const node = readPath(item, request.rowAt);
    return isObject(node) ? readRow(readable, node) : undefined;
  });
  // The null that stands in for a failed value must never be taken for the record's own.
  for (const error of read.errors) {
    const spoiled = [
      ...blamedFields(request, fields, error),
      ...bystanders(request, fields, error, answer.data),
    ];
    const index = indexOfRow(request, error);
    for (const row of index === undefined ? rows : [rows[index]]) {
      for (const { name } of error.path ? spoiled : fields.filter(({ name }) => own(row, name) === null)) {
        failed.set(name, errorText(error));
        delete row?.[name];
      }
    }
  }
  for (const { name, derived } of readable) {
    if (derived && !failed.has(name) && rows.some((row) => row && !Object.hasOwn(row, name)))
      failed.set(name, 'The server gave the list without its total.');
  }
  const isPartial = (field: string): boolean =>
    gaps.has(field) && readable.some(({ name }) => name === field);
  return {
    operation,
    answer,
    items,
    fields,
    rows: rows.filter((row) => row !== undefined),
    failed: [...new Map([...failed, ...gaps])].map(([field, message]) => ({
      field,
      message,
      ...(isPartial(field) && { isPartial: true }),
    })),
  };
}

/** Completes the lists inside `nodes`, and says by field why a value is still not whole. */
async function readWhole(
  execute: Execute,
  request: RowRequest,
  fields: Field[],
  nodes: JsonObject[],
  lost: LostParts,
): Promise<Map<string, string>> {
  const identitiesOf = (rows: JsonObject[]): string =>
    JSON.stringify(rows.map((node) => readRow(request.essential, node)));

  async function reread(selection: Selection): Promise<JsonObject[]> {
    const answer = await execute(request.operationFor([...selectRow(request.essential), ...selection]));
    const errors = lost.absorb(fields, answer);
    if (errors.length > 0) throw new ReadFailure(errors.map(errorText).join('\n'), errors);
    const again = objectsIn(
      [readPath(answer.data, request.itemsAt) ?? null]
        .flat()
        .map((item) => readPath(item, request.rowAt) ?? null),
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
    return gap ?? lost.reasonFor(field);
  });
  const gaps = await Promise.all(checks);
  return new Map(
    fields.flatMap(({ name }, index) => {
      const gap = gaps[index];
      return gap === undefined ? [] : [[name, gap] as const];
    }),
  );
}

/** Free-form JSON is the likeliest to break a whole answer, as a server may fail to serialise it. */
function halvesOf(fields: Field[]): [Field[], Field[]] {
  const suspects = fields.filter(({ type, selection }) => type.kind === 'json' && !selection);
  const half = Math.ceil(fields.length / 2);
  return suspects.length > 0 && suspects.length < fields.length
    ? [fields.filter((field) => !suspects.includes(field)), suspects]
    : [fields.slice(0, half), fields.slice(half)];
}

function hasPath(error: ResultError): boolean {
  return error.path !== undefined;
}
