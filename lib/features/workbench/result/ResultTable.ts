import type { JsonLines } from './JsonLines';
import { memberAt, pathAt, textOf } from './lineText';

const MAX_LISTS = 20;
const MAX_COLUMNS = 60;
const MAX_CELL_LENGTH = 300;

export interface ResultCell {
  text: string;
  kind: 'string' | 'number' | 'word' | 'nested';
  /** Where its value starts in the JSON. */
  line: number;
}

export interface ResultList {
  line: number;
  path: string;
}

/** The lists in a result's data that are not inside another list. */
export function listsIn(lines: JsonLines): ResultList[] {
  const lists: ResultList[] = [];
  function search(line: number): void {
    const { value } = lines.partsOf(line);
    if (value === '[' && lists.length < MAX_LISTS) lists.push({ line, path: pathAt(lines, line) });
    if (value === '{') for (const child of lines.childrenOf(line)) search(child);
  }
  const data = memberAt(lines, 0, 'data');
  if (data !== undefined) search(data);
  return lists;
}

/** One list as a table. The members of nested objects get columns of their own, such as `author.name`. */
export class ResultTable {
  readonly #lines: JsonLines;
  readonly #items: number[];
  readonly #columns = new Set<string>();

  constructor(lines: JsonLines, list: number) {
    this.#lines = lines;
    this.#items = [...lines.childrenOf(list)];
  }

  /** Columns are found as rows are read, so a member that only a late row has still gets one. */
  read(
    from: number,
    count: number,
  ): { rowCount: number; columns: string[]; hidden: number; rows: (ResultCell | null)[][] } {
    const records = this.#items.slice(from, from + count).map((item) => new Map(this.#cellsAt(item, '')));
    for (const record of records) for (const name of record.keys()) this.#columns.add(name);

    const all = [...this.#columns];
    // A null object needs no column beside those of its members.
    const parents = new Set(all.map(parentOf));
    const named = all.filter((name) => !parents.has(name));
    const columns = named.slice(0, MAX_COLUMNS);
    const rows = records.map((record) => columns.map((name) => cellFor(record, name)));
    return { rowCount: this.#items.length, columns, hidden: named.length - columns.length, rows };
  }

  *#cellsAt(line: number, name: string): Generator<[string, ResultCell]> {
    const lines = this.#lines;
    const { value } = lines.partsOf(line);
    if (value === '{') {
      for (const child of lines.childrenOf(line)) {
        const key = textOf(lines.partsOf(child).key);
        yield* this.#cellsAt(child, name ? `${name}.${key}` : key);
      }
      return;
    }
    const end = Math.min(lines.startOf(lines.endOf(line)) + 1, lines.startOf(line + 1) + MAX_CELL_LENGTH);
    const text = value === '[' ? `[${lines.text.slice(lines.startOf(line + 1), end)}` : textOf(value);
    const shown = text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH)}…` : text;
    yield [name || 'value', { text: shown, kind: kindOf(value), line }];
  }
}

export function kindOf(token: string): ResultCell['kind'] {
  if (token.startsWith('"')) return 'string';
  if (/^[-\d]/.test(token)) return 'number';
  return /^[a-z]/.test(token) ? 'word' : 'nested';
}

/** The cell, or else what stands where an object around it would be. */
function cellFor(record: Map<string, ResultCell>, name: string): ResultCell | null {
  const parent = parentOf(name);
  return record.get(name) ?? (parent ? cellFor(record, parent) : null);
}

function parentOf(column: string): string {
  return column.slice(0, Math.max(column.lastIndexOf('.'), 0));
}
