import { MAX_DEPTH } from '@/lib/values/nesting';
import { closingQuoteOf } from '@/lib/values/stringLiteral';

const [QUOTE, COMMA, SPACE] = [34, 44, 32];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];

/** One line of formatted JSON, in the spelling of the text that it is from. */
export interface LineParts {
  /** With its quotes. Empty on a list's item and on a closing line. */
  key: string;
  value: string;
  hasComma: boolean;
}

/**
 * Where the lines of a JSON text would fall if it were formatted, found in one pass. No value is parsed and
 * no line is built until it is asked for, so numbers keep their digits and 50 MB is no burden.
 */
export class JsonLines {
  readonly text: string;
  count = 0;
  /** False if a string or a bracket is left open, or the nesting is too deep to follow. */
  isWhole = false;
  #starts = new Uint32Array(1024);
  #depths = new Uint16Array(1024);
  /** For a line that opens a list or an object, the line that closes it. Zero for any other. */
  #ends = new Uint32Array(1024);

  constructor(text: string) {
    this.text = text;
    this.#scan();
  }

  depthOf(line: number): number {
    return this.#depths[line] ?? 0;
  }

  /** The last line of the value that starts on `line`. */
  endOf(line: number): number {
    return this.#ends[line] || line;
  }

  startOf(line: number): number {
    return line < this.count ? (this.#starts[line] ?? 0) : this.text.length;
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.count - 1];
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (this.startOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  partsOf(line: number): LineParts {
    const text = this.text.slice(this.startOf(line), this.startOf(line + 1)).trimEnd();
    const keyEnd = text.startsWith('"') ? closingQuoteOf(text, 0) + 1 : 0;
    const rest = text.slice(keyEnd).trimStart();
    const hasKey = keyEnd > 0 && rest.startsWith(':');
    const hasComma = text.endsWith(',');
    const value = (hasKey ? rest.slice(1) : text).slice(0, hasComma ? -1 : undefined).trim();
    const isEmpty = value.length > 2 && /^[[{]\s+[\]}]$/.test(value);
    return {
      key: hasKey ? text.slice(0, keyEnd) : '',
      value: isEmpty ? value.replace(/\s+/, '') : value,
      hasComma,
    };
  }

  /** The lines on which the members of the value on `line` start. */
  *childrenOf(line: number): Generator<number> {
    for (let child = line + 1; child < this.endOf(line); child = this.endOf(child) + 1) yield child;
  }

  /** The lines that open the values around `line`, outermost first. A closing line is inside its own value. */
  ancestorsOf(line: number): number[] {
    const ancestors: number[] = [];
    for (let at = 0; at < line; ) {
      const holds = this.endOf(at) >= line;
      if (holds) ancestors.push(at);
      at = holds ? at + 1 : this.endOf(at) + 1;
    }
    return ancestors;
  }

  #scan(): void {
    const { text } = this;
    const open: number[] = [];
    let startsLine = true;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code <= SPACE) continue;
      if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        const opener = open.pop();
        if (opener === undefined) return;
        // An empty list or object closes on the line that it opened.
        if (!startsLine) {
          this.#ends[opener] = this.count;
          this.#add(at, open.length);
        }
        startsLine = false;
        continue;
      }
      if (startsLine) this.#add(at, open.length);
      startsLine = code === COMMA;
      if (code === QUOTE) {
        at = closingQuoteOf(text, at);
        if (at === text.length) return;
      } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (open.push(this.count - 1) > MAX_DEPTH) return;
        startsLine = true;
      }
    }
    this.isWhole = open.length === 0;
  }

  #add(start: number, depth: number): void {
    if (this.count === this.#starts.length) {
      this.#starts = copiedInto(new Uint32Array(this.count * 4), this.#starts);
      this.#depths = copiedInto(new Uint16Array(this.count * 4), this.#depths);
      this.#ends = copiedInto(new Uint32Array(this.count * 4), this.#ends);
    }
    this.#starts[this.count] = start;
    this.#depths[this.count++] = depth;
  }
}

function copiedInto<T extends Uint16Array | Uint32Array>(larger: T, values: ArrayLike<number>): T {
  larger.set(values);
  return larger;
}
