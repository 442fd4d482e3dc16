import type { Pin, PinField, QuerySource } from '@/lib/features/pins/pin';
import type { OnHost, WorkerCall } from './protocol';

/** Pages read the pins, and their values, from the snapshot. */
export interface PinCalls {
  /** Adds or replaces a pin, provided that its source can be read. */
  'pins.save': WorkerCall<Pin, void>;
  'pins.remove': WorkerCall<{ id: string }, void>;
  /** Any pin that is not named goes last. */
  'pins.reorder': WorkerCall<{ ids: string[] }, void>;
  /** Reads the pins that are due, or all of them if the user has asked. */
  'pins.refresh': WorkerCall<{ isAsked: boolean } | undefined, void>;
  /** The queries among a host's saved operations. */
  'pins.queries': WorkerCall<OnHost, { name: string; source: QuerySource }[]>;
  /** Runs a saved query, to learn what its answer holds. */
  'pins.fields': WorkerCall<OnHost<{ source: QuerySource }>, PinField[]>;
}
