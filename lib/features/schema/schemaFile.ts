import { type ASTNode, introspectionFromSchema, Kind, parse, print, printSchema, visit } from 'graphql';
import {
  blankCustomDefaults,
  defaultLiteralOf,
  defaultTextOf,
  inputAt,
  inputValuesIn,
} from '@/lib/model/schema/defaults';
import { isIntrospectionText, readSchema } from '@/lib/model/schema/readSchema';

/** A stored schema as SDL. One that came as SDL is given back untouched, with its comments and directives. */
export function asSdl(text: string): string {
  if (!isIntrospectionText(text)) return text;
  const schema = blankCustomDefaults(readSchema(text).schema);
  const exact = visit(parse(printSchema(schema), { noLocation: true }), {
    InputValueDefinition: {
      leave(node, _key, _parent, _path, ancestors) {
        const literal = defaultLiteralOf(inputAt(schema, [...ancestors, node].flatMap(nameOf)));
        return literal && { ...node, defaultValue: literal };
      },
    },
  });
  return `${print(exact)}\n`;
}

/** A stored schema as the JSON that introspection gives. */
export function asIntrospection(text: string): string {
  const schema = blankCustomDefaults(readSchema(text).schema);
  const introspection = introspectionFromSchema(schema);
  for (const [place, input] of inputValuesIn(introspection.__schema)) {
    Object.assign(input, { defaultValue: defaultTextOf(inputAt(schema, place)) ?? input.defaultValue });
  }
  return `${JSON.stringify(introspection, null, 2)}\n`;
}

function nameOf(node: ASTNode | readonly ASTNode[]): string[] {
  if (!('name' in node) || !node.name) return [];
  return [`${node.kind === Kind.DIRECTIVE_DEFINITION ? '@' : ''}${node.name.value}`];
}
