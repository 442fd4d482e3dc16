import { invalidInput } from '../failure';
import type { Host } from '../hosts/host';
import type { Pin } from '../pins/pin';
import type { Settings } from '../settings/settings';
import { type Sealed, seal } from '../storage/format';
import { HOSTS, SECRETS, type Secrets } from '../storage/hostFormats';
import { withCredentialsMoved } from '../storage/hostSecrets';
import { withheld } from '../storage/hostVariables';
import { KEYS } from '../storage/keys';
import { PINS } from '../storage/pins';
import { SETTINGS } from '../storage/settings';
import { LIBRARY, SECRET_VARIABLES, type SecretVariables, VARIABLES } from '../storage/workbench';
import { WORKSPACE, type Workspace } from '../storage/workspaceFormat';
import { own } from '../values/json';
import type { Library } from '../workbench/library';
import type { HostVariable } from '../workbench/query';
import { type Items, openItem } from './file';
import type { HostRecord } from './records';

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
