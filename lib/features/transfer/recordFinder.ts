import { findRelation } from '@/lib/model/lookup';
import { findColumn, isRelatedColumn } from '@/lib/model/relatedColumns';
import type { Address, Variant } from '@/lib/operations/address';
import { addressText, isInVariant, variantText } from '@/lib/operations/address';
import { ReadFailure } from '@/lib/operations/execute';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import { loadPage, type Page } from '@/lib/operations/loadPage';
import { loadRecord } from '@/lib/operations/loadRecord';
import { keyOf, type Row } from '@/lib/operations/rows';
import { inParallel } from '@/lib/session/jobs/inParallel';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { indexed } from '@/lib/values/indexed';
import { PAGE_SIZE, type Progress, totalOf } from './readAll';

/** A page is taken to cost a server as much as this many single records. */
const PAGE_COST = 5;

/** By `addressText`: each record that exists, or why there is no telling. */
export type Found = Map<string, Row | string>;

/** Looks for a file's records, by reading the list through or by asking for each, whichever is less work. */
export class RecordFinder {
  readonly #context: CollectionContext;
  readonly #fields: string[];
  #first: Promise<Page> | undefined;

  /** `fields` are the ones to compare, and those that an update would have to send back. */
  constructor(context: CollectionContext, fields: string[]) {
    this.#context = context;
    this.#fields = fields;
  }

  /** Some rows, which show the form in which the server gives each value. */
  async samples(): Promise<Row[]> {
    return (await this.#firstPage()).rows;
  }

  async find(addresses: Address[], onProgress?: (progress: Progress) => void): Promise<Found> {
    const { collection } = this.#context;
    const missing = new Map(addresses.map((address) => [addressText(address), address]));
    const total = missing.size;
    const found: Found = new Map();
    const report = (): void => onProgress?.({ done: total - missing.size, total });

    const isListed = (name: string): boolean => this.#isListable(name) || collection.getters.length === 0;
    const byVariant = indexed([...missing.values()], ({ variant }) => [variantText(variant)]);
    for (const [{ variant }] of this.#fields.every(isListed)
      ? (byVariant.values() as Iterable<[Address]>)
      : []) {
      if (!(await this.#scan(variant, missing, found, report))) continue;
      for (const address of byVariant.get(variantText(variant)) ?? []) missing.delete(addressText(address));
    }

    await inParallel([...missing], async ([text, address]) => {
      try {
        const row = await this.#load(address);
        if (row) found.set(text, row);
      } catch (error) {
        if (!(error instanceof ReadFailure)) throw error;
        found.set(text, `The record could not be looked up: ${error.message}`);
      }
      missing.delete(text);
      report();
    });
    return found;
  }

  async #load(address: Address): Promise<Row | null> {
    const { collection } = this.#context;
    const needsLinks = this.#fields.some((name) => findRelation(collection, name));
    const record = await (needsLinks ? loadForWrite : loadRecord)(this.#context, address);
    const fields = this.#fields.filter((name) => isRelatedColumn(collection, name));
    if (!record?.row || fields.length === 0) return record?.row ?? null;
    const { row: related } = await loadRecord(this.#context, address, { fields, known: record.row });
    return { ...related, ...record.row };
  }

  /** Moves one variant's records from `missing` to `found` while that pays. True if it has seen the whole list. */
  async #scan(
    variant: Variant,
    missing: Map<string, Address>,
    found: Found,
    report: () => void,
  ): Promise<boolean> {
    const { collection } = this.#context;
    const isOwn = variantText(variant) === variantText(this.#context.variant);
    let page = await (isOwn ? this.#firstPage() : this.#page(variant));
    const total = totalOf(page);
    const size = page.rows.length || 1;
    let seen = 0;

    for (;;) {
      // A part of a value must not be compared as if it were all of it.
      if (page.failedColumns.some(({ isPartial }) => isPartial)) return false;
      for (const row of page.rows.filter((listed) => isInVariant(collection, listed, variant))) {
        const key = keyOf(collection, row);
        const text = key ? addressText({ collection: collection.id, key, variant }) : '';
        if (found.has(text)) found.set(text, 'More than one record has this key.');
        else if (missing.delete(text)) found.set(text, row);
      }
      report();
      seen += page.rows.length;
      if (page.stalled || page.absent || page.withheld > 0) return false;
      if (!page.next) return total === null || seen === total;

      // With no total, as many pages are taken to lie ahead as behind.
      const pagesAhead = (total === null ? seen : total - seen) / size;
      const canAsk = collection.getters.length > 0;
      if (missing.size === 0 || (canAsk && pagesAhead * PAGE_COST > missing.size)) return false;
      page = await this.#page(variant, page);
    }
  }

  #firstPage(): Promise<Page> {
    this.#first ??= this.#page(this.#context.variant);
    return this.#first;
  }

  #page(variant: Variant, previous?: Page): Promise<Page> {
    const { execute, model, collection } = this.#context;
    const columns = this.#fields.filter((name) => this.#isListable(name));
    return loadPage(
      execute,
      model,
      collection,
      { columns, arguments: variant, pageSize: PAGE_SIZE },
      previous?.next,
    );
  }

  #isListable(name: string): boolean {
    const field = findColumn(this.#context.model, this.#context.collection, name);
    return field !== undefined && !field.recordOnly;
  }
}
