import { secretFieldNames } from '@/lib/model/lookup';
import type { Collection, Resource, Singleton } from '@/lib/model/types';
import type { Reader } from '@/lib/operations/execute';
import type { FieldError } from '@/lib/operations/failures';
import type { Conflict } from '@/lib/operations/form';
import { isSameFieldValue } from '@/lib/operations/form';
import type { Plan, Refusal } from '@/lib/operations/plan';
import { labelOf } from '@/lib/operations/recordLabel';
import type { Row } from '@/lib/operations/rows';
import type { PlannedSubject } from '@/lib/session/journal/change';
import type { Review } from '@/lib/session/writes/review';
import { isAsMeant } from '@/lib/session/writes/review';
import type { CheckedOutcome } from '@/lib/session/writes/sendChecked';
import { humanise } from '@/lib/values/humanise';
import type { Json, Variables } from '@/lib/values/json';
import { own } from '@/lib/values/json';
import type { DraftAddress } from './draftAddress';

export interface WriteSubject extends Omit<PlannedSubject, 'draftId'> {
  /** The draft that it uses up, and that would otherwise invite the same write again if its page had closed. */
  draft?: DraftAddress;
}

/** What a write needs from whoever makes it: a page, a command or a test. Its reads pass any cache by. */
export interface Writer extends Reader {
  /** Every write must be confirmed. */
  isProduction: boolean;
  send(plan: Plan, subject: WriteSubject, confirmed: boolean): Promise<CheckedOutcome>;
  /** Shows the mutations, and asks whether to send them. */
  confirm(title: string, plans: Plan[]): Promise<boolean>;
  /** Gives the fields in which the user's value should win, or null to save nothing. */
  resolveConflicts(resource: Resource, conflicts: Conflict[]): Promise<string[] | null>;
  /** Asks whether to go on despite a warning. */
  proceedDespite(warning: string): Promise<boolean>;
  /** Shows what did not go as meant. Gives true if the user wants it mended. */
  showReview(review: Review): Promise<boolean>;
}

/** How a write ended. If the server could not be reached, or its answer not read, a `Failed` is thrown instead. */
export type WriteResult =
  | {
      status: 'written';
      row: Row | null;
      result: Json;
      warnings: string[];
      review: Review;
      changeId?: string;
      /** The user has seen its review. */
      wasShown?: boolean;
    }
  | { status: 'unchanged' | 'cancelled' }
  | { status: 'failed'; failures: FieldError[]; result?: Json };

export type Editable = Collection | Singleton;

export const CANCELLED: WriteResult = { status: 'cancelled' };

/** Whether the server now has what was to be written. */
export function isSaved(result: WriteResult | undefined): boolean {
  return result?.status === 'written' || result?.status === 'unchanged';
}

/** Whether it was written, and nothing shows that the server holds anything else. Only then is it called saved. */
export function isWrittenAsMeant(result: WriteResult | undefined): boolean {
  return result?.status === 'written' && isAsMeant(result.review);
}

export function failed(message: string): WriteResult {
  return { status: 'failed', failures: [{ message }] };
}

export function describeFailure({ field, message }: FieldError): string {
  return field ? `${humanise(field)}: ${message}` : message;
}

export function refused({ reason, message, fields }: Refusal): WriteResult {
  if (reason === 'unchanged') return { status: 'unchanged' };
  return { status: 'failed', failures: [{ message, field: fields.length === 1 ? fields[0] : undefined }] };
}

export function resultOf(outcome: CheckedOutcome): WriteResult {
  return outcome.ok ? { status: 'written', ...outcome } : { status: 'failed', ...outcome };
}

export function subjectOf(resource: Resource, before: Row | null, values: Variables = {}): WriteSubject {
  const secrets = secretFieldNames(resource);
  return { resourceId: resource.id, label: labelOf(resource, { ...before, ...values }), before, secrets };
}

/** True if an update was accepted, and a field that it sent is as it was all the same. What was typed there is kept. */
export function wasIgnored(result: WriteResult, name: string): boolean {
  if (result.status !== 'written' || !Object.hasOwn(result.review.notSaved, name)) return false;
  const { before, after } = result.review;
  return (
    before !== null && (isSameFieldValue(own(before, name), own(after, name)) || !Object.hasOwn(before, name))
  );
}
