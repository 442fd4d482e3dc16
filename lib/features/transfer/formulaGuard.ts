import { isNumberToken } from '@/lib/values/json';

/** Any apostrophes are matched too, so that text which already looks guarded gains one and comes back whole. */
const NEEDS_GUARD = /^(?:'*(?:[\t\r]|\s*[=+\-@])|'+$)/;

/** Text that a spreadsheet would run as a formula, behind the apostrophe that marks a cell as text. */
export function guarded(text: string): string {
  return NEEDS_GUARD.test(text) && !isNumberToken(text) ? `'${text}` : text;
}

/** The inverse of `guarded`. A lone apostrophe guards nothing, and so gives empty text. */
export function unguarded(text: string): string {
  return text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text;
}
