import { PROBE_ROWS } from '@/lib/operations/batch/ReadSize';
import { valuesText } from '@/lib/operations/batch/readByValues';
import type { Page } from '@/lib/operations/loadPage';
import { loadPage } from '@/lib/operations/loadPage';
import type { Row } from '@/lib/operations/rows';
import type { View } from '@/lib/operations/view';
import { indexed } from '@/lib/values/indexed';
import type { CollectionReader } from './readPages';
import { fittedPages, totalOf } from './readPages';

/** A list that is read from its start as far as that pays, and kept, for an API that cannot be asked for many keys. */
export class ListScan {
  /** Every row has been read, and whole. */
  isWhole = false;
  readonly #source: CollectionReader;
  readonly #view: View;
  #first: Promise<Page> | undefined;
  #pages: AsyncGenerator<Page> | undefined;
  #rows: Row[] = [];
  #index: { fields: string; size: number; rows: Map<string, Row[]> } | undefined;
  #total: number | null = null;
  #pageSize = 0;
  #hasEnded = false;

  constructor(source: CollectionReader, view: View) {
    this.#source = source;
    this.#view = view;
  }

  async samples(): Promise<Row[]> {
    const { execute, model, collection } = this.#source;
    this.#first ??= loadPage(execute, model, collection, { ...this.#view, pageSize: PROBE_ROWS });
    return (await this.#first).rows;
  }

  /** Reads the first page, and on to the end unless that seems more than `maxPages` away. */
  async readOn(maxPages: number): Promise<void> {
    this.#pages ??= fittedPages(this.#source, this.#view, this.#first);
    while (!this.#hasEnded) {
      const seen = this.#rows.length;
      // With no total, as many pages are taken to lie ahead as behind.
      if (seen > 0 && ((this.#total ?? 2 * seen) - seen) / this.#pageSize > maxPages) return;
      const { value: page, done } = await this.#pages.next();
      // A part of a value must not be compared as if it were all of it.
      if (done || page.failedColumns.some(({ isPartial }) => isPartial)) this.#hasEnded = true;
      else this.#add(page);
    }
  }

  /** Those read so far that have the values of one of `sought`. */
  rowsWith(fields: string[], sought: Row[]): Row[] {
    const textOf = (row: Row): string => valuesText(row, fields);
    if (this.#index?.fields !== fields.join() || this.#index.size !== this.#rows.length)
      this.#index = {
        fields: fields.join(),
        size: this.#rows.length,
        rows: indexed(this.#rows, (row) => [textOf(row)]),
      };
    const { rows } = this.#index;
    return [...new Set(sought.map(textOf))].flatMap((text) => rows.get(text) ?? []);
  }

  #add(page: Page): void {
    if (this.#rows.length === 0) [this.#total, this.#pageSize] = [totalOf(page), page.rows.length];
    for (const row of page.rows) this.#rows.push(row);
    const isSound = !page.stalled && !page.absent && page.withheld === 0;
    this.#hasEnded = !isSound || !page.next;
    this.isWhole = isSound && !page.next && (this.#total ?? this.#rows.length) === this.#rows.length;
  }
}
