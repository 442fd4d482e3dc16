import { withCredentialsMoved } from '@/lib/extension/storage/hostSecrets';
import { withheld } from '@/lib/extension/storage/hostVariables';
import { PINS } from '@/lib/extension/storage/pins';
import { SETTINGS } from '@/lib/extension/storage/settings';
import {
  LIBRARY,
  SECRET_VARIABLES,
  type SecretVariables,
  VARIABLES,
} from '@/lib/extension/storage/workbench';
import type { Pin } from '@/lib/features/pins/pin';
import type { Settings } from '@/lib/features/settings/settings';
import type { Library } from '@/lib/features/workbench/library';
import type { HostVariable } from '@/lib/features/workbench/query';
import type { Host } from '@/lib/session/host/host';
import { type Sealed, seal } from '@/lib/session/store/format';
import { invalidInput } from '@/lib/values/failure';
import { own } from '@/lib/values/json';
import { type Items, openItem } from './file';
import { HOSTS, SECRETS, type Secrets } from './hostFormats';
import { KEYS } from './keys';
import type { HostRecord } from './records';
import { WORKSPACE, type Workspace } from './workspaceFormat';

/** What suits any host of one API. */
export interface Work {
  workspace: Workspace;
  library: Library;
}

export interface HostSetUp extends Work {
  host: Host;
  variables: HostVariable[];
  secrets: Secrets | null;
  secretVariables: SecretVariables | null;
}

/** All that a backup holds. */
export interface SetUp {
  hosts: HostSetUp[];
  activeId: string | null;
  pins: Pin[];
  settings: Settings | null;
  records: HostRecord[];
}

export const NO_WORK: Work = {
  workspace: { corrections: {}, layouts: {}, views: [] },
  library: { folders: [], operations: [] },
};

/** Opens every item, so that a flaw in any of them is found before anything is changed. */
export function setUpFrom(items: Items, records: HostRecord[]): SetUp {
  const { hosts = [], activeId = null } = openItem(items, KEYS.hosts, HOSTS) ?? {};
  if (new Set(hosts.map(({ id }) => id)).size < hosts.length)
    throw invalidInput('Two hosts have the same id.');
  const secrets = openItem(items, KEYS.secrets, SECRETS);
  return {
    activeId,
    records,
    pins: openItem(items, KEYS.pins, PINS) ?? [],
    settings: openItem(items, KEYS.settings, SETTINGS) ?? null,
    hosts: hosts.map((host) => ({
      ...withCredentialsMoved(host, own(secrets, host.id) ?? null),
      workspace: openItem(items, KEYS.workspace(host.id), WORKSPACE) ?? NO_WORK.workspace,
      library: openItem(items, KEYS.library(host.id), LIBRARY) ?? NO_WORK.library,
      variables: openItem(items, KEYS.variables(host.id), VARIABLES)?.map(withheld) ?? [],
      secretVariables: openItem(items, KEYS.secretVariables(host.id), SECRET_VARIABLES) ?? null,
    })),
  };
}

export function itemsOf({ hosts, activeId, pins, settings }: SetUp): Record<string, Sealed> {
  const secrets = Object.fromEntries(
    hosts.flatMap(({ host, secrets }) => (secrets ? [[host.id, secrets]] : [])),
  );
  const items: Record<string, Sealed> = {
    [KEYS.hosts]: seal(HOSTS, { hosts: hosts.map(({ host }) => host), activeId }),
    [KEYS.secrets]: seal(SECRETS, secrets),
    [KEYS.pins]: seal(PINS, pins),
    ...(settings && { [KEYS.settings]: seal(SETTINGS, settings) }),
  };
  for (const { host, workspace, library, variables, secretVariables } of hosts) {
    items[KEYS.workspace(host.id)] = seal(WORKSPACE, workspace);
    items[KEYS.library(host.id)] = seal(LIBRARY, library);
    items[KEYS.variables(host.id)] = seal(VARIABLES, variables);
    items[KEYS.secretVariables(host.id)] = seal(SECRET_VARIABLES, secretVariables);
  }
  return items;
}

/** One host with its work and its schema, and nothing that is personal to this browser. */
export function onlyHost({ hosts, records }: SetUp, hostId: string): SetUp {
  return {
    hosts: hosts.filter(({ host }) => host.id === hostId),
    records: records.filter((record) => record.hostId === hostId && record.table === 'schemas'),
    activeId: null,
    pins: [],
    settings: null,
  };
}
