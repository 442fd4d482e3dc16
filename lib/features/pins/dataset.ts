import { readPath } from '@/lib/model/places';
import type { Row } from '@/lib/operations/rows';
import { counted } from '@/lib/values/counted';
import { humanise } from '@/lib/values/humanise';
import { isObject, type Json, type JsonObject } from '@/lib/values/json';
import { readMoment } from '@/lib/values/moment';
import { digitsIn } from '@/lib/values/numbers';
import type { PinField } from './pin';

/** What a pinned query answered. */
export interface Dataset {
  rows: Row[];
  /** The values that stand outside the rows, by their dotted path. */
  figures: Row;
  /** Says which rows these are, unless they are surely all of them. */
  caveat: string | null;
}

/** The rows of a query's answer are its first list of objects, each flattened to dotted fields. */
export function datasetOf(data: JsonObject): Dataset {
  const leaves = leavesOf(data);
  const lists = leaves.map(([, value]) => value).filter((value) => Array.isArray(value));
  const items = lists.find((list) => list.some(isObject)) ?? [];
  const rows = items.filter((item) => isObject(item)).map((item) => rowOf(readPath(item, ['node']) ?? item));
  // Whether the query's own arguments cut the list short cannot be known.
  return {
    rows,
    figures: rowOf(data),
    caveat: `Of the ${counted(rows.length, 'row')} returned`,
  };
}

export function fieldsOf({ rows, figures }: Dataset): PinField[] {
  const field = (name: string, holds: PinField['holds']): PinField => ({
    name,
    holds,
    label: humanise(name.replaceAll('.', '_')),
  });
  const names = [...new Set(rows.flatMap(Object.keys))];
  return [
    ...Object.keys(figures)
      .filter((name) => digitsIn(figures[name]))
      .map((name) => field(name, 'figure')),
    ...names.map((name) => field(name, contentOf(rows.map((row) => row[name] ?? null)))),
  ];
}

function contentOf(values: Json[]): PinField['holds'] {
  const given = values.filter((value) => value !== null);
  if (given.length === 0) return 'other';
  if (given.every((value) => digitsIn(value))) return 'number';
  return given.every((value) => typeof value === 'string' && readMoment(value)?.day) ? 'day' : 'other';
}

function rowOf(node: Json): Row {
  const leaves = leavesOf(node).filter(
    ([path, value]) => !Array.isArray(value) && !path.endsWith('__typename'),
  );
  return Object.fromEntries(leaves);
}

function leavesOf(value: Json, path: string[] = []): [string, Json][] {
  if (!isObject(value)) return [[path.join('.'), value]];
  return Object.entries(value).flatMap(([name, member]) => leavesOf(member, [...path, name]));
}
