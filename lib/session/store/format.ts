import type { ZodType } from 'zod';

/** How one kind of data is stored. Its version is 1 plus the number of its migrations. */
export interface Format<T> {
  schema: ZodType<T>;
  /** The first turns version 1 into 2, and so on. Once released, none may change or go. */
  migrations?: ((older: unknown) => unknown)[];
}

/** Values of one kind, stored by id. */
export interface TableSpec<T> extends Format<T> {
  name: string;
  /** Takes the place of a value that cannot be opened, where having none would mean something else. */
  standIn?: (id: string) => T;
  /** For very many values: the start of an id, shared by those that are stored and listed together. */
  segmentOf?: (id: string) => string;
}

export interface Sealed {
  version: number;
  value: unknown;
}

export type Opened<T> = { value: T } | { problem: 'corrupt' | 'from a newer version' };

/** Checks `value` on the way in, so that nothing is stored that could not be opened again. */
export function seal<T>({ schema, migrations = [] }: Format<T>, value: T): Sealed {
  return { version: migrations.length + 1, value: schema.parse(value) };
}

export function unseal<T>({ schema, migrations = [] }: Format<T>, stored: unknown): Opened<T> {
  const { version, value } = Object(stored) as Partial<Sealed>;
  if (version === undefined || !Number.isInteger(version) || version < 1) return { problem: 'corrupt' };
  if (version > migrations.length + 1) return { problem: 'from a newer version' };
  try {
    return { value: schema.parse(migrations.slice(version - 1).reduce((older, step) => step(older), value)) };
  } catch {
    return { problem: 'corrupt' };
  }
}
