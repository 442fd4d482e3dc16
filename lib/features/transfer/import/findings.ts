import { plainTextOf } from '@/lib/operations/rows';
import type { Task } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import type { SheetRow } from '../read/sheet';
import type { CellTrouble, ColumnReader } from './columnReader';
import { type ConventionTopic, type Interpretation, topicOf } from './conventions';

export interface Reason {
  /** The header, as the file spells it. */
  column?: string;
  message: string;
}

export type RowVerdict = Task | 'unchanged' | Reason[];

export interface RefusedRow {
  row: SheetRow;
  reasons: Reason[];
}

/** The first value that could be read in two ways, or in any zone. Nothing may be written until it is answered. */
export interface ConventionQuestion {
  topic: ConventionTopic | 'zone';
  column: string;
  row: number;
  text: string;
  readings: Interpretation[];
}

export interface DryRun {
  tasks: Task[];
  unchanged: number;
  refused: RefusedRow[];
  questions: ConventionQuestion[];
  /** Some cells were taken for a spreadsheet's doing, which the user can overrule. */
  hasDamage: boolean;
  /** Whatever is in the file and will not be written. */
  notes: string[];
}

/** Gathers a dry run, row by row. */
export class DryRunBuilder {
  readonly #tasks: Task[] = [];
  readonly #refused: RefusedRow[] = [];
  readonly #questions = new Map<ConventionQuestion['topic'], ConventionQuestion>();
  readonly #damaged = new Map<string, { count: number; example: string }>();
  readonly #passedOver = { create: new Map<string, number>(), update: new Map<string, number>() };
  #unchanged = 0;

  add(row: SheetRow, verdict: RowVerdict): void {
    if (verdict === 'unchanged') this.#unchanged++;
    else if (Array.isArray(verdict)) this.#refused.push({ row, reasons: verdict });
    else this.#tasks.push(verdict);
  }

  /** Counts a cell that holds something new, in a column that the write does not take. */
  passOver(column: string, kind: 'create' | 'update'): void {
    const counts = this.#passedOver[kind];
    counts.set(column, (counts.get(column) ?? 0) + 1);
  }

  /** Counts a cell that is taken for a spreadsheet's version of the stored text. */
  noteDamage(reader: ColumnReader, row: SheetRow, stored: string): void {
    const example = `${plainTextOf(reader.cellOf(row))} for ${stored} in row ${row.number}`;
    const earlier = this.#damaged.get(reader.header) ?? { count: 0, example };
    this.#damaged.set(reader.header, { ...earlier, count: earlier.count + 1 });
  }

  reasonFor(reader: ColumnReader, row: SheetRow, trouble: CellTrouble): Reason {
    const column = reader.header;
    if ('problem' in trouble) return { column, message: trouble.problem };

    const text = plainTextOf(reader.cellOf(row)) ?? '';
    const readings = 'readings' in trouble ? trouble.readings : [];
    const topic = 'readings' in trouble ? (topicOf(reader.target.type) ?? 'decimal') : 'zone';
    if (!this.#questions.has(topic))
      this.#questions.set(topic, { topic, column, row: row.number, text, readings });
    if (topic === 'zone') return { column, message: `${text} names no time zone.` };
    return { column, message: `${text} could be ${readings.map(({ meaning }) => meaning).join(' or ')}.` };
  }

  conclude(notes: string[]): DryRun {
    const { create, update } = this.#passedOver;
    return {
      tasks: this.#tasks,
      unchanged: this.#unchanged,
      refused: this.#refused.toSorted((a, b) => a.row.number - b.row.number),
      questions: [...this.#questions.values()],
      hasDamage: this.#damaged.size > 0,
      notes: [
        ...notes,
        ...[...this.#damaged].map(
          ([column, { count, example }]) =>
            `In ${counted(count, 'row')}, “${column}” is what a spreadsheet makes of the stored value (${example}), and is left as it is.`,
        ),
        ...[...update].map(
          ([column, rows]) =>
            `“${column}” differs in ${counted(rows, 'row')}, but the API does not let it be changed.`,
        ),
        ...[...create].map(
          ([column, rows]) =>
            `“${column}” is left out of ${counted(rows, 'new row')}, as the API does not take it.`,
        ),
      ],
    };
  }
}
