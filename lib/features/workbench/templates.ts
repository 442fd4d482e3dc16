import { stringifyExact } from '@/lib/values/exactJson';
import { invalidInput } from '@/lib/values/failure';
import { parseJson } from '@/lib/values/jsonText';

/** Gives the value of `{{name}}`, or throws. */
export type Lookup = (name: string) => string;

const NAME = String.raw`[A-Za-z_][\w.-]*`;
const TEMPLATE = new RegExp(String.raw`\{\{ *(${NAME}) *\}\}`, 'g');
const STRING_OR_TEMPLATE = new RegExp(String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?|${TEMPLATE.source}`, 'g');

/** Names with this prefix stand for a request's own headers, in a connection payload. */
export const HEADER_PREFIX = 'header.';

/** `"{{number.pin}}"` in an operation's text is sent as a number. Without its quotes it would not parse. */
export const NUMBER_PREFIX = 'number.';

export function nameProblem(name: string): string | undefined {
  if (name.startsWith(NUMBER_PREFIX)) return `Names that start with ${NUMBER_PREFIX} stand for numbers.`;
  if (name.startsWith(HEADER_PREFIX)) return `Names that start with ${HEADER_PREFIX} stand for headers.`;
  return new RegExp(`^${NAME}$`).test(name)
    ? undefined
    : 'A name starts with a letter, and holds letters, digits, dots, - and _.';
}

export function lookupIn(variables: { name: string; value: string | null }[]): Lookup {
  return (name) => {
    const value = variables.find((variable) => variable.name === name)?.value;
    if (typeof value === 'string') return value;
    throw invalidInput(
      value === null
        ? `The secret {{${name}}} is no longer stored. Enter it again under Host variables.`
        : `{{${name}}} has no value. Add it under Host variables or, in JSON, write {\\u007b for the braces themselves.`,
    );
  };
}

export function namesIn(text: string): string[] {
  return Array.from(text.matchAll(TEMPLATE), ([, name = '']) => name);
}

export function withoutTemplates(text: string): string {
  return text.replace(TEMPLATE, '');
}

/** Fills each template once: a value is never searched for more. */
export function fillText(text: string, lookup: Lookup): string {
  return text.replace(TEMPLATE, (_template, name) => lookup(name));
}

/**
 * Fills the templates in JSON text so that no value can change the structure around it. Inside a string, a
 * value is text. On its own, it is one JSON value, or a string if it does not spell one.
 */
export function fillJson(text: string, lookup: Lookup): string {
  return text.replace(STRING_OR_TEMPLATE, (token, bareName: string | undefined) => {
    if (bareName === undefined) return fillText(token, (name) => JSON.stringify(lookup(name)).slice(1, -1));
    const value = lookup(bareName);
    return parseJson(value).problem === undefined ? value : JSON.stringify(value);
  });
}

/** JSON text for data, in which whatever looks like a template is spelled so that it is left alone. */
export function literalJson(value: unknown, isLiteral: (template: string) => boolean = () => true): string {
  return stringifyExact(value, 2).replace(TEMPLATE, (found) => (isLiteral(found) ? escaped(found) : found));
}

/** An operation's text, in whose strings whatever looks like a template is spelled so that it is left alone. */
export function literalText(document: string): string {
  return document.replace(TEMPLATE, escaped);
}

/** JSON text for a new value of `earlier`, in which what was no template there is still none. */
export function respell(value: unknown, earlier: string): string {
  return literalJson(value, (template) => earlier.includes(escaped(template)));
}

function escaped(template: string): string {
  return template.replace('{{', String.raw`{\u007b`);
}
