import { isRereading } from '@/lib/model/paging';
import type { Collection } from '@/lib/model/types';
import { mayBeTooLarge, PROBE_ROWS, ReadSize } from '@/lib/operations/batch/ReadSize';
import type { Reader } from '@/lib/operations/execute';
import { listSourceOf } from '@/lib/operations/listSource';
import type { Page } from '@/lib/operations/loadPage';
import { loadPage } from '@/lib/operations/loadPage';
import type { Position } from '@/lib/operations/position';
import type { View } from '@/lib/operations/view';
import { digitsOf } from '@/lib/values/json';

/** A server that allows fewer is asked for fewer, and so is one whose rows are large. */
export const PAGE_SIZE = 1000;

/** A collection, and the way to read it afresh. */
export interface CollectionReader extends Reader {
  collection: Collection;
}

export function totalOf({ total }: Page): number | null {
  return total === null ? null : Number(digitsOf(total));
}

/** Reads one list's pages, each as large as its rows allow. */
export class PageReader {
  readonly #source: CollectionReader;
  readonly #size: ReadSize;

  constructor(source: CollectionReader, maxSize = PAGE_SIZE) {
    this.#source = source;
    this.#size = new ReadSize(maxSize);
  }

  /** A few rows are read first, to see how large they are. `probe` is that page, where it is at hand. */
  async first(view: View, probe?: Promise<Page>): Promise<Page> {
    const asked = this.#size.current;
    const page = await (probe ?? this.next(view, null));
    this.#size.fitTo(page.rows);
    // A server that has given fewer than were asked for will give no more the next time.
    const couldBeLarger = page.next && page.rows.length >= PROBE_ROWS && this.#size.current > asked;
    return couldBeLarger ? this.next(view, null) : page;
  }

  /** A page and all that follow it, in the list's own way. */
  async *from(view: View, first: Page): AsyncGenerator<Page> {
    let page = first;
    for (yield page; page.next; yield page) page = await this.next(view, page.next);
  }

  /** Pages only ever shrink from a position, as a server that numbers them may not follow a larger size. */
  async next(view: View, position: Position | null): Promise<Page> {
    const { execute, model, collection } = this.#source;
    const { paging } = listSourceOf(model, collection, view).list;
    const canShrink = paging.sizeAt !== undefined && !(position && isRereading(paging));
    const size = Math.min(this.#size.current, position?.size ?? PAGE_SIZE);
    try {
      const from = position && canShrink ? { ...position, size } : position;
      const page = await loadPage(execute, model, collection, { ...view, pageSize: size }, from);
      if (page.rows.length > 0) this.#size.fitTo(page.rows);
      return page;
    } catch (error) {
      if (!canShrink || size === 1 || !mayBeTooLarge(error)) throw error;
      this.#size.shrink(Math.ceil(size / 2));
      return this.next(view, position);
    }
  }
}

/** Every page of a view, in the list's own way. */
export async function* fittedPages(
  source: CollectionReader,
  view: View,
  probe?: Promise<Page>,
): AsyncGenerator<Page> {
  const reader = new PageReader(source);
  yield* reader.from(view, await reader.first(view, probe));
}
