import type { Format } from '@/lib/session/store/format';
import type { BackedUpTableSpec, GlobalItemSpec, HostItemSpec, LocalTableSpec } from '../spec';
import { BACKED_UP_CHANGES } from './changes';
import { DRAFTS } from './drafts';
import { LIBRARY } from './library';
import { PINS } from './pins';
import { QUERY_HISTORY, QUERY_TABS } from './queries';
import { RECENTS } from './recents';
import { EARLIER_SCHEMAS, MODELS, SCHEMAS } from './schemas';
import { SETTINGS } from './settings';
import { STAGED_ROWS } from './stagedRows';
import { SECRET_VARIABLES, VARIABLES } from './variables';
import { WORKSPACE } from './workspace';

// Backup, restore, sharing, storage use and host removal all follow from these lists. A restore locks items, and
// lists its changes, in this order.

const GLOBAL_ITEMS = { pins: PINS, settings: SETTINGS };

const HOST_ITEMS = {
  workspace: WORKSPACE,
  library: LIBRARY,
  variables: VARIABLES,
  secretVariables: SECRET_VARIABLES,
};

/** What no host can give back. Jobs stay out: one that was resumed in two browsers would write twice. */
export const backedUpTables: BackedUpTableSpec<unknown>[] = [
  SCHEMAS,
  DRAFTS,
  STAGED_ROWS,
  QUERY_TABS,
  QUERY_HISTORY,
  BACKED_UP_CHANGES,
];

export const allTables: LocalTableSpec<unknown>[] = [...backedUpTables, MODELS, EARLIER_SCHEMAS, RECENTS];

type ValuesOf<Specs> = { [Name in keyof Specs]: Specs[Name] extends Format<infer T> ? T : never };

export type GlobalValues = ValuesOf<typeof GLOBAL_ITEMS>;
export type HostValues = ValuesOf<typeof HOST_ITEMS>;

export const globalItems = entriesOf<keyof GlobalValues, GlobalItemSpec<unknown>>(GLOBAL_ITEMS);
export const hostItems = entriesOf<keyof HostValues, HostItemSpec<unknown>>(HOST_ITEMS);

/** A value for each global item. Undefined stands for one that is absent. */
export function mapGlobalItems(
  valueFor: (spec: GlobalItemSpec<unknown>, name: keyof GlobalValues) => unknown,
): Partial<GlobalValues> {
  return Object.fromEntries(globalItems.map(([name, spec]) => [name, valueFor(spec, name)]));
}

/** A value for each of a host's items. */
export function mapHostItems(
  valueFor: (spec: HostItemSpec<unknown>, name: keyof HostValues) => unknown,
): HostValues {
  return Object.fromEntries(hostItems.map(([name, spec]) => [name, valueFor(spec, name)])) as HostValues;
}

function entriesOf<Name extends string, Spec>(specs: Record<Name, Spec>): [Name, Spec][] {
  return Object.entries(specs) as [Name, Spec][];
}
