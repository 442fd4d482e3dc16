import { findRelation } from '@/lib/model/lookup';
import { findColumn, isRelatedColumn } from '@/lib/model/relatedColumns';
import type { Address, Variant } from '@/lib/operations/address';
import { addressText, isInVariant, variantText } from '@/lib/operations/address';
import { batchedReader, MAX_KEYS_AT_ONCE } from '@/lib/operations/batch/batchedReader';
import { ReadSize } from '@/lib/operations/batch/ReadSize';
import { readByValues, valueText } from '@/lib/operations/batch/readByValues';
import type { Reader } from '@/lib/operations/execute';
import { ReadFailure } from '@/lib/operations/execute';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import { loadRecord } from '@/lib/operations/loadRecord';
import { keyOf, type Row } from '@/lib/operations/rows';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { indexed } from '@/lib/values/indexed';
import { inGroups } from '@/lib/values/inParallel';
import type { Json } from '@/lib/values/json';
import { own } from '@/lib/values/json';
import { ListScan } from './ListScan';
import type { Progress } from './readAll';

/** A page is taken to cost a server as much as this many single records. */
const PAGE_COST = 25;

/** By `addressText`: each record that exists, or why there is no telling. */
export type Found = Map<string, Row | string>;

/** Looks for many records: by a filter where the list has one, else by reading it through or by asking for each. */
export class RecordFinder {
  readonly #context: CollectionContext;
  readonly #reader: Reader;
  readonly #fields: string[];
  readonly #columns: string[];
  readonly #size = new ReadSize(MAX_KEYS_AT_ONCE);
  readonly #scans = new Map<string, ListScan>();
  /** The fields, joined, by which the list has proved unable to filter. */
  readonly #unfiltered = new Set<string>();

  /** `fields` are the ones to compare, and those that an update would have to send back. */
  constructor(context: CollectionContext, fields: string[]) {
    const { model, collection } = context;
    this.#context = context;
    this.#reader = batchedReader(context);
    this.#fields = fields;
    this.#columns = fields.filter((name) => {
      const column = findColumn(model, collection, name);
      return column !== undefined && !column.recordOnly;
    });
  }

  /** Some rows, which show the form in which the server gives each value. */
  samples(): Promise<Row[]> {
    return this.#scanOf(this.#context.variant).samples();
  }

  async find(addresses: Address[], onProgress?: (progress: Progress) => void): Promise<Found> {
    const { collection } = this.#context;
    const missing = new Map(addresses.map((address) => [addressText(address), address]));
    const total = missing.size;
    const found: Found = new Map();
    const report = (): void => onProgress?.({ done: total - missing.size, total });

    const isListed = this.#columns.length === this.#fields.length || collection.getters.length === 0;
    for (const group of isListed
      ? indexed([...missing.values()], ({ variant }) => [variantText(variant)]).values()
      : []) {
      const [{ variant }] = group as [Address];
      const { rows, isWhole } = await this.#listed(
        group.map(({ key }) => key),
        variant,
        collection.getters.length > 0,
      );
      for (const row of rows) {
        const text = addressText({ collection: collection.id, key: keyOf(collection, row) ?? {}, variant });
        if (found.has(text)) found.set(text, 'More than one record has this key.');
        else if (missing.delete(text)) found.set(text, row);
      }
      if (isWhole) for (const address of group) missing.delete(addressText(address));
      report();
    }

    await inGroups([...missing], async ([text, address]) => {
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

  /** The rows that have one of these values, by the value's text. Throws if some may have been missed. */
  async findBy(
    field: string,
    values: Json[],
    variant = this.#context.variant,
  ): Promise<Map<string | null, Row[]>> {
    const { rows, isWhole } = await this.#listed(
      values.map((value) => ({ [field]: value })),
      variant,
      false,
    );
    if (!isWhole || rows.some((row) => !Object.hasOwn(row, field)))
      throw new ReadFailure(
        `${this.#context.collection.name} could not all be read, so none can be found by its ${field}.`,
      );
    return indexed(rows, (row) => [valueText(own(row, field))]);
  }

  /** The listed rows with the sought values, and whether there are surely no more. With `mayStop`, a long list is left. */
  async #listed(
    sought: Row[],
    variant: Variant,
    mayStop: boolean,
  ): Promise<{ rows: Row[]; isWhole: boolean }> {
    const { collection } = this.#context;
    const fields = Object.keys(sought[0] ?? {});
    const scan = this.#scanOf(variant);
    const isInOwn = (row: Row): boolean => isInVariant(collection, row, variant);
    if (sought.length === 0) return { rows: [], isWhole: true };

    if (!scan.isWhole && !this.#unfiltered.has(fields.join())) {
      const request = { collection, variant, columns: this.#columns, sought, size: this.#size };
      const read = await readByValues(this.#context, request);
      if (read) return { rows: read.rows.filter(isInOwn), isWhole: true };
      this.#unfiltered.add(fields.join());
    }
    await scan.readOn(mayStop ? sought.length / PAGE_COST : Number.POSITIVE_INFINITY);
    return { rows: scan.rowsWith(fields, sought).filter(isInOwn), isWhole: scan.isWhole };
  }

  async #load(address: Address): Promise<Row | null> {
    const { collection } = this.#context;
    const needsLinks = this.#fields.some((name) => findRelation(collection, name));
    const record = await (needsLinks ? loadForWrite : loadRecord)(this.#reader, address);
    const fields = this.#fields.filter((name) => isRelatedColumn(collection, name));
    if (!record?.row || fields.length === 0) return record?.row ?? null;
    const { row: related } = await loadRecord(this.#reader, address, { fields, known: record.row });
    return { ...related, ...record.row };
  }

  #scanOf(variant: Variant): ListScan {
    const text = variantText(variant);
    if (!this.#scans.has(text))
      this.#scans.set(text, new ListScan(this.#context, { columns: this.#columns, arguments: variant }));
    return this.#scans.get(text) as ListScan;
  }
}
