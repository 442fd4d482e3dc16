import type { Pin, PinField, QuerySource } from '@/lib/features/pins/pin';
import type { Call, OnHost } from './protocol';

/** Pages read the pins, and their values, from the snapshot. */
export interface PinCalls {
  /** Adds or replaces a pin, provided that its source can be read. */
  'pins.save': Call<Pin, void>;
  'pins.remove': Call<{ id: string }, void>;
  /** Any pin that is not named goes last. */
  'pins.reorder': Call<{ ids: string[] }, void>;
  /** Reads the pins that are due. */
  'pins.refresh': Call<void, void>;
  /** The queries among a host's saved operations. */
  'pins.queries': Call<OnHost, { name: string; source: QuerySource }[]>;
  /** Runs a saved query, to learn what its answer holds. */
  'pins.fields': Call<OnHost<{ source: QuerySource }>, PinField[]>;
}
