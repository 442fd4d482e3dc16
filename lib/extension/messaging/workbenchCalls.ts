import type { Mapping } from '@/lib/features/transfer/import/mapping';
import type { Command } from '@/lib/features/workbench/commands';
import type {
  Folder,
  Library,
  LibraryEdit,
  LibraryMove,
  SavedOperation,
} from '@/lib/features/workbench/library';
import type { HistoryEntry, HostVariable, Query, QueryTab } from '@/lib/features/workbench/query';
import type { HeldValues } from '@/lib/features/workbench/standIns';
import type { Consent } from '@/lib/session/host/consent';
import type { Listening, RawAnswer } from '@/lib/transport/types';
import type { OnHost, WorkerCall } from './protocol';

/** One operation of a query. The worker fills its `{{names}}`, so that pages never hold a secret's value. */
export interface Submission {
  query: Query;
  operationName: string | undefined;
  held: HeldValues;
}

export type ShownAnswer = Omit<RawAnswer, 'result'>;

export type SubscriptionMessage = { connected: Listening['protocol'] } | { event: string };

export interface WorkbenchCalls {
  /** The stored schema, as SDL or introspection JSON. Null until one has been read. */
  'schema.text': WorkerCall<OnHost, Blob | null>;

  /** A query or a mutation, which always goes to the server. An answer is given as it comes. */
  'query.run': WorkerCall<
    OnHost<Submission & { consent: Consent }>,
    ShownAnswer,
    { answer: ShownAnswer } | { beginning: string }
  >;
  /** One connection of a subscription. It fails if that is cut off. */
  'query.subscribe': WorkerCall<OnHost<Submission>, void, SubscriptionMessage>;
  /** Stores a job that runs it once for each task, and gives its id. A task has its row's values, by their places. */
  'query.createJob': WorkerCall<
    OnHost<Submission & { title: string; mapping: Mapping; isJson: boolean; tasks: Blob; consent: Consent }>,
    string
  >;
  /** The request that would be sent. */
  'query.spell': WorkerCall<OnHost<Submission & { withSecrets: boolean }>, Command>;

  'queryTabs.list': WorkerCall<OnHost, QueryTab[]>;
  /** Stores a tab. A version that its writer has not seen is kept as a tab of its own. */
  'queryTabs.put': WorkerCall<OnHost<{ tab: QueryTab; base: QueryTab['version'] }>, void>;
  /** Stores a query from elsewhere as a new tab, with its secrets moved into secret variables. */
  'queryTabs.open': WorkerCall<OnHost<{ query: Query; name: string; operationName?: string }>, QueryTab>;
  /** Removes a tab, unless another page has changed it since. */
  'queryTabs.close': WorkerCall<OnHost<{ tab: QueryTab; base: QueryTab['version'] }>, void>;

  /** Newest first. */
  'queryHistory.list': WorkerCall<OnHost, HistoryEntry[]>;
  'queryHistory.clear': WorkerCall<OnHost, void>;

  'library.read': WorkerCall<OnHost, Library>;
  /** With no secret in it, for a file. */
  'library.export': WorkerCall<OnHost, Library>;
  /** Gives what was stored: a copy, if another page changed the same thing. */
  'library.saveOperation': WorkerCall<OnHost<LibraryEdit<SavedOperation>>, SavedOperation>;
  'library.saveFolder': WorkerCall<OnHost<LibraryEdit<Folder>>, Folder>;
  'library.move': WorkerCall<OnHost<LibraryMove>, void>;
  'library.remove': WorkerCall<OnHost<{ id: string }>, void>;
  /** Variables that the host has already stay as they are. */
  'library.add': WorkerCall<OnHost<Library & { variables?: HostVariable[] }>, void>;

  /** With the values of secrets withheld. */
  'queryVariables.list': WorkerCall<OnHost, (HostVariable & { isStored: boolean })[]>;
  /** Sets one in place of the one named `replaces`. A null value keeps that one's. */
  'queryVariables.set': WorkerCall<OnHost<{ variable: HostVariable; replaces?: string }>, void>;
  'queryVariables.remove': WorkerCall<OnHost<{ name: string }>, void>;
}
