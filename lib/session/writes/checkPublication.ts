import { publishingColumns, publishingOf } from '@/lib/model/publishing';
import { resourceAt } from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { loadRecord } from '@/lib/operations/loadRecord';
import type { Plan } from '@/lib/operations/plan';
import { loadState } from '@/lib/operations/publicationState';
import { only } from '@/lib/values/json';
import { readBack } from './readBack';
import type { Review } from './review';

/** Finds out whether an accepted publish or unpublish has taken effect, and what else it changed. */
export async function checkPublication(reader: Reader, plan: Plan, accepted: Review): Promise<Review> {
  const { address } = accepted;
  if (!address) return accepted;
  const review = await readBack(reader, plan, accepted);
  const { row } = await loadRecord(reader, address, { known: accepted.before ?? {} });
  const state = row && (await loadState(reader, { address, row }));
  const isAsAsked = state === (plan.kind === 'publish' ? 'published' : 'draft');

  const publishing = publishingOf(reader.model, resourceAt(reader.model, address));
  const expected = publishing ? publishingColumns(publishing) : [];
  return {
    ...review,
    alsoChanged: only(review.alsoChanged, (name) => !expected.includes(name)),
    erased: review.erased.filter((name) => !expected.includes(name)),
    lesson: undefined,
    faults: isAsAsked
      ? review.faults
      : [...review.faults, `The server accepted it, but the record is not ${plan.kind}ed.`],
  };
}
