import { dataUrlIn } from '@/lib/operations/inputValues';
import { plainTextOf as bareText } from '@/lib/operations/rows';
import { excerpt } from '@/lib/values/excerpt';
import { digitsOf, isNumber, isNumberToken, isObject, type Json, numberFrom } from '@/lib/values/json';
import { parseJson } from '@/lib/values/jsonText';
import { isTextKind, parseText } from '@/lib/values/parseText';
import { isReference } from '@/lib/values/reference';
import { withSignsSpelled } from '@/lib/values/signs';
import { hasUuidShape } from '@/lib/values/uuid';
import type { NamedTypes, ValueType } from '@/lib/values/valueType';
import { type Carrier, isJsonInString } from '@/lib/values/wireForm';
import { simplified } from '../read/sheet';
import { fromLiteral, isSpreadsheetError } from '../read/spreadsheetErrors';
import { CONVENTION_NAMES, type Convention, type Interpretation, readingsOf, topicOf } from './conventions';
import { dateProblemIn } from './dateSpellings';
import type { ImportField } from './importFields';
import { itemsTypedIn } from './listCell';
import { wholeNumberIn, withoutExponent } from './rounding';

const NULL_WORD = /^(?:null|nil|none|n\/?a|\\N|-)$/i;
const TRUE = /^(?:true|t|yes|y|on|1|1\.0|x|✓|wahr|ja|vrai|oui|verdadero|s[ií]|vero)$/i;
const FALSE = /^(?:false|f|no|n|off|0|0\.0|✗|falsch|nein|faux|non|falso)$/i;

export interface CellContext {
  target: ImportField;
  types: NamedTypes;
  isJson: boolean;
  /** How the column writes numbers or dates, where that is known. */
  convention?: Convention;
  /** A value that the server has sent for this field, which shows the form that it takes. */
  like?: Json;
}

export type CellValue = { value: Json } | { problem: string } | { readings: Interpretation[] };

/** The value that a cell stands for, why there is none, or the values between which only the user can choose. */
export function readCell(cell: Json, context: CellContext): CellValue {
  const { type } = context.target;
  if (cell === null) return { value: null };
  const mayBeError = !context.isJson && typeof cell === 'string';
  if (mayBeError && isSpreadsheetError(cell))
    return { problem: `${cell} is a spreadsheet’s error, not a value.` };
  if (context.isJson && type.kind === 'json') return jsonFrom(cell, type, context);
  const text = mayBeError ? fromLiteral(cell) : (bareText(cell) ?? '');
  if (isTextKind(type.kind)) return { value: text };
  if (meansNull(text.trim(), context)) return { value: null };

  if (type.kind === 'file') return fileFrom(text);
  const items = type.kind === 'list' && typeof cell === 'string' && itemsTypedIn(text, type.item);
  if (items) return listFrom(items, { ...context, target: { ...context.target, type: type.item } });

  const topic = topicOf(type);
  // A number that is stored as one has no spelling to doubt.
  if (!topic || isNumber(cell)) return parsed(text, context);
  const readings = readingsOf(text, topic);
  const [first, second] = readings;
  if (!first) return parsed(text, context);
  if (first.meaning === second?.meaning) return parsed(first.meaning, context);

  const convention = context.convention ?? (context.isJson && isNumberToken(text) ? 'point' : undefined);
  if (!convention) return second ? { readings } : parsed(first.meaning, context);
  const chosen = readings.find((reading) => reading.convention === convention);
  return chosen
    ? parsed(chosen.meaning, context)
    : { problem: `${text} cannot be read with ${CONVENTION_NAMES[convention]}.` };
}

function meansNull(text: string, { target: { type }, types }: CellContext): boolean {
  if (text === '') return true;
  // An id or a member of an enum can be called NA.
  if (type.kind === 'id' || type.kind === 'relation') return /^(?:null|\\N)$/i.test(text);
  return NULL_WORD.test(text) && !(type.kind === 'enum' && memberNamed(text, type.name, types));
}

/** A file that a record holds in itself travels in a job as its `data:` URL. */
function fileFrom(text: string): CellValue {
  const url = dataUrlIn((parseJson(text).value as Json | undefined) ?? text.trim());
  return url ? { value: url } : { problem: 'A file can only be given as a base64 data: URL.' };
}

function listFrom(items: string[], context: CellContext): CellValue {
  const like = Array.isArray(context.like) ? context.like[0] : undefined;
  const read = items.map((item) => readCell(item, { ...context, like }));
  const fault = read.find((one) => !('value' in one));
  if (!fault) return { value: read.flatMap((one) => ('value' in one ? [one.value] : [])) };
  return 'problem' in fault ? fault : { problem: 'An item can be read in two ways. Write the list as JSON.' };
}

function jsonFrom(cell: Json, carrier: Carrier, context: CellContext): CellValue {
  const needsWrapping = typeof cell !== 'string' && isJsonInString(carrier, context.like);
  return { value: needsWrapping ? bareText(cell) : cell };
}

function parsed(text: string, context: CellContext): CellValue {
  const { target, types, like } = context;
  const { type, field } = target;
  if (type.kind === 'relation')
    return referenceFrom(
      text,
      field?.reference?.key.map(({ name }) => name),
      like,
    );
  const { value, problem } = parseText(respelled(text, type, types), type, like ?? undefined);
  if (problem !== undefined)
    return { problem: dateProblemIn(text, type) ?? `“${excerpt(text)}” cannot be read. ${problem}` };
  // Text never parses to a file.
  return { value: value as Json };
}

/** The spelling that a form would take. */
function respelled(text: string, type: ValueType, types: NamedTypes): string {
  const trimmed = text.trim();
  switch (type.kind) {
    case 'boolean':
      return TRUE.test(trimmed) ? 'true' : trimmed.replace(FALSE, 'false');
    case 'enum':
      return memberNamed(trimmed, type.name, types) ?? trimmed;
    case 'int':
    case 'bigInt':
      return wholeNumberIn(trimmed) ?? trimmed;
    case 'decimal':
      return withoutExponent(trimmed);
    case 'date':
      return trimmed.replace(/[T ]00:00(?::00(?:\.0+)?)?$/, '');
    case 'uuid':
      return trimmed.toLowerCase();
    case 'id':
      return trimmed;
    default:
      return text;
  }
}

/** By its name, its description, or its name in another spelling. `A-` is `A_MINUS`, and never `A`. */
function memberNamed(text: string, name: string, { enums }: NamedTypes): string | undefined {
  const members = enums[name] ?? [];
  const spelled = simplified(withSignsSpelled(text));
  const only = (found: typeof members): string | undefined =>
    found.length === 1 ? found[0]?.name : undefined;
  return (
    only(members.filter((member) => member.name === text)) ??
    only(members.filter(({ description }) => description === text)) ??
    only(members.filter((member) => simplified(member.name) === spelled))
  );
}

function referenceFrom(text: string, keyFields: string[] = ['id'], like: Json | undefined): CellValue {
  const [only, ...others] = keyFields;
  const { value: given } = parseJson(text);
  if (isObject(given) && keyFields.every((name) => Object.hasOwn(given, name))) {
    const key = Object.fromEntries(keyFields.map((name) => [name, given[name] as Json]));
    return { value: { key, label: null } };
  }
  if (only === undefined || others.length > 0 || isObject(given)) {
    return { problem: `Give the record’s key as JSON, with ${keyFields.join(' and ')}.` };
  }

  const id = isNumber(given) ? digitsOf(given).replace(/\.0+$/, '') : text.trim();
  const isBare = isReference(like) && isNumber(like.key[only]);
  if (isBare && !isNumberToken(id)) return { problem: `Give the record by its ${only}, which is a number.` };
  const part = isBare ? numberFrom(id) : hasUuidShape(id) && isLowerCase(like) ? id.toLowerCase() : id;
  return { value: { key: { [only]: part }, label: null } };
}

function isLowerCase(like: Json | undefined): boolean {
  return isReference(like) && !/[A-Z]/.test(Object.values(like.key).join());
}
