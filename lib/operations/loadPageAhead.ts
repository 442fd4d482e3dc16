import type { Collection, Model } from '@/lib/model/types';
import { digitsOf } from '@/lib/values/json';
import { type Execute, ReadFailure } from './execute';
import { listSourceOf } from './listSource';
import { loadPage, type Page } from './loadPage';
import type { Position } from './position';
import { DEFAULT_PAGE_SIZE, type View } from './view';

/**
 * `loadPage` for a list that offers more by a button. Where the server does not say whether a page is the last
 * and it looks so, the next is read, lest the button lead to nothing.
 */
export async function loadPageAhead(
  execute: Execute,
  model: Model,
  collection: Collection,
  view: View,
  position: Position | null,
): Promise<Page> {
  const page = await loadPage(execute, model, collection, view, position);
  const { next, rows, withheld, total } = page;
  if (!next || listSourceOf(model, collection, view).list.paging.hasNextAt) return page;
  const isShort = rows.length + withheld < (position?.size ?? view.pageSize ?? DEFAULT_PAGE_SIZE);
  const isAtTotal = total !== null && digitsOf(total) === String(next.offset);
  if (!isShort && !isAtTotal) return page;

  try {
    const ahead = await loadPage(execute, model, collection, view, next);
    return ahead.next || ahead.rows.length > 0 ? page : { ...page, next: null };
  } catch (error) {
    if (error instanceof ReadFailure) return page;
    throw error;
  }
}
