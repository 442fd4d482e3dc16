import { addressText } from '@/lib/operations/address';
import { only, own } from '@/lib/values/json';
import type { RowChange, StagedCell, StagedRow } from './stagedRow';

const MAX_STEPS = 200;

export interface CellEdit extends Omit<StagedRow, 'cells'> {
  field: string;
  /** Undefined takes the cell's edit back. */
  cell: StagedCell | undefined;
}

interface Step {
  /** The edits that reverse it. */
  back: CellEdit[];
  source?: object;
}

/** The edits of one collection's cells that wait to be saved, and the way back and forth through them. */
export class StagedEdits {
  readonly #keep: (changes: RowChange[]) => void;
  readonly #listeners = new Set<() => void>();
  #rows: ReadonlyMap<string, StagedRow> = new Map();
  #done: Step[] = [];
  #undone: Step[] = [];

  /** `keep` is told of every change that is made here. */
  constructor(keep: (changes: RowChange[]) => void) {
    this.#keep = keep;
  }

  readonly getRows = (): ReadonlyMap<string, StagedRow> => this.#rows;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes in rows that were stored, or changed in another tab. */
  receive(changes: RowChange[]): void {
    const rows = new Map(this.#rows);
    for (const [id, row] of changes) {
      if (row) rows.set(id, row);
      else rows.delete(id);
    }
    this.#rows = rows;
    for (const listener of this.#listeners) listener();
  }

  /** One step. A `source`, such as an open editor, edits one cell, and all that it does in a row is one step. */
  edit(edits: CellEdit[], source?: object): void {
    const back = this.#apply(edits);
    if (back.length === 0) return;
    this.#undone = [];
    if (!source || this.#done.at(-1)?.source !== source)
      this.#done = [...this.#done, { back, source }].slice(-MAX_STEPS);
  }

  /** Takes back what a source has just done, for good. */
  cancel(source: object): void {
    if (this.#done.at(-1)?.source === source) this.#apply(this.#done.pop()?.back ?? []);
  }

  undo(): void {
    this.#move(this.#done, this.#undone);
  }

  redo(): void {
    this.#move(this.#undone, this.#done);
  }

  /** Records what a job does with the edits. No step can lead back past that. */
  settle(edits: CellEdit[]): void {
    this.#apply(edits);
    this.#done = [];
    this.#undone = [];
  }

  #move(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (step) to.push({ back: this.#apply(step.back) });
  }

  #apply(edits: CellEdit[]): CellEdit[] {
    const changed = new Map<string, StagedRow | null>();
    const back: CellEdit[] = [];
    const ids = new Map<object, string>();
    for (const edit of edits) {
      const { address, label, field, cell } = edit;
      const id = ids.get(address) ?? addressText(address);
      ids.set(address, id);
      const earlier = (changed.has(id) ? changed.get(id) : this.#rows.get(id))?.cells ?? {};
      if (own(earlier, field) === cell) continue;
      back.push({ ...edit, cell: own(earlier, field) });
      const cells = cell ? { ...earlier, [field]: cell } : only(earlier, (name) => name !== field);
      changed.set(id, Object.keys(cells).length > 0 ? { address, label, cells } : null);
    }
    if (changed.size === 0) return [];
    this.receive([...changed]);
    this.#keep([...changed]);
    return back.reverse();
  }
}

/** Every staged cell, as the edit that would stage it. */
export function editsIn(rows: Iterable<StagedRow>): (CellEdit & { cell: StagedCell })[] {
  return [...rows].flatMap(({ address, label, cells }) =>
    Object.entries(cells).map(([field, cell]) => ({ address, label, field, cell })),
  );
}
