import { findRelation } from '@/lib/model/lookup';
import { resourceAt } from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import type { Plan } from '@/lib/operations/plan';
import type { Row } from '@/lib/operations/rows';
import { pause } from '@/lib/transport/pause';
import type { Review } from './review';
import { reviewOf } from './review';

/** A replica may need a moment to show a write. */
export const LAG_MS = 300;

/** Reads the record of an accepted write, and compares it with what was meant. */
export async function readBack(reader: Reader, plan: Plan, accepted: Review): Promise<Review> {
  const { address, before } = accepted;
  if (!address) return accepted;
  const resource = resourceAt(reader.model, address);
  const relations = Object.keys(plan.values).filter((name) => findRelation(resource, name));

  const read = async (): Promise<Review | null> => {
    const now = await loadForWrite(reader, address, { ...before, ...(accepted.after as Row) }, relations);
    return now && reviewOf(reader.model, plan, before, now);
  };
  const isUntouched = (review: Review | null): boolean =>
    !review ||
    (before !== null &&
      Object.keys(review.notSaved).length === Object.keys(plan.values).length &&
      review.erased.length === 0);

  const first = await read();
  const review = isUntouched(first) ? await pause(LAG_MS).then(read) : first;
  return review ?? { ...accepted, unchecked: 'The record is not to be found now.' };
}
