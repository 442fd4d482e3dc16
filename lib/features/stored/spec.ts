import type { ClearableKind } from '@/lib/features/settings/usage';
import type { Host } from '@/lib/session/host/host';
import type { Format, TableSpec } from '@/lib/session/store/format';
import type { Hider } from '@/lib/values/secrets/byValue';
import type { Merged } from './merge';

/** One value in extension storage. */
export interface ItemSpec<T> extends Format<T> {
  key: string;
  /** What it holds until something is stored. */
  empty: T;
}

/** A backed-up item that the browser has one of. It is never shared. */
export interface GlobalItemSpec<T> extends ItemSpec<T> {
  /** The heading that a restore lists its changes under. */
  subject: string;
  merge(present: T, incoming: T): Merged<T>;
  /** Leaves out secrets. `hider` knows the stored credentials, which may have been pasted anywhere. */
  scrub(value: T, hider: Hider): T;
  /** For a value that names hosts: gives each its id here, and drops what belongs to one that has none. */
  mapHostIds?(value: T, idFor: (hostId: string) => string | undefined): T;
}

/** A backed-up item that each host has one of. */
export interface HostItemSpec<T> extends Format<T> {
  /** It ends in a colon and the host's id, by which it is removed with the host. */
  key(hostId: string): string;
  empty: T;
  /** Whether it goes in the host's file for a colleague. */
  isShared: boolean;
  /** Whether it suits any host of the same API, and so is copied to one. */
  isCopied: boolean;
  /** Merging a value with itself changes nothing. */
  merge(present: T, incoming: T, host: Host): Merged<T>;
  /** Leaves out secrets. `hider` knows the stored credentials, which may have been pasted anywhere. */
  scrub(value: T, hider: Hider): T;
}

/** A table of IndexedDB. Its records are removed with their host. */
export interface LocalTableSpec<T> extends TableSpec<T> {
  /** What Settings counts it under, and clears it with. */
  usage: ClearableKind | 'work';
}

export type TableEntry<T> = [id: string, value: T];

export interface BackedUpTableSpec<T> extends LocalTableSpec<T> {
  /** Whether it goes in the host's file for a colleague. */
  isShared: boolean;
  /** Tells of the records that a restore adds. */
  describeAdded(count: number): string;
  scrub(value: T, hider: Hider): T;
  /** What to add for a file's record. By default it is added if its id is free. None is ever replaced. */
  merge?(present: ReadonlyMap<string, T>, incoming: TableEntry<T>, host: Host): TableEntry<T> | undefined;
  /** Keeps out of a backup what the host can give again. */
  isCached?(value: T): boolean;
  /** Throws for a file's record that has the right shape and still must not be stored. */
  validate?(value: T): Promise<void>;
}
