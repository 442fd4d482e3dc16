import type { Collection } from '@/lib/model/types';
import { keyText, type Row } from '@/lib/operations/rows';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { invalidInput } from '@/lib/values/failure';
import type { Sheet, SheetRow } from '../read/sheet';
import type { Progress } from '../readAll';
import { RecordFinder } from '../recordFinder';
import { ColumnReader } from './columnReader';
import type { ChosenConventions } from './conventions';
import { withDamagedKeys } from './damagedKeys';
import { fieldsToRead } from './fieldsToRead';
import type { RowVerdict } from './findings';
import { type DryRun, DryRunBuilder } from './findings';
import { canMatchBy, type ImportField } from './importFields';
import { inSlices } from './inSlices';
import type { Match } from './judgeRow';
import { judgeRow, type RowContext } from './judgeRow';
import { learnLabels } from './labels';
import { type Mapping, mappedColumns, mappingNotes } from './mapping';
import { identified, withoutRepeats, withRecords } from './matchRows';
import { parentsFirst } from './parentsFirst';
import { refuseUnknownReferences } from './unknownReferences';

/** The records of only so many rows are held at once. */
const ROWS_PER_CHUNK = 2000;

export interface ImportRequest {
  sheet: Sheet;
  mapping: Mapping;
  answers: ChosenConventions;
  /** The field by which rows find their records, if not the key. */
  match?: string;
  /** Every cell means what it says, even one that looks like a spreadsheet's doing. */
  isLiteral?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Works out what importing a sheet would write. It only reads. */
export async function dryRun(context: CollectionContext, request: ImportRequest): Promise<DryRun> {
  const { model, collection, variant } = context;
  const { sheet, mapping, answers, match, isLiteral = false, signal, onProgress } = request;
  const columns = mappedColumns(collection, sheet, mapping);
  const targets = columns.map(({ target }) => target);
  const matchedBy = matchFieldsOf(collection, targets, match);
  const finder = new RecordFinder(context, fieldsToRead(collection, targets));
  const samples = await finder.samples();
  const readers = columns.map(({ index, target }) => {
    const isKey = matchedBy.includes(target.name);
    return new ColumnReader({ sheet, index, target, isKey, isLiteral, types: model.types, answers, samples });
  });
  const findings = new DryRunBuilder();
  const rowContext: RowContext = { model, collection, sheet, readers, variant, findings, matchedBy };

  let rows: Match[] = [];
  await inSlices(sheet.rows, signal, (row) => rows.push(...identified(rowContext, row)));
  rows = withoutRepeats(rowContext, rows);
  if (!sheet.isJson && !isLiteral) rows = await withDamagedKeys(context, rowContext, rows, samples);
  let keys: Set<string> | undefined;
  const isInFile = (key: Row): boolean => {
    keys ??= new Set(rows.flatMap(({ identity }) => (identity && !match ? keyText(identity) : [])));
    return keys.has(keyText(key));
  };

  // A column that only its records can settle needs them all before any row is judged.
  const chunkSize = readers.some(({ isInDoubt }) => isInDoubt) ? rows.length : ROWS_PER_CHUNK;
  const lookUp = (start: number): Promise<Match[]> =>
    withRecords(rowContext, finder, rows.slice(start, start + chunkSize));
  for (let done = 0, next = lookUp(0); done < rows.length; done += chunkSize) {
    onProgress?.({ done, total: rows.length });
    const matches = await next;
    // The server reads the next chunk while this one is judged. If that fails, it is thrown in its turn.
    next = lookUp(done + chunkSize);
    next.catch(() => undefined);
    const pairs = matches.flatMap(({ row, record }): [SheetRow, Row][] => (record ? [[row, record]] : []));
    for (const reader of readers) {
      reader.learnFrom(pairs);
      await learnLabels(context, reader, matches);
    }
    const verdicts = new Map<SheetRow, RowVerdict>();
    await inSlices(matches, signal, (one) => verdicts.set(one.row, judgeRow(rowContext, one)));
    await refuseUnknownReferences(context, readers, verdicts, isInFile);
    for (const [row, verdict] of verdicts) findings.add(row, verdict);
  }

  const run = findings.conclude([...sheet.notes, ...mappingNotes(collection, sheet, mapping, match)]);
  return { ...run, tasks: parentsFirst(collection, run.tasks) };
}

function matchFieldsOf(collection: Collection, targets: ImportField[], match: string | undefined): string[] {
  if (match === undefined || match === collection.key.join()) return collection.key;
  const target = targets.find(({ name }) => name === match);
  if (!target) throw invalidInput(`No column holds ${match}, so rows cannot be matched by it.`);
  if (!canMatchBy(target))
    throw invalidInput(`Rows cannot be matched by ${match}. Choose a plain field that the list gives.`);
  return [match];
}
