import { delimitedLines } from '@/lib/features/transfer/export/delimited';
import { guarded, unguarded } from '@/lib/features/transfer/formulaGuard';
import { asLiteral, looksLikeError } from '@/lib/features/transfer/read/spreadsheetErrors';

/** Lines of cells. Null is an empty one. */
export type Block = (string | null)[][];

/** A spreadsheet quotes only the cells that must be, and leaves any other quote as it is, which CSV parsers refuse. */
const CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^\t\r\n]*))(\t|\r\n?|\n|$)/g;
/** What a spreadsheet's number holds unchanged: no zero at either end, and at most 15 digits. */
const SAFE_NUMBER = /^-?(?=[\d.]{1,15}$)(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/;
/** Excel's and LibreOffice's ways to say that a cell is text. */
const AS_TEXT = String.raw` style='mso-number-format:"\@";white-space:pre-wrap' sdnum="1033;0;@"`;

/** The cells in text that was copied from a spreadsheet or a table. Every line is as long as the longest. */
export function blockFrom(text: string): Block {
  const lines: Block = [[]];
  for (const [, quoted, bare, end] of text.replace(/\r?\n$/, '').matchAll(CELL)) {
    const cell = quoted === undefined ? bare || null : asLiteral(quoted.replaceAll('""', '"'));
    lines.at(-1)?.push(cell && unguarded(cell));
    if (end === '') break;
    if (end !== '\t') lines.push([]);
  }
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  return lines.map((line) => Array.from({ length: width }, (_, index) => line[index] ?? null));
}

/** A lone cell is most often wanted elsewhere than in a spreadsheet, so it is left as it is if it pastes back so. */
export function blockText(block: Block): string {
  const [first, ...others] = block.flat();
  if (others.length === 0 && first && blockFrom(first)[0]?.[0] === first) return first;
  return delimitedLines(block, '\t', looksLikeError);
}

/** Spreadsheets prefer this form, in which a long number or a leading zero can be kept from becoming a float. */
export function blockHtml(block: Block): string {
  const cellOf = (text: string | null): string =>
    text === null || SAFE_NUMBER.test(text)
      ? `<td>${text ?? ''}</td>`
      : `<td${AS_TEXT}>${escaped(guarded(text))}</td>`;
  return `<meta charset="utf-8"><table>${block.map((line) => `<tr>${line.map(cellOf).join('')}</tr>`).join('')}</table>`;
}

function escaped(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/\r\n?|\n/g, '<br style="mso-data-placement:same-cell">');
}
