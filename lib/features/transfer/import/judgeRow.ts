import type { Collection, Model, Write } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import { fieldsOfWrite, formValues, isNamedByKey } from '@/lib/operations/form';
import { asInput, withoutForeignIds } from '@/lib/operations/inputValues';
import { planCreate, planNewVariant, planUpdate } from '@/lib/operations/planWrite';
import { labelOf } from '@/lib/operations/recordLabel';
import type { Row } from '@/lib/operations/rows';
import { keyOf, plainTextOf, variantIn } from '@/lib/operations/rows';
import { checkValue } from '@/lib/values/check';
import type { Json } from '@/lib/values/json';
import { NOTHING, only, own, setMember } from '@/lib/values/json';
import { memoised } from '@/lib/values/memo';
import { isTextKind } from '@/lib/values/parseText';
import type { Sheet, SheetRow } from '../read/sheet';
import type { ColumnReader } from './columnReader';
import type { DryRunBuilder, Reason, RowVerdict } from './findings';
import { type ImportField, importFieldsOf, inputFor } from './importFields';

export interface RowContext {
  model: Model;
  collection: Collection;
  sheet: Sheet;
  readers: ColumnReader[];
  findings: DryRunBuilder;
  /** The fields by which a row names its record: the key, or the one that the user chose. */
  matchedBy: string[];
  /** Of every row, unless a column says otherwise. */
  variant: Variant;
}

/** A row of the file, and the record that it names. */
export interface Match {
  row: SheetRow;
  /** Its values in the fields that it is matched by. */
  identity: Row | null;
  /** As far as the row itself gives it. */
  variant: Variant;
  record?: Row;
  /** The record exists, but only in other variants. */
  addsVariant?: boolean;
  /** The stored value of which the row's own may be a spreadsheet's version. The record is then only a guess. */
  damageOf?: string;
}

/** Whatever refers to the row by its key would find another record, and so would the same row next time. */
const OWN_KEYS =
  'No record has this key, and the API makes its own, so a new record would get another. Match rows by another field, or leave the key out.';

/** What a row would do: create a record or update `record`, nothing, or be refused for these reasons. */
export function judgeRow(rowContext: RowContext, match: Match): RowVerdict {
  const { model, collection, readers, matchedBy } = rowContext;
  const { row, identity, record, addsVariant, damageOf } = match;
  const { after, reasons } = valuesIn(rowContext, match);
  if (reasons.length > 0) return reasons;
  if (record && Object.keys(after).length === 0) return 'unchanged';

  const keyColumn = readers.find(({ target }) => matchedBy.includes(target.name))?.header;
  if (damageOf) {
    const message = `It may be what a spreadsheet made of ${damageOf}, whose ${Object.keys(after).join(', ')} the row would change. Put that back, or say that cells are to be taken literally.`;
    return [{ column: keyColumn, message }];
  }
  const isByKey = matchedBy === collection.key;
  const key = record ? keyOf(collection, record) : isByKey ? identity : keyOf(collection, after);
  if (key && !record && !addsVariant && !takesKey(collection))
    return [{ column: keyColumn, message: OWN_KEYS }];

  const address = {
    collection: collection.id,
    key: key ?? {},
    variant: { ...rowContext.variant, ...match.variant },
  };
  // That a filter matches one record, and what an input needs of a related one, is found when the write is sent.
  const planned = only(after, (name) => !isLookedUp(rowContext, name));
  const plan = record
    ? planUpdate(model, { address, row: record }, planned, { matches: 1 })
    : addsVariant
      ? planNewVariant(model, address, planned, { matches: 1 })
      : planCreate(collection, address.variant, planned);
  const isLeftToLookUp =
    !plan.ok && plan.reason === 'unchanged' && Object.keys(after).length > Object.keys(planned).length;
  if (!plan.ok && !isLeftToLookUp) {
    const column = readers.find(({ target }) => plan.fields.includes(target.name))?.header;
    const lead =
      identity && !record
        ? `No record has this ${isByKey ? 'key' : matchedBy}, so it would be created. `
        : '';
    return plan.reason === 'unchanged' ? 'unchanged' : [{ column, message: lead + plan.message }];
  }
  const cells = cellsByField(rowContext, row);
  return {
    number: row.number,
    kind: record ? 'update' : 'create',
    key,
    variant:
      collection.variants.length === 0
        ? NOTHING
        : { ...(record && variantIn(collection, record)), ...match.variant },
    ...(addsVariant && { addsVariant }),
    label: labelOf(collection, { ...after, ...record }),
    before: record
      ? only({ ...record, ...formValues(model, collection, 'update', record) }, (name) =>
          Object.hasOwn(after, name),
        )
      : NOTHING,
    after,
    cells: isAsWritten(cells, after) ? undefined : cells,
  };
}

const takesKey = memoised((collection: Collection) => {
  const inputs = fieldsOfWrite(collection, 'create');
  const targets = importFieldsOf(collection).filter(({ name }) => collection.key.includes(name));
  return targets.every((target) => inputFor(collection, inputs, target));
});

/** True for a relation whose input names the other record by something else than its key. */
function isLookedUp({ model, collection }: RowContext, name: string): boolean {
  return [collection.update, collection.create].some((write) =>
    write?.fields.some((field) => field.name === name && !isNamedByKey(model, field)),
  );
}

function valuesIn(
  rowContext: RowContext,
  { row, record, addsVariant }: Match,
): { after: Row; reasons: Reason[] } {
  const { model, collection, readers, findings, matchedBy } = rowContext;
  const mode = record || addsVariant ? 'update' : 'create';
  const write = collection[mode];
  const inputs = fieldsOfWrite(collection, mode);
  const current = record && formValues(model, collection, 'update', record);
  const after: Row = {};
  const reasons: Reason[] = [];

  for (const reader of readers) {
    const { target, header: column } = reader;
    const { input, keyField } = inputFor(collection, inputs, target) ?? {};
    // Where rows are matched by another field, their keys may be another database's.
    const isKey = collection.key.includes(target.name);
    const isKeyUnused = mode === 'update' || (matchedBy !== collection.key && !input?.alwaysSent);
    const namesRecord = target.variant !== undefined || (isKey && isKeyUnused);
    const change = namesRecord ? undefined : reader.read(row, record);
    if (!change) continue;
    if ('damageOf' in change) {
      if (input) findings.noteDamage(reader, row, change.damageOf);
      continue;
    }
    if (!write)
      return {
        after,
        reasons: [{ message: `The API has no way to ${mode} a record.` }],
      };
    if (!input) {
      if (!isKey && (record || reader.cellOf(row) !== null))
        findings.passOver(column, record ? 'update' : 'create');
    } else if (!('value' in change)) {
      reasons.push(findings.reasonFor(reader, row, change));
    } else {
      const given = change.value ?? blankFor(rowContext, write, input.name, target, record);
      if (given === undefined) continue;
      // A file holds nested values as they are read, which is not always as they are written.
      const value = input.twin
        ? (withoutForeignIds(
            asInput(given, input, model.types) ?? given,
            input.twin,
            own(current, input.name),
          ) as Json)
        : given;
      const isFile = input.type.kind === 'file' && typeof value === 'string';
      const [problem] = isFile ? [] : checkValue(value, input.twin ? input.type : target.type, model.types);
      if (problem)
        reasons.push({
          column,
          message: value === null ? 'It has no value, and needs one.' : problem.message,
        });
      after[input.name] = keyField && value !== null ? { key: { [keyField]: value }, label: null } : value;
    }
  }
  return { after, reasons };
}

/** Where null is not allowed, a new record is left to its default, and text that is cleared becomes empty. */
function blankFor(
  { sheet }: RowContext,
  write: Write,
  name: string,
  { type }: ImportField,
  record?: Row,
): Json | undefined {
  if (type.nullable) return null;
  const isRequired = write.fields.some((input) => input.name === name && input.alwaysSent);
  if (!record && !isRequired) return undefined;
  return record && isTextKind(type.kind) && !sheet.isJson ? '' : null;
}

function cellsByField({ readers }: RowContext, row: SheetRow): Row {
  const cells: Row = {};
  for (const reader of readers) {
    const cell = reader.cellOf(row);
    if (cell !== undefined) setMember(cells, reader.target.name, cell);
  }
  return cells;
}

/** True if the values give the cells back, which then need not be kept too. */
function isAsWritten(cells: Row, values: Row): boolean {
  const names = Object.keys(cells);
  const isSame = (name: string): boolean =>
    Object.hasOwn(values, name) && plainTextOf(values[name]) === plainTextOf(cells[name]);
  return names.length === Object.keys(values).length && names.every(isSame);
}
