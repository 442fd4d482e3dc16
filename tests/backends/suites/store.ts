import { isDeepStrictEqual } from 'node:util';
import type { DatabaseDump } from '../../support/databaseDump';

/** All that a server has stored, as documents by an id such as `books/7`. It is read without the server's API. */
export type Store = Record<string, Record<string, unknown>>;

export interface Folding {
  /** Tables and columns that the server changes by itself. */
  volatile?: RegExp;
  /** Tables whose rows are part of another table's records. Without `value` a whole row is kept, less its id. */
  parts?: Record<string, { of: string; by: string; value?: string; order?: string }>;
}

/** Makes documents of a dump's rows. A part whose owner is missing stays a record of its own, so that it shows. */
export function foldTables(dump: DatabaseDump, { volatile = /^$/, parts = {} }: Folding): Store {
  const store: Store = {};
  const without = (row, isLeftOut) =>
    Object.fromEntries(Object.entries(row).filter(([name]) => !isLeftOut(name)));
  const lasting = (row) => without(row, (name) => volatile.test(name));
  const keep = (table, row) => {
    store[`${table}/${row.id ?? Object.values(lasting(row))}`] = lasting(row);
  };

  for (const [table, rows] of Object.entries(dump)) {
    if (!volatile.test(table) && !parts[table]) for (const row of rows) keep(table, row);
  }
  for (const [table, { of, by, value, order }] of Object.entries(parts)) {
    for (const [id, record] of Object.entries(store)) if (id.startsWith(`${of}/`)) record[table] = [];
    const rank = (row) => Number(row[order ?? value ?? 'id'] ?? Infinity);
    for (const row of dump[table].toSorted((a, b) => rank(a) - rank(b))) {
      const owner = store[`${of}/${row[by]}`];
      if (owner)
        owner[table].push(value ? row[value] : without(lasting(row), (name) => name === 'id' || name === by));
      else keep(table, row);
    }
  }
  return store;
}

/** One field that differs, or a whole record that has come or gone. */
export interface Difference {
  record: string;
  field?: string;
  before: unknown;
  after: unknown;
}

export function differencesBetween(before: Store, after: Store): Difference[] {
  return keysOf(before, after).flatMap((record) => {
    if (!before[record] || !after[record]) return { record, before: before[record], after: after[record] };
    return keysOf(before[record], after[record])
      .map((field) => ({ record, field, before: before[record][field], after: after[record][field] }))
      .filter((difference) => !isDeepStrictEqual(difference.before, difference.after));
  });
}

/** What the plain values that differ inside two values have become. Text that holds JSON counts as that JSON. */
export function changedLeaves(before: unknown, after: unknown): unknown[] {
  const [a, b] = [before, after].map(parsed);
  if (isDeepStrictEqual(a, b)) return [];
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return [b];
  return keysOf(a, b).flatMap((key) => changedLeaves(a[key], b[key]));
}

export function parsed(value: unknown): unknown {
  return typeof value === 'string' && /^[[{]/.test(value) ? JSON.parse(value) : value;
}

function keysOf(a: object, b: object): string[] {
  return [...new Set([...Object.keys(a), ...Object.keys(b)])];
}
