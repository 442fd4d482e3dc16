export const STAMP_TOPICS = ['schema', 'data', 'changes', 'jobs', 'queries'] as const;
export type StampTopic = (typeof STAMP_TOPICS)[number];

/** The keys of extension storage. Pages watch them to learn that the worker changed something. */
export const KEYS = {
  hosts: 'hosts',
  hostStates: 'hostStates',
  secrets: 'secrets',
  settings: 'settings',
  pins: 'pins',
  pinReadings: 'pinReadings',
  snapshot: 'snapshot',
  setAside: 'stamp:setAside',
  /** In session storage, which pages do not watch. The same key in local storage changes with each. */
  watchedTabs: 'watchedTabs',
  watchLog: 'watchLog',
  /** The id of the last write that spanned extension storage and IndexedDB. */
  lastWrite: 'lastWrite',
  workspace: (hostId: string) => `workspace:${hostId}`,
  library: (hostId: string) => `savedOperations:${hostId}`,
  variables: (hostId: string) => `queryVariables:${hostId}`,
  secretVariables: (hostId: string) => `querySecrets:${hostId}`,
  token: (hostId: string) => `token:${hostId}`,
  offeredToken: (hostId: string) => `offeredToken:${hostId}`,
  /** For data that lives in IndexedDB, whose changes pages cannot watch. */
  stamp: (topic: StampTopic, hostId: string) => `stamp:${topic}:${hostId}`,
} as const;

/** The host that an item belongs to. The key of such an item ends in a colon and the host's id. */
export function hostIdIn(key: string): string | undefined {
  return key === KEYS.setAside ? undefined : /^[\w:]+:([\w-]+)$/.exec(key)?.[1];
}

export function holdsSecrets(key: string): boolean {
  return [KEYS.secrets, KEYS.token(''), KEYS.secretVariables('')].some((start) => key.startsWith(start));
}
