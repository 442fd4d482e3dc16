import { errorText } from '@/lib/values/errorText';
import type { ResultError } from '@/lib/values/failure';
import { isObject, type Json, type JsonObject, own } from '@/lib/values/json';
import type { Plan } from './plan';
import { plainTextOf } from './rows';

const MAX_DEPTH = 5;
const FIELD_KEY =
  /^(field|field_?name|fields|path|attribute|property|key|column|argument|argumentName|target)$/i;
const MESSAGE_KEYS = [
  'message',
  'messages',
  'errorMessage',
  'msg',
  'description',
  'detail',
  'explanation',
  'reason',
];
const FALLBACK_KEYS = ['constraints', 'error', 'code', 'errorCode', '__typename'];
const FIELD_MAP_KEY = /^(validation|validationErrors|fieldErrors|errors)$/;
const BAD_VARIABLE = /^Variable "\$(\w+)" got invalid value .*?(?: at "([^"]+)")?;/s;
const LINE_ABOUT_FIELD = /^[\s*•-]*([\w.]+): (.+)/;

export interface FieldError {
  message: string;
  /** The form field that it is about, where it names one. */
  field?: string;
}

type Inputs = Plan['reading']['inputs'];

/** A top-level error, at each field that its extensions or its text name. */
export function failuresOfError(error: ResultError, inputs: Inputs): FieldError[] {
  const atFields = fieldFailures(error.extensions, inputs, error.message, MAX_DEPTH);
  if (atFields.length > 0) return atFields;
  const listed = failuresByLine(errorText(error), inputs);
  if (listed.length > 0) return listed;
  const [, variable, place] = BAD_VARIABLE.exec(error.message) ?? [];
  return [failure(errorText(error), fieldNamed(place ?? variable, inputs))];
}

/** What a payload gives as its errors: a message, an error object, or a list of those. */
export function failuresInPayload(reported: Json | undefined, inputs: Inputs): FieldError[] {
  const value = unaliased(reported ?? null);
  if (Array.isArray(value)) return value.flatMap((item) => failuresInPayload(item, inputs));
  if (typeof value === 'string') return value === '' ? [] : [{ message: value }];
  if (value === true) return [{ message: 'The server reported an error.' }];
  if (!isObject(value) || Object.entries(value).every(isBlank)) return [];

  const nested = Object.values(value).filter((member) => Array.isArray(member) && member.some(isObject));
  const inner = nested.flatMap((member) => failuresInPayload(member, inputs));
  if (inner.length > 0) return inner;
  const mapped = failuresByName(value, inputs);
  const message = messageIn(value, MESSAGE_KEYS);
  if (message === undefined && mapped.length > 0) return mapped;
  return [
    failure(message ?? messageIn(value, FALLBACK_KEYS) ?? plainTextOf(value) ?? '', fieldOf(value, inputs)),
  ];
}

/** Members of a union whose fields clash are selected as `Member__field`. */
function unaliased(result: Json): Json {
  if (!isObject(result)) return result;
  return Object.fromEntries(
    Object.entries(result).map(([name, value]) => [name.replace(/^\w+?__/, ''), value]),
  );
}

function isBlank([key, member]: [string, Json]): boolean {
  return key === '__typename' || member === null || (Array.isArray(member) && member.length === 0);
}

function fieldFailures(
  value: Json | undefined,
  inputs: Inputs,
  fallback: string,
  depth: number,
): FieldError[] {
  if (depth === 0) return [];
  if (Array.isArray(value)) return value.flatMap((item) => fieldFailures(item, inputs, fallback, depth - 1));
  if (!isObject(value)) return [];
  const field = fieldOf(value, inputs);
  if (field) return [{ field, message: messageIn(value, [...MESSAGE_KEYS, 'constraints']) ?? fallback }];
  return Object.entries(value).flatMap(([key, member]) => {
    const mapped = FIELD_MAP_KEY.test(key) && isObject(member) ? failuresByName(member, inputs) : [];
    return mapped.length > 0 ? mapped : fieldFailures(member, inputs, fallback, depth - 1);
  });
}

/** Reads a message that has a line such as `Post.title: is too long` for each field, under any heading. */
function failuresByLine(text: string, inputs: Inputs): FieldError[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const failures = lines.map((line) => {
    const [, mention, message = ''] = LINE_ABOUT_FIELD.exec(line) ?? [];
    const field = fieldNamed(mention?.split('.').at(-1), inputs);
    return field ? { message, field } : { message: line.trim() };
  });
  const isAboutFields = failures.some(({ field }) => field);
  return isAboutFields ? failures.filter(({ field }, index) => field || index > 0) : [];
}

/** Reads messages that are keyed by the field that they are about. */
function failuresByName(messages: JsonObject, inputs: Inputs): FieldError[] {
  const failures = Object.keys(messages).flatMap((key) => {
    const message = key === '__typename' ? undefined : messageIn(messages, [key]);
    return message === undefined ? [] : [failure(message, fieldNamed(key, inputs))];
  });
  return failures.some(({ field }) => field) ? failures : [];
}

function messageIn(object: JsonObject, keys: string[]): string | undefined {
  for (const key of keys) {
    const member = own(object, key);
    const parts = (isObject(member) ? Object.values(member) : [member]).flat();
    const text = parts.filter((part) => typeof part === 'string').join(' ');
    if (text !== '') return text;
  }
  return undefined;
}

function fieldOf(object: JsonObject, inputs: Inputs): string | undefined {
  const mentions = Object.entries(object).filter(([key]) => FIELD_KEY.test(key));
  return mentions.map(([, mention]) => fieldNamed(mention, inputs)).find(Boolean);
}

/** The form field in a mention such as `title`, `input.post.title` or `["input", "first_name"]`. */
function fieldNamed(mention: Json | undefined, inputs: Inputs): string | undefined {
  const steps = [mention].flat().flatMap((part) => (typeof part === 'string' ? part.split(/[.[\]/]/) : []));
  for (const step of steps.map(folded)) {
    const input =
      inputs.find(({ at }) => folded(String(at.at(-1))) === step) ??
      inputs.find(({ name }) => folded(name) === step);
    if (input) return input.name;
  }
  return undefined;
}

function folded(name: string): string {
  return name.replaceAll('_', '').toLowerCase();
}

function failure(message: string, field: string | undefined): FieldError {
  return field === undefined ? { message } : { message, field };
}
