import { GraphQLError, GraphQLScalarType, Kind, type ValueNode } from 'graphql';
import { parseExact, stringifyExact } from '@/lib/values/exactJson';

type Variables = Readonly<Record<string, unknown>> | null | undefined;

export const JsonScalar = new GraphQLScalarType({
  name: 'JSON',
  description: 'Any JSON value. Its numbers keep every digit.',
  parseValue: withoutFiles,
  parseLiteral: (node, variables) => parseExact(textOf(node, variables) ?? 'null'),
});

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
