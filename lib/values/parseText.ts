import { formatProblem } from './formatProblem';
import { isNumber, isNumberToken, isObject, numberFrom, type Value } from './json';
import { parseJson } from './jsonText';
import { isInFamily, KINDS, type KindIn } from './kinds';
import { isBeyondCalendar, isMomentKind, type MomentKind, momentProblem, readMoment } from './moment';
import { isNotFinite, isNumberKind, type NumberKind, numberProblem, numberTokenOf } from './numbers';
import { isReference } from './reference';
import type { Parsed } from './unparsed';
import type { Kind, ScalarKind, ValueType } from './valueType';
import { type Carrier, isBareNumber, isJsonInString } from './wireForm';

type TextKind = KindIn<'prose'> | 'secret';

export const NO_VALUE = 'Enter a value.';

/** Kinds for which any text, `""` included, is a value. */
export function isTextKind(kind: Kind): kind is TextKind {
  return isInFamily(kind, 'prose') || kind === 'secret';
}

/**
 * The value that typed text stands for, or why there is none. Blank text is null, except in text kinds.
 * `like` is a value the server sent for this field; the result travels in the same form.
 */
export function parseText(text: string, type: ValueType, like?: Value): Parsed {
  if (isTextKind(type.kind)) return { value: text };
  const trimmed = text.trim();
  if (trimmed === '') return type.nullable ? { value: null } : { problem: NO_VALUE };

  switch (type.kind) {
    case 'enum':
      return { value: trimmed };
    case 'relation':
      return parseReference(trimmed, like);
    case 'list':
      return parseList(text, type.item);
    case 'object': {
      const parsed = parseJson(text);
      return parsed.problem || isObject(parsed.value) ? parsed : { problem: 'Enter a JSON object.' };
    }
    default:
      return parseScalar(text, type.kind, type, like);
  }
}

function parseScalar(
  text: string,
  kind: Exclude<ScalarKind, TextKind>,
  carrier: Carrier,
  like: Value | undefined,
): Parsed {
  const trimmed = text.trim();
  if (isNumberKind(kind)) return parseNumber(trimmed, kind, isBareNumber(carrier, like));
  if (isMomentKind(kind)) return parseMoment(trimmed, kind, carrier, like);
  if (isInFamily(kind, 'formatted')) return unless(formatProblem(trimmed, kind), trimmed);

  switch (kind) {
    case 'json': {
      const parsed = parseJson(text);
      return !parsed.problem && isJsonInString(carrier, like) ? { value: text } : parsed;
    }
    case 'boolean':
      return parseBoolean(trimmed);
    case 'id':
      return { value: idFrom(text, isBareNumber(carrier, like)) };
    case 'file':
      return { problem: 'A file cannot be given as text.' };
  }
}

function unless(problem: string | undefined, value: Value): Parsed {
  return problem === undefined ? { value } : { problem };
}

function idFrom(text: string, isBare: boolean): Value {
  return isBare && isNumberToken(text.trim()) ? numberFrom(text.trim()) : text;
}

function parseBoolean(text: string): Parsed {
  if (/^(?:true|yes|1)$/i.test(text)) return { value: true };
  return /^(?:false|no|0)$/i.test(text) ? { value: false } : { problem: 'Enter true or false.' };
}

function parseNumber(text: string, kind: NumberKind, isBare: boolean): Parsed {
  if (isNotFinite(text, kind)) return { value: text };
  const token = numberTokenOf(text);
  const travelsBare = isBare || KINDS[kind].isAlwaysBare;
  return unless(numberProblem(token, kind), token && travelsBare ? numberFrom(token) : (token ?? text));
}

function parseMoment(text: string, kind: MomentKind, carrier: Carrier, like: Value | undefined): Parsed {
  if (isBareNumber(carrier, like)) return parseNumber(text, 'decimal', true);
  if (KINDS[kind].hasDay && isBeyondCalendar(text)) return { value: text };
  // A server with a spelling of its own is the only judge of it.
  const hasOwnSpelling = typeof like === 'string' && like !== '' && !readMoment(like);
  return unless(hasOwnSpelling && !readMoment(text) ? undefined : momentProblem(text, kind), text);
}

function parseReference(text: string, like: Value | undefined): Parsed {
  const { value: key } = parseJson(text);
  if (isObject(key)) return { value: { key, label: null } };

  const [only, ...others] = isReference(like) ? Object.entries(like.key) : [];
  if (!only || others.length > 0) return { problem: 'Enter the record’s key as JSON, such as {"id": 7}.' };
  const [name, sample] = only;
  return { value: { key: { [name]: idFrom(text, isNumber(sample)) }, label: null } };
}

function parseList(text: string, item: ValueType): Parsed {
  const parsed = parseJson(text);
  if (!Array.isArray(parsed.value))
    return { problem: parsed.problem ?? 'Enter a JSON list, such as [1, 2].' };
  if (item.kind !== 'relation') return parsed;
  return { value: parsed.value.map((key: Value) => (isObject(key) ? { key, label: null } : key)) };
}
