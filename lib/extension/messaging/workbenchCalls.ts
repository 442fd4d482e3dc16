import type { Command } from '@/lib/features/workbench/commands';
import type { Edit, Folder, Library, Move, SavedOperation } from '@/lib/features/workbench/library';
import type { HistoryEntry, HostVariable, Query, QueryTab } from '@/lib/features/workbench/query';
import type { Held } from '@/lib/features/workbench/standIns';
import type { Consent } from '@/lib/session/host/consent';
import type { Listening, RawAnswer } from '@/lib/transport/types';
import type { Call, OnHost } from './protocol';

/** One operation of a query. The worker fills its `{{names}}`, so that pages never hold a secret's value. */
export interface Submission {
  query: Query;
  operationName: string | undefined;
  held: Held;
}

export type Shown = Omit<RawAnswer, 'result'>;

export type Heard = { connected: Listening['protocol'] } | { event: string };

export interface WorkbenchCalls {
  /** The stored schema, as SDL or introspection JSON. Null until one has been read. */
  'schema.text': Call<OnHost, Blob | null>;

  /** A query or a mutation, which always goes to the server. An answer is given as it comes. */
  'query.run': Call<
    OnHost<Submission & { consent: Consent }>,
    Shown,
    { answer: Shown } | { beginning: string }
  >;
  /** One connection of a subscription. It fails if that is cut off. */
  'query.subscribe': Call<OnHost<Submission>, void, Heard>;
  /** The request that would be sent. */
  'query.spell': Call<OnHost<Submission & { withSecrets: boolean }>, Command>;

  'queryTabs.list': Call<OnHost, QueryTab[]>;
  /** Stores a tab. A version that its writer has not seen is kept as a tab of its own. */
  'queryTabs.put': Call<OnHost<{ tab: QueryTab; base: QueryTab['version'] }>, void>;
  /** Stores a query from elsewhere as a new tab, with its secrets moved into secret variables. */
  'queryTabs.open': Call<OnHost<{ query: Query; name: string; operationName?: string }>, QueryTab>;
  /** Removes a tab, unless another page has changed it since. */
  'queryTabs.close': Call<OnHost<{ tab: QueryTab; base: QueryTab['version'] }>, void>;

  /** Newest first. */
  'queryHistory.list': Call<OnHost, HistoryEntry[]>;
  'queryHistory.clear': Call<OnHost, void>;

  'library.read': Call<OnHost, Library>;
  /** With no secret in it, for a file. */
  'library.export': Call<OnHost, Library>;
  /** Gives what was stored: a copy, if another page changed the same thing. */
  'library.saveOperation': Call<OnHost<Edit<SavedOperation>>, SavedOperation>;
  'library.saveFolder': Call<OnHost<Edit<Folder>>, Folder>;
  'library.move': Call<OnHost<Move>, void>;
  'library.remove': Call<OnHost<{ id: string }>, void>;
  'library.add': Call<OnHost<Library>, void>;

  /** With the values of secrets withheld. */
  'queryVariables.list': Call<OnHost, (HostVariable & { isStored: boolean })[]>;
  /** Sets one in place of the one named `replaces`. A null value keeps that one's. */
  'queryVariables.set': Call<OnHost<{ variable: HostVariable; replaces?: string }>, void>;
  'queryVariables.remove': Call<OnHost<{ name: string }>, void>;
}
