import type { Collection, Model } from '@/lib/model/types';
import { type Execute, ReadFailure } from '@/lib/operations/execute';
import { loadPage, type Page } from '@/lib/operations/loadPage';
import type { Row } from '@/lib/operations/rows';
import type { View } from '@/lib/operations/view';
import { digitsOf } from '@/lib/values/json';

const MAX_PAGES = 50;

export interface PinRows {
  rows: Row[];
  /** They are surely all that the server's part of the view matches. */
  isWhole: boolean;
}

/** Reads pages until it has `limit` rows. Throws rather than give rows with a column missing. */
export async function readRows(
  execute: Execute,
  model: Model,
  collection: Collection,
  view: View,
  limit: number,
): Promise<PinRows> {
  const rows: Row[] = [];
  let hasGaps = false;
  let page: Page | undefined;
  let pages = 0;
  do {
    page = await loadPage(execute, model, collection, view, page?.next);
    const [failed] = page.failedColumns;
    if (failed) throw new ReadFailure(`${failed.field} could not be read: ${failed.message}`);
    if (page.absent) throw new ReadFailure(`The server gave no list of ${collection.name.toLowerCase()}.`);
    hasGaps ||= page.stalled || page.withheld > 0;
    rows.push(...page.rows);
  } while (page.next && rows.length < limit && ++pages < MAX_PAGES);

  const total = page.total === null ? null : digitsOf(page.total);
  const isWhole = !hasGaps && (total === null ? !page.next : total === String(rows.length));
  return { rows, isWhole };
}
