import { invalidInput } from '@/lib/values/failure';

const ESCAPES: Record<string, string> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  a: '\x07',
  e: '\x1b',
};

/** One piece of a word, or the space between two. Nothing in any is ever run or expanded. */
const POSIX_PIECE =
  /(?<space>\s+)|\\[ \t]*\n|\$'(?<ansi>[^'\\]*(?:\\[\s\S][^'\\]*)*)'|'(?<single>[^']*)'|"(?<double>[^"\\]*(?:\\[\s\S][^"\\]*)*)"|\\(?<escaped>[\s\S])|(?<end>[;|&])|(?<plain>[^\s'"\\$;|&]+|\$(?!'))/y;

/** The words of a command, as bash or Windows' cmd would split it. It ends where another command begins. */
export function shellWords(command: string): string[] {
  const text = command.replace(/\r\n/g, '\n').replace(/^\s*(\$ |> )?/, '');
  return /^\S+ +(-\S+ +)*\^"|\s\^\n/.test(text.slice(0, 5000)) ? cmdWords(text) : posixWords(text);
}

function posixWords(text: string): string[] {
  const words: string[] = [];
  let isInWord = false;
  for (let at = 0; at < text.length; at = POSIX_PIECE.lastIndex) {
    POSIX_PIECE.lastIndex = at;
    const piece = POSIX_PIECE.exec(text)?.groups;
    if (!piece) throw unclosed();
    const { space, ansi, single, double, escaped, end, plain } = piece;
    if (end) break;
    const value =
      (ansi && decodeAnsi(ansi)) ?? double?.replace(/\\([$`"\\])|\\\n/g, '$1') ?? single ?? escaped ?? plain;
    if (value !== undefined) words.push((isInWord ? words.pop() : '') + value);
    if (value !== undefined || space) isInWord = !space;
  }
  return words;
}

function decodeAnsi(text: string): string {
  // Bytes come in runs, which together spell UTF-8.
  return text.replace(
    /((?:\\x[\da-fA-F]{1,2}|\\[0-7]{1,3})+)|\\u([\da-fA-F]{1,4})|\\([\s\S])/g,
    (whole, bytes?: string, unit?: string, char = '') => {
      if (bytes) return decodeBytes(bytes);
      if (unit) return String.fromCharCode(Number.parseInt(unit, 16));
      return ESCAPES[char] ?? (/['"\\?]/.test(char) ? char : whole);
    },
  );
}

function decodeBytes(escapes: string): string {
  const codes = escapes
    .split('\\')
    .slice(1)
    .map((one) => (one.startsWith('x') ? Number(`0${one}`) : Number(`0o${one}`)));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(codes));
  } catch {
    // Firefox writes é as the single byte of its Latin-1 code.
    return codes.map((code) => String.fromCharCode(code)).join('');
  }
}

/** cmd takes its carets out first. The program then splits what is left at spaces outside quotes. */
function cmdWords(text: string): string[] {
  const line = text.replace(/\^\n(\n)?|\^([\s\S])/g, '$1$2');
  const words: string[] = [];
  let isInWord = false;
  let isQuoted = false;
  for (const [piece, escaped] of line.matchAll(/\\(["\\])|"|\s+|[^\s"\\]+|\\/g)) {
    if (piece === '"') isQuoted = !isQuoted;
    const isGap: boolean = !isQuoted && /^\s/.test(piece);
    if (!isGap) words.push((isInWord ? words.pop() : '') + (escaped ?? (piece === '"' ? '' : piece)));
    isInWord = !isGap;
  }
  if (isQuoted) throw unclosed();
  return words;
}

function unclosed(): Error {
  return invalidInput('The command has a quote that is never closed. It may have been cut short in copying.');
}
