import type { Field, Path, PayloadShape, Place } from '@/lib/model/types';
import type { Value, Variables } from '@/lib/values/json';
import type { Address } from './address';
import type { BuiltOperation } from './execute';
import type { Row } from './rows';

/** A mutation that is ready to send, with all that it takes to read its answer. Plain data. */
export interface Plan {
  ok: true;
  kind: 'create' | 'update' | 'delete' | 'link' | 'unlink' | 'publish' | 'unpublish' | 'action';
  operation: BuiltOperation;
  /** The record that it names. For a create, the key is empty unless all of it is among the values. */
  address: Address | null;
  /** What it sets, by form field. For an update, only what changed. */
  values: Variables;
  /** For a create, those of the values that an update has to set once the record is there. */
  later?: string[];
  /** For a create, by relation: the records to link, and the values of the rows to make, once it is there. */
  children?: Record<string, Value[]>;
  reading: {
    path: Path;
    result: PayloadShape;
    rowFields: Field[];
    keyFields: string[];
    /** Where each form field goes, to find the one that an error names. */
    inputs: { name: string; at: Place }[];
  };
}

export type RefusalReason =
  /** The API has no such write, or none that is sure. */
  | 'unsupported'
  | 'noKey'
  /** Every value is as it already was. */
  | 'unchanged'
  /** `fields` cannot be written, or not with the values given. */
  | 'invalidValues'
  /** The input requires `fields`, and there is no value for them. */
  | 'missingValues'
  /** It would replace `fields`, which could not be read whole. The user can accept that. */
  | 'unreadValues'
  /** It would take a record from another. The user can accept that. */
  | 'takesOver'
  /** `fields` refer to a record that does not exist. */
  | 'unknownReference'
  /** The mutation cannot be told which language, or other variant, is meant. */
  | 'otherVariant'
  /** The mutation takes a filter, which has not been seen to match exactly one row. See `matches`. */
  | 'notOneMatch'
  | 'partlyLoaded';

/** Why nothing may be sent. */
export interface Refusal {
  ok: false;
  reason: RefusalReason;
  message: string;
  fields: string[];
}

/** What the caller has found out, or been told by the user, since a refusal. */
export interface Assurances {
  /** Whether the user has accepted the risk that a refusal's message names. Never for bulk writes. */
  accepts?: (warning: string) => boolean;
  /** Records that the same job has found before, by `addressText`. */
  existing?: Map<string, Row>;
  /** What `countMatches` has just given. */
  matches?: number;
}

export function refuse(reason: RefusalReason, message: string, fields: string[] = []): Refusal {
  return { ok: false, reason, message, fields };
}

/** True for a refusal that the user can overrule. */
export function isRisk({ reason }: Refusal): boolean {
  return reason === 'unreadValues' || reason === 'takesOver';
}

/** Refuses a risk, unless the user has accepted it. */
export function refuseRisk(
  reason: RefusalReason,
  message: string,
  fields: string[],
  { accepts }: Assurances,
): Refusal | undefined {
  return accepts?.(message) ? undefined : refuse(reason, message, fields);
}
