import { plainTextOf } from '@/lib/operations/rows';
import type { Task } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import type { SheetRow } from '../read/sheet';
import type { ColumnReader } from './columnReader';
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

/** The first value that could be read in two ways. Nothing may be written until it is answered. */
export interface ConventionQuestion {
  topic: ConventionTopic;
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
  /** Whatever is in the file and will not be written. */
  notes: string[];
}

/** Gathers a dry run, row by row. */
export class DryRunBuilder {
  readonly #tasks: Task[] = [];
  readonly #refused: RefusedRow[] = [];
  readonly #questions = new Map<ConventionTopic, ConventionQuestion>();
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

  reasonFor(
    reader: ColumnReader,
    row: SheetRow,
    trouble: { problem: string } | { readings: Interpretation[] },
  ): Reason {
    const column = reader.header;
    if ('problem' in trouble) return { column, message: trouble.problem };

    const { readings } = trouble;
    const text = plainTextOf(reader.cellOf(row)) ?? '';
    const topic = topicOf(reader.target.type) ?? 'decimal';
    if (!this.#questions.has(topic))
      this.#questions.set(topic, { topic, column, row: row.number, text, readings });
    return { column, message: `${text} could be ${readings.map(({ meaning }) => meaning).join(' or ')}.` };
  }

  conclude(notes: string[]): DryRun {
    const { create, update } = this.#passedOver;
    return {
      tasks: this.#tasks,
      unchanged: this.#unchanged,
      refused: this.#refused.toSorted((a, b) => a.row.number - b.row.number),
      questions: [...this.#questions.values()],
      notes: [
        ...notes,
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
