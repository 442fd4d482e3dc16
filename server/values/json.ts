import { GraphQLError, GraphQLScalarType, Kind, type ValueNode } from 'graphql';
import { parseExact, stringifyExact } from '@/lib/values/exactJson';
import { isObject, type Json } from '@/lib/values/json';
import { isTooDeep } from '@/lib/values/nesting';
import { STRING_LITERAL } from '@/lib/values/stringLiteral';

/** Leaves room for the request or the answer around it. */
const MAX_NESTING = 200;

type Variables = Readonly<Record<string, unknown>> | null | undefined;

export const JsonScalar = new GraphQLScalarType({
  name: 'JSON',
  description:
    'Any JSON value. Its numbers keep every digit. One that would not survive as itself, such as a stored null, ' +
    'is given and taken as its text: {"$json": "null"}.',
  parseValue: withoutFiles,
  parseLiteral: (node, variables) => parseExact(textOf(node, variables) ?? 'null'),
});

export function decodeJson(text: string, isVerbatim = false): Json {
  if (text.length > MAX_NESTING && isTooDeep(text, MAX_NESTING)) return { $json: text };
  const value = parseExact(text);
  // Of two members with one name, parsing keeps only the last.
  const hasLostMembers = isVerbatim && stringsIn(text) !== stringsIn(stringifyExact(value));
  return value === null || hasLostMembers || wrappedText(value) !== undefined ? { $json: text } : value;
}

export function encodeJson(value: unknown): string {
  return wrappedText(value) ?? stringifyExact(value);
}

function wrappedText(value: unknown): string | undefined {
  const isWrapped = isObject(value) && typeof value.$json === 'string' && Object.keys(value).length === 1;
  return isWrapped ? String(value.$json) : undefined;
}

function stringsIn(text: string): number {
  return text.match(new RegExp(STRING_LITERAL, 'g'))?.length ?? 0;
}

/** The literal as JSON text, or undefined for a variable that was not given. */
function textOf(node: ValueNode, variables: Variables): string | undefined {
  switch (node.kind) {
    case Kind.NULL:
      return 'null';
    case Kind.INT:
    case Kind.FLOAT:
      return node.value;
    case Kind.LIST:
      return `[${node.values.map((item) => textOf(item, variables) ?? 'null')}]`;
    case Kind.OBJECT: {
      const members = node.fields.flatMap(({ name, value }) => {
        const text = textOf(value, variables);
        return text === undefined ? [] : [`"${name.value}":${text}`];
      });
      return `{${members}}`;
    }
    case Kind.VARIABLE: {
      const value = variables?.[node.name.value];
      return value === undefined ? undefined : stringifyExact(withoutFiles(value));
    }
    default:
      return JSON.stringify(node.value);
  }
}

/** A file would be stored as `{}`. */
function withoutFiles(value: unknown): unknown {
  if (value instanceof Blob) throw new GraphQLError('JSON cannot hold a file.');
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(withoutFiles);
  return value;
}
