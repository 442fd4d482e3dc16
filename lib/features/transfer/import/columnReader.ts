import type { Row } from '@/lib/operations/rows';
import { hasSameMeaning } from '@/lib/operations/sameMeaning';
import { isSameValue, type Json, own } from '@/lib/values/json';
import { withLineFeeds } from '@/lib/values/lineEndings';
import { isTextKind } from '@/lib/values/parseText';
import { isReference } from '@/lib/values/reference';
import { textOf } from '@/lib/values/textOf';
import type { NamedTypes } from '@/lib/values/valueType';
import { plainValue } from '../export/columns';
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
import { readCell } from './readCell';
import { isRoundingOf, roundedKeysAmong, roundedMessage } from './rounding';

export interface ColumnSetting {
  sheet: Sheet;
  index: number;
  target: ImportField;
  isKey: boolean;
  types: NamedTypes;
  answers: ChosenConventions;
  samples: Row[];
}

/** Undefined where the cell asks for no change. */
export type CellChange = { value: Json } | { problem: string } | { readings: Interpretation[] } | undefined;

/** Reads one column's cells in the light of the whole column, and of what the server holds. */
export class ColumnReader {
  readonly header: string;
  readonly target: ImportField;
  readonly #setting: ColumnSetting;
  readonly #like: Json | undefined;
  readonly #roundedKeys: Set<SheetCell>;
  #convention: Convention | undefined;

  constructor(setting: ColumnSetting) {
    const { sheet, index, target, isKey, answers, samples } = setting;
    this.#setting = setting;
    this.header = sheet.headers[index] ?? '';
    this.target = target;
    this.#like = samples.map((row) => own(row, target.name)).find((value) => value !== null);

    const cells = sheet.rows.map((row) => this.cellOf(row));
    const namesRecords = isKey || target.type.kind === 'relation' || target.field?.foreignKeyOf !== undefined;
    this.#roundedKeys = namesRecords ? roundedKeysAmong(cells, sheet.isJson) : new Set();
    const topic = topicOf(target.type);
    const texts = cells.filter((cell) => typeof cell === 'string');
    this.#convention = topic && (conventionShownBy(texts, topic) ?? answers[topic]);
  }

  cellOf({ cells }: SheetRow): SheetCell {
    return cells[this.#setting.index];
  }

  /** Where nothing else has settled the column, cells that agree with their records under one reading only do. */
  learnFrom(pairs: [SheetRow, Row][]): void {
    const { name, type } = this.target;
    const topic = topicOf(type);
    if (!topic || this.#convention) return;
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
    const { sheet, types } = this.#setting;
    const { target } = this;
    const cell = this.cellOf(row);
    const current = own(record, target.name);
    if (cell === undefined || (current !== undefined && this.#spells(cell, current))) return undefined;
    // An export leaves a value that cannot be read blank, which must not erase it.
    if (record && current === undefined && cell === null && !sheet.isJson) return undefined;
    if (this.#roundedKeys.has(cell) || (!sheet.isJson && isRoundingOf(cell, current))) {
      return { problem: roundedMessage(cell) };
    }

    const like = isReference(this.#like) || current === null ? this.#like : (current ?? this.#like);
    const read = readCell(cell, { target, types, isJson: sheet.isJson, convention: this.#convention, like });
    return 'value' in read && hasSameMeaning(read.value, current, target.type) ? undefined : read;
  }

  /** True if the cell is how an export writes the value, or how a spreadsheet or a database then saves that. */
  #spells(cell: Json, current: Json): boolean {
    const { sheet } = this.#setting;
    const { type } = this.target;
    if (sheet.isJson) return isSameValue(cell, plainValue(current, type));
    if (cell === null) return current === null || (current === '' && !sheet.marksEmptyText);
    if (typeof cell !== 'string') return false;
    if (current === null) return isTextKind(type.kind) && /^(?:NULL|\\N)$/.test(cell);
    return withLineFeeds(cell) === withLineFeeds(textOf(current, type));
  }
}
