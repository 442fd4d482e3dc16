/** As a pattern: what a spreadsheet shows in place of a value. */
export const SPREADSHEET_ERROR = String.raw`#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!|#{2,})`;

const IS_ERROR = new RegExp(`^${SPREADSHEET_ERROR}$`);
const LOOKS_LIKE_ERROR = new RegExp(`^'*${SPREADSHEET_ERROR}$`);

export function isSpreadsheetError(cell: string): boolean {
  return IS_ERROR.test(cell);
}

export function looksLikeError(text: string): boolean {
  return LOOKS_LIKE_ERROR.test(text);
}

/** The cell for what is known to be text. One that reads like an error goes behind an apostrophe. */
export function asLiteral(text: string): string {
  return looksLikeError(text) ? `'${text}` : text;
}

/** The inverse of `asLiteral`. */
export function fromLiteral(cell: string): string {
  return looksLikeError(cell) ? cell.replace(/^'/, '') : cell;
}
