import { dataUrlIn } from '@/lib/operations/inputValues';
import type { Row } from '@/lib/operations/rows';
import { plainTextOf } from '@/lib/operations/rows';
import { hasSameMeaning } from '@/lib/operations/sameMeaning';
import { isSameValue, type Json, own } from '@/lib/values/json';
import { withLineFeeds } from '@/lib/values/lineEndings';
import { isBeyondCalendar } from '@/lib/values/moment';
import { isNotFinite } from '@/lib/values/numbers';
import { isTextKind } from '@/lib/values/parseText';
import { isReference } from '@/lib/values/reference';
import { textOf } from '@/lib/values/textOf';
import type { NamedTypes } from '@/lib/values/valueType';
import { plainValue } from '../export/columns';
import { guarded } from '../formulaGuard';
import type { Sheet, SheetCell, SheetRow } from '../read/sheet';
import {
  type ChosenConventions,
  type Convention,
  conventionShownBy,
  type Interpretation,
  readingsOf,
  topicOf,
} from './conventions';
import type { ImportField } from './importFields';
import { type CellValue, readCell } from './readCell';
import { roundedKeysAmong, roundedMessage } from './rounding';
import { isDamaged } from './spreadsheetDamage';
import { inZone, lacksZone } from './zones';

export interface ColumnSetting {
  sheet: Sheet;
  index: number;
  target: ImportField;
  isKey: boolean;
  types: NamedTypes;
  answers: ChosenConventions;
  /** Every cell means what it says, even one that looks like a spreadsheet's doing. */
  isLiteral: boolean;
  samples: Row[];
}

/** Why a cell has no value yet. */
export type CellTrouble = { problem: string } | { readings: Interpretation[] } | { lacksZone: true };

/** Undefined where the cell asks for no change. */
export type CellChange = { value: Json } | CellTrouble | { damageOf: string } | undefined;

/** Reads one column's cells in the light of the whole column, and of what the server holds. */
export class ColumnReader {
  readonly header: string;
  readonly target: ImportField;
  /** In a column that refers to records, what each cell that is a label stands for. */
  readonly labels = new Map<string, CellValue>();
  readonly #setting: ColumnSetting;
  readonly #like: Json | undefined;
  readonly #roundedKeys: Set<SheetCell>;
  #convention: Convention | undefined;
  #isInDoubt = false;

  constructor(setting: ColumnSetting) {
    const { sheet, index, target, isKey, isLiteral, answers, samples } = setting;
    this.#setting = setting;
    this.header = sheet.headers[index] ?? '';
    this.target = target;
    this.#like = samples.map((row) => own(row, target.name)).find(showsForm);

    const cells = sheet.rows.map((row) => this.cellOf(row));
    const namesRecords = isKey || target.type.kind === 'relation' || target.field?.foreignKeyOf !== undefined;
    this.#roundedKeys = namesRecords && !isLiteral ? roundedKeysAmong(cells, sheet.isJson) : new Set();
    const topic = topicOf(target.type);
    if (!topic) return;
    const { shown, isAmbiguous } = conventionShownBy(
      cells.filter((cell) => typeof cell === 'string'),
      topic,
    );
    this.#convention = shown ?? answers[topic];
    this.#isInDoubt = isAmbiguous && !this.#convention;
  }

  /** Some of its cells have two readings, which only their records or the user can settle. */
  get isInDoubt(): boolean {
    return this.#isInDoubt;
  }

  cellOf({ cells }: SheetRow): SheetCell {
    return cells[this.#setting.index];
  }

  /** Where nothing else has settled the column, cells that agree with their records under one reading only do. */
  learnFrom(pairs: [SheetRow, Row][]): void {
    const { name, type } = this.target;
    const topic = topicOf(type);
    if (!topic || !this.#isInDoubt) return;
    const agreeing = new Set<Convention>();
    for (const [row, record] of pairs) {
      const cell = this.cellOf(row);
      const readings = typeof cell === 'string' ? readingsOf(cell, topic) : [];
      const [only, another] = readings.filter(({ meaning }) =>
        hasSameMeaning(meaning, own(record, name), type),
      );
      if (only && !another) agreeing.add(only.convention);
    }
    if (agreeing.size === 1) [this.#convention] = agreeing;
  }

  /** What a row's cell would set, in a new record or over the value in `record`. */
  read(row: SheetRow, record?: Row): CellChange {
    const { sheet, types, answers } = this.#setting;
    const { target } = this;
    const cell = this.cellOf(row);
    const current = own(record, target.name);
    if (cell === undefined || (current !== undefined && this.#spells(cell, current))) return undefined;
    // An export leaves a value that cannot be read blank, which must not erase it.
    if (record && current === undefined && cell === null && !sheet.isJson) return undefined;

    const like = isReference(this.#like) || !showsForm(current) ? this.#like : current;
    const read =
      (typeof cell === 'string' ? this.labels.get(cell) : undefined) ??
      readCell(cell, { target, types, isJson: sheet.isJson, convention: this.#convention, like });
    if (
      'value' in read &&
      hasSameMeaning(read.value, target.type.kind === 'file' ? dataUrlIn(current) : current, target.type)
    )
      return undefined;
    const stored = current === undefined || current === null ? undefined : textOf(current, target.type);
    if (stored !== undefined && this.#isDamaged(cell, stored)) return { damageOf: stored };
    if (this.#roundedKeys.has(cell)) return { problem: roundedMessage(cell) };
    if (!('value' in read) || !lacksZone(read.value, target.type, like)) return read;
    return answers.zone ? { value: inZone(read.value, answers.zone) } : { lacksZone: true };
  }

  #isDamaged(cell: Json, stored: string): boolean {
    const { sheet, isLiteral } = this.#setting;
    const order = this.#convention === 'dmy' || this.#convention === 'mdy' ? this.#convention : undefined;
    // A workbook has a type of its own for these.
    const text = typeof cell === 'boolean' ? String(cell).toUpperCase() : plainTextOf(cell);
    return !sheet.isJson && !isLiteral && text !== null && isDamaged(text, stored, order);
  }

  /** True if the cell is how an export writes the value, or how a spreadsheet or a database then saves that. */
  #spells(cell: Json, current: Json): boolean {
    const { sheet } = this.#setting;
    const { type } = this.target;
    if (sheet.isJson) return isSameValue(cell, plainValue(current, type));
    if (cell === null) return current === null || (current === '' && !sheet.marksEmptyText);
    if (typeof cell !== 'string') return false;
    if (current === null) return isTextKind(type.kind) && /^(?:NULL|\\N)$/.test(cell);
    const text = withLineFeeds(textOf(current, type));
    // A CSV file that is saved as a workbook keeps the apostrophes before its formulas.
    return withLineFeeds(cell) === text || withLineFeeds(cell) === guarded(text);
  }
}

/** Whether a value shows how its field's values are written. `NaN` is text among numbers, and so does not. */
function showsForm(value: Json | undefined): boolean {
  if (typeof value === 'string') return !isNotFinite(value, 'decimal') && !isBeyondCalendar(value);
  return value !== undefined && value !== null;
}
