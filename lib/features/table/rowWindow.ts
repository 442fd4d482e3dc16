import type { Page } from '@/lib/operations/loadPage';
import type { Position } from '@/lib/operations/position';
import type { Row } from '@/lib/operations/rows';
import { grouped } from '@/lib/values/counted';
import { invalidInput } from '@/lib/values/failure';

/** Rows beyond this many are let go, furthest first, and read again if they are scrolled back to. */
export const MAX_HELD_ROWS = 5000;
/** The next page is asked for this many rows before it is needed. */
const LOOKAHEAD = 40;

export interface DatedPage extends Page {
  receivedAt: number;
  fromCache: boolean;
}

export type LoadPage = (position: Position | null, signal: AbortSignal) => Promise<DatedPage>;

/** A page that has been read. Its place and length are remembered after its rows are let go. */
interface Slot extends Omit<DatedPage, 'rows'> {
  position: Position | null;
  start: number;
  length: number;
  rows: Row[] | null;
  isStale: boolean;
}

interface Span {
  first: number;
  last: number;
  lookahead: number;
}

export interface WindowState {
  slots: readonly Slot[];
  /** How many rows have been reached. */
  count: number;
  hasMore: boolean;
  activity: 'idle' | 'loading' | 'stopped' | 'failed';
  error?: unknown;
}

/** Endless paging in bounded memory: reads the pages that cover the wanted rows, one at a time. */
export class RowWindow {
  /** Where the table was scrolled to, for coming back to the same place. */
  scroll = { top: 0, left: 0 };

  readonly #load: LoadPage;
  readonly #listeners = new Set<() => void>();
  #state: WindowState = { slots: [], count: 0, hasMore: true, activity: 'idle' };
  #wanted: Span = { first: 0, last: 0, lookahead: 0 };
  /** Goes before what is wanted for the screen. */
  #asked: Span | undefined;
  #run: AbortController | undefined;

  constructor(load: LoadPage) {
    this.#load = load;
  }

  readonly getState = (): WindowState => this.#state;

  /** Pages are read only while someone listens. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    this.resume();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#halt('idle');
    };
  };

  want(first: number, last: number, lookahead: number = LOOKAHEAD): void {
    this.#wanted = { first, last, lookahead };
    if (this.#state.activity === 'idle') this.resume();
  }

  /** Reads every page again as it is next needed. Until then its rows stay on screen. */
  invalidate(): void {
    this.#halt('idle');
    this.#set({ slots: this.#state.slots.map((slot) => ({ ...slot, isStale: true })) });
    this.resume();
  }

  /** `invalidate`, resolving once the wanted rows have been read again, or could not be. */
  async refresh(): Promise<void> {
    this.invalidate();
    // Another invalidation may replace the run that this one began.
    while (this.#run) await endOf(this.#run.signal);
  }

  /** These rows, read if need be, and fewer only where the list ends. Throws if they cannot all be had. */
  async read(first: number, last: number): Promise<Row[]> {
    if (last - first >= MAX_HELD_ROWS)
      throw invalidInput(
        `That is more than ${grouped(MAX_HELD_ROWS)} rows. Use Export, Import or Edit many.`,
      );
    const held = (): (Row | undefined)[] => {
      const end = this.#state.hasMore ? last : Math.min(last, this.#state.count - 1);
      return Array.from({ length: end - first + 1 }, (_, index) => rowAt(this.#state, first + index));
    };
    if (held().includes(undefined)) {
      this.#asked = { first, last, lookahead: 0 };
      this.resume();
      while (this.#run) await endOf(this.#run.signal);
      this.#asked = undefined;
    }
    const rows = held();
    if (rows.every((row) => row !== undefined)) return rows;
    throw this.#state.error ?? invalidInput('Not all of those rows could be read.');
  }

  stop(): void {
    this.#halt('stopped');
  }

  async resume(): Promise<void> {
    if (this.#run || this.#listeners.size === 0) return;
    const run = new AbortController();
    this.#run = run;
    try {
      for (let index = this.#nextNeeded(); index !== undefined; index = this.#nextNeeded()) {
        if (this.#state.activity !== 'loading') this.#set({ activity: 'loading', error: undefined });
        const position = this.#state.slots[index - 1]?.next ?? null;
        const page = await this.#load(position, run.signal);
        run.signal.throwIfAborted();
        this.#place(index, position, page);
      }
      this.#halt('idle');
    } catch (error) {
      if (!run.signal.aborted) this.#halt('failed', error);
    }
  }

  #nextNeeded(): number | undefined {
    const { slots, count, hasMore } = this.#state;
    const { first, last, lookahead } = this.#asked ?? this.#wanted;
    // The first page carries the total, so it is always kept up to date.
    if (slots[0]?.isStale ?? true) return 0;
    const missing = slots.findIndex(
      (slot) => (slot.isStale || !slot.rows) && slot.start <= last && slot.start + slot.length > first,
    );
    if (missing !== -1) return missing;
    if (last + lookahead < count) return undefined;
    // A stale last page may no longer be the last.
    if (slots.at(-1)?.isStale) return slots.length - 1;
    return hasMore ? slots.length : undefined;
  }

  #place(index: number, position: Position | null, page: DatedPage): void {
    const placed: Slot = { ...page, position, start: 0, length: page.rows.length, isStale: false };
    const [following, ...rest] = page.next ? this.#state.slots.slice(index + 1) : [];
    // If rows have come or gone, the following page now starts elsewhere.
    const moved = following && {
      ...following,
      isStale: following.isStale || !isSame(following.position, page.next),
    };

    let count = 0;
    const slots = [...this.#state.slots.slice(0, index), placed, ...(moved ? [moved, ...rest] : [])].map(
      (slot) => {
        const start = count;
        count += slot.length;
        return { ...slot, start, rows: this.#isNear(start, count) ? slot.rows : null };
      },
    );
    this.#set({ slots, count, hasMore: slots.at(-1)?.next !== null });
  }

  #isNear(start: number, end: number): boolean {
    const { first, last } = this.#asked ?? this.#wanted;
    const reach = Math.max(0, MAX_HELD_ROWS - (last - first)) / 2;
    return end >= first - reach && start <= last + reach;
  }

  #halt(activity: WindowState['activity'], error?: unknown): void {
    this.#run?.abort();
    this.#run = undefined;
    if (activity !== this.#state.activity) this.#set({ activity, error });
  }

  #set(changes: Partial<WindowState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener();
  }
}

/** Undefined for a row that has been let go, or not yet reached. */
export function rowAt({ slots }: WindowState, index: number): Row | undefined {
  const slot = slots.findLast(({ start }) => start <= index);
  return slot?.rows?.[index - slot.start];
}

/** The rows in memory. */
export function heldRows({ slots }: WindowState): Row[] {
  return slots.flatMap(({ rows }) => rows ?? []);
}

function endOf(signal: AbortSignal): Promise<unknown> {
  return new Promise((ended) => signal.addEventListener('abort', ended));
}

function isSame(a: Position | null, b: Position | null): boolean {
  return JSON.stringify([a?.offset, a?.cursor]) === JSON.stringify([b?.offset, b?.cursor]);
}
