import { findField } from '@/lib/model/lookup';
import type { Address } from '@/lib/operations/address';
import { addressText, rowIdOf } from '@/lib/operations/address';
import { valueText } from '@/lib/operations/batch/readByValues';
import { type Key, keyOf, type Row } from '@/lib/operations/rows';
import type { CopyLink } from '@/lib/session/jobs/copyLinks';
import { indexed } from '@/lib/values/indexed';
import type { Json } from '@/lib/values/json';
import { isEmpty, own } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import { fieldsToRead } from '../import/fieldsToRead';
import { canMatchBy } from '../import/importFields';
import { RecordFinder } from '../recordFinder';
import { copiedValue, heldValue, isSameAsHeld } from './copiedValues';
import type { CopiedRecord } from './gatherRecords';
import { isStillTheCopy, originIdOf } from './origins';
import type { CollectionPair } from './pairCollections';
import type { FieldPair } from './pairFields';

const ADVICE = 'Name a field to match by.';

/** Finds the counterparts of one collection's records. A record that shares only a key with another is not that. */
export class Matcher {
  readonly finder: RecordFinder;
  /** How many links lead to a record that is another one by now, and how many new records have a namesake. */
  readonly doubts = { staleLinks: 0, namesakes: 0 };
  readonly #pair: CollectionPair;
  readonly #links: Map<string, CopyLink>;
  readonly #taken = new Set<string | Row>();
  #samples: Row[] = [];

  constructor(pair: CollectionPair, links: CopyLink[]) {
    this.#pair = pair;
    this.#links = new Map(links.map((link) => [link.id, link]));
    this.finder = new RecordFinder(
      pair.to,
      fieldsToRead(
        pair.to.collection,
        pair.fields.map(({ target }) => target),
      ),
    );
  }

  /** From the surest evidence to the weakest. */
  async match(records: CopiedRecord[]): Promise<void> {
    this.#samples = await this.finder.samples();
    const open = (): CopiedRecord[] =>
      records.filter(({ counterpart, problem }) => counterpart === undefined && !problem);
    if (this.#pair.match) await this.#byChosenField(open(), this.#pair.match);
    await this.#byLink(open());
    await this.#byOwnKey(open());
    if (!this.#pair.match) await this.#byValues(open());
    for (const record of open()) record.counterpart = null;
  }

  valueOf(record: CopiedRecord, field: FieldPair): ReturnType<typeof copiedValue> {
    const like = this.#samples.map((row) => own(row, field.target.name)).find((value) => value !== null);
    return copiedValue(record, field, like);
  }

  isTaken(row: Row): boolean {
    return this.#taken.has(rowIdOf(this.#pair.to.collection, row) ?? row);
  }

  async #byChosenField(records: CopiedRecord[], field: FieldPair): Promise<void> {
    const byValue = indexed(records, (record) => [valueText(this.#known(record, field))]);
    const found = await this.finder.findBy(
      field.target.name,
      records.flatMap((record) => this.#known(record, field) ?? []),
    );
    for (const [text, sharers] of byValue) {
      // One that has no such value can still be known by an earlier copy.
      if (text === null) continue;
      const [row, ...others] = found.get(text) ?? [];
      for (const record of sharers) {
        if (sharers.length > 1) record.problem = `${sharers.length} records here have this ${field.name}.`;
        else if (others.length > 0)
          record.problem = `${others.length + 1} records there have this ${field.target.name}.`;
        else if (row) this.#take(record, row);
      }
    }
  }

  async #byLink(records: CopiedRecord[]): Promise<void> {
    const linkOf = (record: CopiedRecord): CopyLink | undefined => this.#links.get(originIdOf(record) ?? '');
    for (const [record, row] of await this.#withRows(records, (one) => linkOf(one)?.key)) {
      if (!this.isTaken(row) && isStillTheCopy(this.#pair.to, row, linkOf(record)?.marks ?? {}))
        this.#take(record, row);
      else this.doubts.staleLinks++;
    }
  }

  /** Where the key is among the values: made of references, or one that the target does not make itself. */
  async #byOwnKey(records: CopiedRecord[]): Promise<void> {
    const { fields, to } = this.#pair;
    const parts = to.collection.key.map((name) => {
      const relation = findField(to.collection, name)?.foreignKeyOf;
      return [name, fields.find(({ target }) => target.name === (relation ?? name))] as const;
    });
    const keyFor = (record: CopiedRecord): Key | undefined => {
      const values = parts.map(([name, field]) => [name, field && bare(this.#known(record, field))]);
      return keyOf(to.collection, Object.fromEntries(values)) ?? undefined;
    };
    const belongsToParents = parts.some(([, field]) => field?.refers);
    for (const [record, row] of await this.#withRows(records, keyFor)) {
      const isSame =
        belongsToParents || this.#isAlike(record, row, record.isChosen ? fields : this.#captions());
      if (isSame) this.#take(record, row);
      else
        record.problem = `Another record there has its key. If that is the same one, match by ${to.collection.key.join(', ')}.`;
    }
  }

  /** A record that is the same in every value needs no copy. One that is only referred to is known by its name and code. */
  async #byValues(records: CopiedRecord[]): Promise<void> {
    const { fields, to } = this.#pair;
    const captions = this.#captions();
    const detail = captions.find(({ target }) => target.name === to.collection.detailField);
    const probe =
      fields.find(({ target }) => target.name === to.collection.labelField) ??
      fields.find(
        ({ refers, type }) => refers && type.kind === 'relation' && refers.to !== to.collection.id,
      ) ??
      fields.find(({ target }) => canMatchBy(target));
    if (!probe?.target.field || this.#samples.length === 0) return;
    const column =
      to.collection.fields.find(({ foreignKeyOf }) => foreignKeyOf === probe.target.name) ?? probe.target;
    const probeOf = (record: CopiedRecord): Json | undefined =>
      column === probe.target ? this.#known(record, probe) : bare(this.#known(record, probe));
    const found = await this.finder.findBy(
      column.name,
      records.flatMap((record) => probeOf(record) ?? []),
    );

    for (const record of records) {
      const free = (found.get(valueText(probeOf(record)) ?? '') ?? []).filter((row) => !this.isTaken(row));
      const [namesake, another] = free.filter((row) => this.#isAlike(record, row, captions));
      const isKnown = !record.isChosen && !another && detail && this.#known(record, detail) !== undefined;
      const row =
        free.find((other) => this.#isAlike(record, other, fields)) ?? (isKnown ? namesake : undefined);
      if (row) this.#take(record, row);
      else if (namesake && record.isChosen) this.doubts.namesakes++;
      else if (namesake) record.problem = `A record there has the same name and other values. ${ADVICE}`;
    }
  }

  /** The fields by which a person knows a record. */
  #captions(): FieldPair[] {
    const { firstNameField, labelField, detailField } = this.#pair.to.collection;
    return [firstNameField, labelField, detailField].flatMap(
      (name) => this.#pair.fields.find(({ target }) => target.name === name) ?? [],
    );
  }

  /** A reference that is not matched yet, as in a cycle, neither shows nor rules out anything. */
  #isAlike(record: CopiedRecord, row: Row, fields: FieldPair[]): boolean {
    const verdicts = fields.flatMap((field) => {
      const [copied, held] = [this.valueOf(record, field), heldValue(record, field, row)];
      const isOpen = record.refers.get(field.name)?.some(({ counterpart }) => counterpart === undefined);
      return held === undefined || isOpen || 'leftOut' in copied
        ? []
        : 'value' in copied && isSameAsHeld(record, field, copied.value, held);
    });
    return verdicts.length > 0 && verdicts.every(Boolean);
  }

  /** The records for which the target has a row of that key. */
  async #withRows(
    records: CopiedRecord[],
    keyFor: (record: CopiedRecord) => Key | undefined,
  ): Promise<[CopiedRecord, Row][]> {
    const { collection, variant } = this.#pair.to;
    const addressed = records.flatMap((record): [CopiedRecord, Address][] => {
      const key = keyFor(record);
      return key ? [[record, { collection: collection.id, key, variant }]] : [];
    });
    const found = await this.finder.find(addressed.map(([, address]) => address));
    return addressed.flatMap(([record, address]): [CopiedRecord, Row][] => {
      const row = found.get(addressText(address));
      if (typeof row === 'string') record.problem = row;
      return typeof row === 'object' ? [[record, row]] : [];
    });
  }

  /** A value that can be looked for: not empty, and no reference to a record that is yet to be made. */
  #known(record: CopiedRecord, field: FieldPair): Json | undefined {
    const copied = this.valueOf(record, field);
    const value = 'value' in copied ? copied.value : null;
    return isEmpty(isReference(value) ? value.key : value) ? undefined : value;
  }

  #take(record: CopiedRecord, row: Row): void {
    record.counterpart = row;
    this.#taken.add(rowIdOf(this.#pair.to.collection, row) ?? row);
  }
}

function bare(value: Json | undefined): Json | undefined {
  return isReference(value) ? Object.values(value.key)[0] : value;
}
