import type { Acceptance, Offer } from '@/lib/features/watch/hostFromTab';
import type { ListedOperation, OperationDetails, WatchedApi } from '@/lib/features/watch/operation';
import type { Command } from '@/lib/features/workbench/commands';
import type { WorkerCall } from './protocol';

export interface WatchedTab {
  tabId: number;
  /** The one site whose requests are seen in it. */
  origin: string;
}

export interface WatchCalls {
  'watch.tabs': WorkerCall<void, WatchedTab[]>;
  /** Waits for the permission that the page is asking for, as the prompt may close that page. */
  'watch.start': WorkerCall<WatchedTab, void>;
  'watch.stop': WorkerCall<{ tabId: number }, void>;

  /** Newest first, with every API that the log has, whatever is searched for. */
  'watch.list': WorkerCall<{ search: string }, { operations: ListedOperation[]; apis: WatchedApi[] }>;
  /** Null once it has made room for newer ones. */
  'watch.read': WorkerCall<{ id: string }, OperationDetails | null>;
  'watch.spell': WorkerCall<{ id: string; withSecrets: boolean }, Command>;
  'watch.clear': WorkerCall<void, void>;

  'watch.offer': WorkerCall<WatchedApi, Offer>;
  /** Adds a host, and gives its id. Nothing is sent to it yet. */
  'watch.connect': WorkerCall<Acceptance, string>;
}
