import { errorsFrom } from '@/lib/transport/readResult';
import { parseExact } from '@/lib/values/exactJson';
import type { ResultError } from '@/lib/values/failure';
import { JsonLines } from './JsonLines';
import { formattedAt, memberAt, pathAt, plainly, textOf } from './lineText';
import { patternFor } from './patternFor';
import { listsIn, type ResultList, ResultTable } from './ResultTable';

const MAX_LINE_LENGTH = 2000;
const MAX_ERRORS = 50;

export interface ResultLine {
  line: number;
  depth: number;
  key: string;
  value: string;
  hasComma: boolean;
  /** On a line that opens a list or an object. */
  fold?: { isFolded: boolean; size: number };
}

export interface Summary {
  isWhole: boolean;
  errors: ResultError[];
  errorCount: number;
  lists: ResultList[];
}

/** A result as it is looked at: folded, searched and read a screen at a time. Rows are the lines not folded away. */
export class ResultDocument {
  readonly #lines: JsonLines;
  readonly #folded = new Set<number>();
  readonly #tables = new Map<number, ResultTable>();
  /** Undefined while nothing is folded. */
  #visible: Uint32Array | undefined;
  #matches: number[] = [];

  constructor(text: string) {
    this.#lines = new JsonLines(text);
  }

  summary(): Summary {
    const lines = this.#lines;
    const start = memberAt(lines, 0, 'errors');
    const isList = start !== undefined && lines.partsOf(start).value.startsWith('[');
    const items = isList ? [...lines.childrenOf(start)] : start === undefined ? [] : [start];
    const errors = items
      .slice(0, MAX_ERRORS)
      .flatMap((item) => errorsFrom(parseExact(formattedAt(lines, item))));
    const errorCount = items.length > MAX_ERRORS ? items.length : errors.length;
    return { isWhole: lines.isWhole, errors, errorCount, lists: listsIn(lines) };
  }

  read(from: number, count: number): { rowCount: number; rows: ResultLine[] } {
    const rowCount = this.#visible?.length ?? this.#lines.count;
    const length = Math.max(0, Math.min(count, rowCount - from));
    return {
      rowCount,
      rows: Array.from({ length }, (_row, index) => this.#rowFor(this.lineOf(from + index))),
    };
  }

  readTable(list: number, from: number, count: number): ReturnType<ResultTable['read']> {
    const table = this.#tables.get(list) ?? new ResultTable(this.#lines, list);
    this.#tables.set(list, table);
    return table.read(from, count);
  }

  lineOf(row: number): number {
    return this.#visible?.[row] ?? row;
  }

  setFolded(line: number, isFolded: boolean): void {
    if (isFolded && this.#lines.endOf(line) > line) this.#folded.add(line);
    else this.#folded.delete(line);
    this.#layOut();
  }

  /** Folds each item of every list, or unfolds everything. */
  setItemsFolded(isFolded: boolean): void {
    const lines = this.#lines;
    this.#folded.clear();
    for (const { line } of isFolded ? listsIn(lines) : []) {
      for (const item of lines.childrenOf(line)) if (lines.endOf(item) > item) this.#folded.add(item);
    }
    this.#layOut();
  }

  /** Gives the number of lines that hold `text`. */
  find(text: string): number {
    const lines = this.#lines;
    const pattern = patternFor(text);
    this.#matches = [];
    for (let match = text && pattern.exec(lines.text); match; match = pattern.exec(lines.text)) {
      const line = lines.lineAt(match.index);
      this.#matches.push(line);
      pattern.lastIndex = lines.startOf(line + 1);
    }
    return this.#matches.length;
  }

  /** Unfolds whatever hides a match of the last search, and gives its row. */
  revealMatch(index: number): number {
    const line = this.#matches[index] ?? 0;
    const unfolded = this.#lines.ancestorsOf(line).filter((ancestor) => this.#folded.delete(ancestor));
    if (unfolded.length > 0) this.#layOut();
    return this.#visible?.indexOf(line) ?? line;
  }

  pathAt(line: number): string {
    return pathAt(this.#lines, this.#openerOf(line));
  }

  /** A string's own text, or any other value as JSON. */
  valueAt(line: number): string {
    return textOf(formattedAt(this.#lines, this.#openerOf(line)));
  }

  #openerOf(line: number): number {
    return /^[\]}]/.test(this.#lines.partsOf(line).value)
      ? (this.#lines.ancestorsOf(line).at(-1) ?? 0)
      : line;
  }

  #rowFor(line: number): ResultLine {
    const lines = this.#lines;
    const { key, value, hasComma } = lines.partsOf(line);
    const row = { line, depth: lines.depthOf(line), key: clipped(key), value: clipped(value), hasComma };
    const end = lines.endOf(line);
    if (end === line) return row;
    if (!this.#folded.has(line)) return { ...row, fold: { isFolded: false, size: 0 } };
    const size = [...lines.childrenOf(line)].length;
    return { ...row, hasComma: lines.partsOf(end).hasComma, fold: { isFolded: true, size } };
  }

  #layOut(): void {
    const lines = this.#lines;
    const visible = new Uint32Array(lines.count);
    let count = 0;
    for (let line = 0; line < lines.count; line++) {
      visible[count++] = line;
      if (lines.endOf(line) > line && this.#folded.has(line)) line = lines.endOf(line);
    }
    this.#visible = count < lines.count ? visible.subarray(0, count) : undefined;
  }
}

function clipped(token: string): string {
  const text = plainly(token);
  return text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text;
}
