import { findField, findRelation } from '@/lib/model/lookup';
import { addressOfReference, addressText } from '@/lib/operations/address';
import { keyOf, keyText, type Row, referenceTo } from '@/lib/operations/rows';
import { indexed } from '@/lib/values/indexed';
import { own } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import { RecordFinder } from '../recordFinder';
import { readExtent } from '../rowScope';
import type { CollectionPair, CollectionPairs } from './pairCollections';
import type { FieldPair } from './pairFields';
import { relatedRows, wholly } from './relatedRows';
import type { CopyRequest } from './request';

/** One of the source's records, and what has been found out about it. */
export interface CopiedRecord {
  pair: CollectionPair;
  row: Row;
  /** It was asked for. Any other is only referred to, so its counterpart is used as it is. */
  isChosen: boolean;
  /** By field, the records that it refers to. */
  refers: Map<string, CopiedRecord[]>;
  /** Its record on the target. Null once it is known to have none. */
  counterpart?: Row | null;
  /** Why it cannot be copied. */
  problem?: string;
}

/** Reads the records that were asked for, those that they bring along, and all that any of them refers to. */
export async function gatherRecords(
  { scope, onProgress }: CopyRequest,
  pairs: CollectionPairs,
): Promise<CopiedRecord[]> {
  const [root] = [...pairs.values()] as [CollectionPair];
  const gathering = new Gathering(pairs);
  const unsorted = { ...scope, view: { ...scope.view, sort: [] } };
  const rows = await wholly(root.from.collection.name, (onGap) =>
    readExtent(root.from, unsorted, columnsOf(root), { onGap, onProgress }),
  );
  for (const row of rows) gathering.add(root, row, true);
  while (await gathering.goOn()) onProgress?.({ done: gathering.records.length, total: null });
  return gathering.records;
}

class Gathering {
  readonly records: CopiedRecord[] = [];
  readonly #pairs: CollectionPairs;
  readonly #byKey = new Map<string, CopiedRecord>();
  readonly #finders = new Map<CollectionPair, RecordFinder>();
  /** Those whose relations are yet to be looked at. */
  #open = new Set<CopiedRecord>();

  constructor(pairs: CollectionPairs) {
    this.#pairs = pairs;
  }

  add(pair: CollectionPair, row: Row, isChosen: boolean): CopiedRecord {
    const key = keyOf(pair.from.collection, row);
    const known = key ? this.#byKey.get(idOf(pair, key)) : undefined;
    const record = known ?? { pair, row, isChosen, refers: new Map() };
    if (!known) this.records.push(record);
    if (!known && key) this.#byKey.set(idOf(pair, key), record);
    if (!known || (isChosen && !known.isChosen)) this.#open.add(record);
    record.isChosen ||= isChosen;
    return record;
  }

  /** Takes one step further from the records that were last added. False if there are none. */
  async goOn(): Promise<boolean> {
    const open = indexed([...this.#open], ({ pair }) => [pair]);
    this.#open = new Set();
    for (const [pair, records] of open) {
      await this.#follow(
        pair,
        records.filter(({ isChosen }) => isChosen),
      );
      for (const field of pair.fields) await this.#resolve(pair, field, records);
    }
    return open.size > 0;
  }

  async #follow(pair: CollectionPair, parents: CopiedRecord[]): Promise<void> {
    for (const relation of pair.followed.flatMap((name) => findRelation(pair.from.collection, name) ?? [])) {
      const far = this.#pairs.get(relation.collection) as CollectionPair;
      const lists = await relatedRows(
        pair.from,
        parents.map(({ row }) => row),
        relation.name,
        far.from,
        columnsOf(far),
      );
      for (const [index, rows] of lists.entries()) {
        for (const row of rows) this.add(far, row, true);
        const { row: parent } = parents[index] as CopiedRecord;
        if (!relation.inverse)
          parent[relation.name] = rows.map((row) => referenceTo(far.from.collection, row));
      }
    }
  }

  async #resolve(pair: CollectionPair, field: FieldPair, records: CopiedRecord[]): Promise<void> {
    const far = field.refers && this.#pairs.get(field.refers.from);
    if (!far) return;
    const addressOf = (reference: Reference): ReturnType<typeof addressOfReference> =>
      addressOfReference(far.from.collection, reference, far.from.variant);
    const unknown = records
      .flatMap((record) => referencesIn(record, field))
      .filter(({ key }) => !this.#byKey.has(idOf(far, key)));
    if (!this.#finders.has(far)) this.#finders.set(far, new RecordFinder(far.from, columnsOf(far)));
    const found = await this.#finders.get(far)?.find(unknown.map(addressOf));

    for (const record of records) {
      const referred = referencesIn(record, field).flatMap((reference) => {
        const row =
          this.#byKey.get(idOf(far, reference.key))?.row ?? found?.get(addressText(addressOf(reference)));
        if (typeof row === 'object')
          return this.add(far, row, record.isChosen && pair.followed.includes(field.name));
        record.problem ??= `The record in its ${field.name} could not be read. ${row ?? ''}`.trim();
        return [];
      });
      record.refers.set(field.name, referred);
    }
  }
}

/** A relation reads as null when its record is out of sight, where its foreign key still tells. */
function referencesIn({ pair, row }: CopiedRecord, { name }: FieldPair): Reference[] {
  const { collection } = pair.from;
  const foreignKey =
    own(row, collection.fields.find(({ foreignKeyOf }) => foreignKeyOf === name)?.name ?? '') ?? null;
  const [part, another] = findField(collection, name)?.reference?.key ?? [];
  const references = [own(row, name)].flat().filter(isReference);
  const isHidden = references.length === 0 && foreignKey !== null && part && !another;
  return isHidden ? [{ key: { [part.name]: foreignKey }, label: null }] : references;
}

function columnsOf({ from: { collection }, fields }: CollectionPair): string[] {
  const names = fields.filter(({ replaceWith }) => replaceWith === undefined).map(({ name }) => name);
  return collection.fields
    .filter(({ name, foreignKeyOf = '' }) => names.includes(name) || names.includes(foreignKeyOf))
    .map(({ name }) => name);
}

function idOf({ from }: CollectionPair, key: Row): string {
  return `${from.collection.id}/${keyText(key)}`;
}
