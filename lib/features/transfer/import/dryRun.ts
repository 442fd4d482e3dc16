import { findField } from '@/lib/model/lookup';
import type { Collection } from '@/lib/model/types';
import type { Address, Variant } from '@/lib/operations/address';
import { addressText, chosenParts, defaultAddress, variantText } from '@/lib/operations/address';
import { isRelationList } from '@/lib/operations/form';
import { keyOf, keyText, type Row } from '@/lib/operations/rows';
import { isResent } from '@/lib/operations/safeguards';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { isEmpty } from '@/lib/values/json';
import type { Sheet, SheetRow } from '../read/sheet';
import type { Progress } from '../readAll';
import { RecordFinder } from '../recordFinder';
import { ColumnReader } from './columnReader';
import type { ChosenConventions } from './conventions';
import type { RowVerdict } from './findings';
import { type DryRun, DryRunBuilder, type Reason } from './findings';
import type { ImportField } from './importFields';
import type { Match } from './judgeRow';
import { judgeRow, type RowContext } from './judgeRow';
import { type Mapping, mappedColumns, mappingNotes } from './mapping';
import { refuseUnknownReferences } from './unknownReferences';

/** The work is cut into slices this long, so that a page stays alive and can cancel. */
const SLICE_MS = 30;

export interface ImportRequest {
  sheet: Sheet;
  mapping: Mapping;
  answers: ChosenConventions;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Works out what importing a sheet would write. It only reads. */
export async function dryRun(context: CollectionContext, request: ImportRequest): Promise<DryRun> {
  const { model, collection } = context;
  const { sheet, mapping, answers, signal, onProgress } = request;
  const columns = mappedColumns(collection, sheet, mapping);
  const finder = new RecordFinder(
    context,
    fieldsToRead(
      collection,
      columns.map(({ target }) => target),
    ),
  );
  const samples = await finder.samples();
  const readers = columns.map(({ index, target }) => {
    const isKey = collection.key.includes(target.name);
    return new ColumnReader({ sheet, index, target, isKey, types: model.types, answers, samples });
  });

  const bench: RowContext = {
    model,
    collection,
    sheet,
    readers,
    variant: context.variant,
    findings: new DryRunBuilder(),
  };
  const all: Match[] = [];
  await inSlices(sheet.rows, signal, (row) => all.push(...keyed(bench, row)));
  const rows = withoutRepeats(bench, all);
  const matches = await findRecords(bench, finder, rows, onProgress);

  const pairs = matches.flatMap(({ row, record }): [SheetRow, Row][] => (record ? [[row, record]] : []));
  for (const reader of readers) reader.learnFrom(pairs);
  const verdicts = new Map<SheetRow, RowVerdict>();
  await inSlices(matches, signal, (match) => verdicts.set(match.row, judgeRow(bench, match)));
  await refuseUnknownReferences(context, readers, verdicts);
  for (const [row, verdict] of verdicts) bench.findings.add(row, verdict);

  return bench.findings.conclude([...sheet.notes, ...mappingNotes(collection, sheet, mapping)]);
}

/** The rows with their records. One whose record cannot be told is refused. */
async function findRecords(
  { collection, variant, findings }: RowContext,
  finder: RecordFinder,
  rows: Match[],
  onProgress: ImportRequest['onProgress'],
): Promise<Match[]> {
  const addressed = rows.map((match) => ({
    match,
    address: match.key && {
      collection: collection.id,
      key: match.key,
      variant: { ...variant, ...match.variant },
    },
  }));
  const found = await finder.find(
    addressed.flatMap(({ address }) => address ?? []),
    onProgress,
  );

  // A row for a language that its record lacks adds that language, and makes no second record.
  const defaultOf = (address: Address | null): Address | undefined =>
    address && !found.has(addressText(address)) && chosenParts(collection, address.variant).length > 0
      ? defaultAddress(collection, address)
      : undefined;
  const others = await finder.find(addressed.flatMap(({ address }) => defaultOf(address) ?? []));

  return addressed.flatMap(({ match, address }) => {
    const fallback = defaultOf(address);
    const record = address ? found.get(addressText(address)) : undefined;
    const other = fallback && others.get(addressText(fallback));
    const trouble = [record, other].find((one) => typeof one === 'string');
    if (trouble === undefined)
      return { ...match, record: record as Row | undefined, addsVariant: other !== undefined };
    findings.add(match.row, [{ message: trouble }]);
    return [];
  });
}

function fieldsToRead(collection: Collection, targets: ImportField[]): string[] {
  const { update, firstNameField, labelField } = collection;
  const resent = (update?.fields ?? [])
    .filter((input) => update && (isResent(update, input) || targets.some(({ name }) => name === input.name)))
    .map((input) => ({ ...input, name: input.twin?.from ?? input.name }))
    .filter((input) => findField(collection, input.name) || isRelationList(input));
  const compared = targets.flatMap(({ field }) => (field ? [field.name, field.foreignKeyOf] : []));
  return [...new Set([firstNameField, labelField, ...compared, ...resent.map(({ name }) => name)])].filter(
    (name) => name !== undefined,
  );
}

/** The row with its key and its variant, or nothing once it has been refused. */
function keyed({ collection, readers, findings }: RowContext, row: SheetRow): Match[] {
  const reasons: Reason[] = row.problem ? [{ message: row.problem }] : [];
  const parts: Row = {};
  const variant: Variant = {};
  for (const reader of row.problem ? [] : readers) {
    const { name, variant: part } = reader.target;
    const read = part || collection.key.includes(name) ? reader.read(row) : undefined;
    if (!read) continue;
    if (!('value' in read)) reasons.push(findings.reasonFor(reader, row, read));
    else if (!part) parts[name] = read.value;
    else if (!isEmpty(read.value)) variant[part] = read.value;
  }
  if (reasons.length === 0) return [{ row, key: keyOf(collection, parts), variant }];
  findings.add(row, reasons);
  return [];
}

/** Which of two rows with one key is meant cannot be known, so neither is taken. */
function withoutRepeats({ findings }: RowContext, rows: Match[]): Match[] {
  const numbers = new Map<string, number[]>();
  const sharers = rows.map(({ row, key, variant }) => {
    const id = key && keyText(key) + variantText(variant).toLowerCase();
    const sharing = (id ? numbers.get(id) : undefined) ?? [];
    if (id) numbers.set(id, sharing);
    sharing.push(row.number);
    return sharing;
  });
  return rows.filter(({ row }, index) => {
    const other = sharers[index]?.find((number) => number !== row.number);
    if (other !== undefined) findings.add(row, [{ message: `Row ${other} has the same key.` }]);
    return other === undefined;
  });
}

async function inSlices<T>(
  items: T[],
  signal: AbortSignal | undefined,
  work: (item: T) => unknown,
): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    work(item);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
