import type { Lesson } from '@/lib/model/corrections';
import type { Model } from '@/lib/model/types';
import type { Failure } from '@/lib/values/failure';
import type { Host, HostState } from '../host/host';
import type { Token } from '../signIn/token';
import type { TableSpec } from './format';

/** All that a session keeps about its host. The extension has one in the browser's storage, and commands on disk. */
export interface Store {
  /** As it is now: a mark or a credential can change between two requests. */
  readHost(): Promise<{ host: Host; lacksSecrets: boolean }>;
  /** Undefined while no schema is known for the host's endpoint. */
  readModel(host: Host): Promise<Model | undefined>;
  /** Keeps what a write has taught as a correction, which the model then allows for. */
  learn(resourceId: string, lesson: Lesson): Promise<void>;
  table<T>(spec: TableSpec<T>): StoredTable<T>;
  tokens: TokenStore;
  /** The values of the host's secret variables, which are kept out of all that is stored. */
  secretVariables(host: Host): Promise<string[]>;
  /** Takes a name for this session alone, and gives the function that lets it go. Undefined if it is taken. */
  claim(name: string): Promise<(() => Promise<void>) | undefined>;
  isClaimed(name: string): Promise<boolean>;
  /** Tells whoever shows them that these have changed. */
  announce(topic: 'data' | 'changes' | 'jobs'): Promise<void>;
  noteState(state: HostState): Promise<void>;
}

export interface StoredTable<T> {
  get(id: string): Promise<T | undefined>;
  /** In the order of their ids: all of them, or those of one segment. */
  list(segment?: string): Promise<T[]>;
  put(id: string, value: T): Promise<void>;
  /** Many changes at the cost of one. Undefined removes a value. */
  putMany(entries: [id: string, value: T | undefined][]): Promise<void>;
  remove(id: string): Promise<void>;
  /** Removes all but the `count` values whose ids sort last. */
  keepLast(count: number): Promise<void>;
}

/** Where a host's sign-in stands. */
export interface SignInState {
  token: Token | null;
  /** Why its credentials were turned down. They are not sent again until the host is saved or signed in to. */
  halt: { revision: number; failure: Failure } | null;
}

export interface TokenStore {
  /** Lets one piece of work at a time read and replace the token. */
  withLock<T>(work: () => Promise<T>): Promise<T>;
  /** The state for these settings. One for any other settings is dropped. */
  read(host: Host): Promise<SignInState>;
  /** The same, for settings that may not have been saved. Nothing is dropped. */
  peek(host: Host): Promise<SignInState>;
  write(host: Host, state: SignInState): Promise<void>;
}
