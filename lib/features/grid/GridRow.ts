import { settableFields } from '@/lib/features/transfer/bulk/bulkTasks';
import { findField } from '@/lib/model/lookup';
import type { Collection, Field, Model } from '@/lib/model/types';
import { type Address, addressOf, addressText } from '@/lib/operations/address';
import { isSameFieldValue } from '@/lib/operations/form';
import { labelOf } from '@/lib/operations/recordLabel';
import type { Row } from '@/lib/operations/rows';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { checkValue } from '@/lib/values/check';
import { type Json, own } from '@/lib/values/json';
import { isTextKind } from '@/lib/values/parseText';
import type { ValueType } from '@/lib/values/valueType';
import type { CellEdit } from './StagedEdits';
import type { StagedCell, StagedRow } from './stagedRow';

export type GridContext = Omit<CollectionContext, 'execute'>;

/** The fields whose cells can be edited. Secrets are not stored, and nested content needs its form. */
export function editableFields(model: Model, collection: Collection): Set<string> {
  const isFlat = (type: ValueType): boolean =>
    type.kind === 'list' ? isFlat(type.item) : !['object', 'secret'].includes(type.kind);
  // A staged row is stored with its whole address.
  if (!collection.variants.every(({ type }) => isFlat(type))) return new Set();
  return new Set(
    settableFields(model, collection)
      .filter(({ name, type, readable, twin }) => {
        const field = findField(collection, name);
        return (
          readable &&
          field &&
          !field.secret &&
          !field.selection &&
          isFlat(type) &&
          !(twin && type.kind === 'json')
        );
      })
      .map(({ name }) => name),
  );
}

/** A row as the grid shows it: what was read, under what is staged. */
export class GridRow {
  readonly read: Row;
  readonly #context: GridContext;
  readonly #address: Address | null;
  readonly #staged: StagedRow | undefined;
  #label: string | null | undefined;

  constructor(context: GridContext, read: Row, staged: ReadonlyMap<string, StagedRow>) {
    this.read = read;
    this.#context = context;
    this.#address = addressOf(context.collection, read, context.variant);
    this.#staged = this.#address ? staged.get(addressText(this.#address)) : undefined;
  }

  stagedIn({ name }: Field): StagedCell | undefined {
    return own(this.#staged?.cells, name);
  }

  valueIn(column: Field): Json | undefined {
    const cell = this.stagedIn(column);
    return cell ? cell.value : own(this.read, column.name);
  }

  /** A row with no key cannot be named, and a value that could not be read must not be overwritten unseen. */
  canEdit({ name }: Field): boolean {
    return this.#address !== null && own(this.read, name) !== undefined;
  }

  /** The edit that gives a cell this value, if it can be given one. Null clears it. */
  edit(column: Field, given: Json, problem?: string): CellEdit[] {
    const { name: field, type } = column;
    const { model, collection } = this.#context;
    const address = this.#address;
    const read = own(this.read, field);
    if (!address || read === undefined) return [];
    this.#label ??= labelOf(collection, this.read);
    const value = given === null && !type.nullable && isTextKind(type.kind) ? '' : given;
    const edit = { address, label: this.#label, field };
    if (!problem && isSameFieldValue(value, read)) return [{ ...edit, cell: undefined }];

    const earlier = this.stagedIn(column);
    const before = earlier && !earlier.jobId ? earlier.before : read;
    const fault = problem ?? checkValue(value, type, model.types)[0]?.message;
    return [{ ...edit, cell: { before, value, ...(fault && { problem: fault }) } }];
  }
}
