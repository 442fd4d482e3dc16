import type { Address, Variant } from '@/lib/operations/address';
import type { Plan } from '@/lib/operations/plan';
import type { JsonObject } from '@/lib/values/json';
import { only } from '@/lib/values/json';
import type { Reference } from '@/lib/values/valueType';
import type { Review } from '../writes/review';

/** The journal keeps this many changes for each host. */
export const MAX_CHANGES = 500;

/** What a write is about, as its sender knows it. */
export interface ChangeSubject {
  kind: Plan['kind'] | 'operation';
  /** The collection, singleton or action; for an operation, its root fields. */
  resourceId: string;
  key: JsonObject | null;
  variant?: Variant;
  label: string | null;
  /** The whole record, as read just before the write. */
  before: JsonObject | null;
  /** The id of the change that this one takes back. */
  undoes?: string;
  /** The fields of that change which this one does not take back. */
  unrestored?: string[];
  /** The id of the change whose side effects this one mends. */
  mends?: string;
  /** The draft that it was made from. */
  draftId?: string;
}

/** What the journal should say of a planned write, and which of its fields it must not. */
export type PlannedSubject = Omit<ChangeSubject, 'kind' | 'key' | 'variant'> & { secrets: string[] };

export interface Change extends ChangeSubject {
  /** Ids sort by time. */
  id: string;
  at: number;
  /** Where it was sent. Absent in an older entry, whose host has not moved since. */
  endpoint?: string;
  /** The values written, as the server then held them where it shows them. */
  after: JsonObject;
  /** Fields left out of `before` and `after`, because they hold a secret or a file, or are too long. */
  withheld: string[];
  /** Those of them whose earlier value is lost. Where this is absent, that goes for them all. */
  lost?: string[];
  /** What reading the record back showed. */
  notSaved?: JsonObject;
  alsoChanged?: JsonObject;
  twins?: Reference[];
  faults?: string[];
  /** The rows that were made for a new record. */
  made?: Address[];
  outcome: 'sending' | 'done' | 'failed' | 'unknown';
  message?: string;
}

/** The record that a change wrote, unless that is not known. */
export function addressOfChange({ resourceId, key, variant = {}, kind }: Change): Address | null {
  const namesRecord = kind !== 'action' && kind !== 'operation' && (key !== null || kind !== 'create');
  return namesRecord ? { collection: resourceId, key: key ?? {}, variant } : null;
}

/** A stored change as a review, without the earlier values that were not kept. */
export function reviewOfChange(change: Change): Review {
  const {
    before,
    after,
    notSaved = {},
    alsoChanged = {},
    twins = [],
    faults = [],
    made,
    withheld,
    lost = withheld,
  } = change;
  const kept = before && only(before, (name) => !lost.includes(name));
  return {
    address: addressOfChange(change),
    before: kept,
    after,
    notSaved,
    alsoChanged,
    twins,
    faults,
    made,
    erased: [],
  };
}
