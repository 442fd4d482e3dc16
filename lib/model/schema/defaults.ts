import {
  type ConstValueNode,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLSchema,
  type IntrospectionInputValue,
  type IntrospectionSchema,
  isIntrospectionType,
  isScalarType,
  isSpecifiedScalarType,
  Kind,
  parseType,
  parseValue,
  print,
} from 'graphql';
import { type SchemaMember, typesOf } from './members';

// graphql-js holds a default as a JavaScript value. That rounds a long number, and a custom scalar's object
// cannot be printed again. So defaults are always shown, compared and saved from their literals.

type Input = GraphQLArgument | GraphQLInputField;
/** The names that lead to an input field or an argument. A directive's is given with its `@`. */
type Place = string[];

export function defaultLiteralOf(member: SchemaMember | undefined): ConstValueNode | undefined {
  return (member as Input | undefined)?.astNode?.defaultValue;
}

export function defaultTextOf(member: SchemaMember | undefined): string | undefined {
  const literal = defaultLiteralOf(member);
  return literal && print(literal);
}

export function inputAt(
  schema: GraphQLSchema,
  [owner = '', member = '', argument]: Place,
): Input | undefined {
  if (owner.startsWith('@'))
    return schema.getDirective(owner.slice(1))?.args.find(({ name }) => name === member);
  const type = schema.getType(owner);
  // Every schema shares graphql-js's own introspection types.
  if (!type || !('getFields' in type) || isIntrospectionType(type)) return undefined;
  const field = type.getFields()[member];
  return field && 'args' in field ? field.args.find(({ name }) => name === argument) : field;
}

export function inputValuesIn(schema: IntrospectionSchema): [Place, IntrospectionInputValue][] {
  const found: [Place, IntrospectionInputValue][] = [];
  function add(inputs: readonly IntrospectionInputValue[], ...holder: Place): void {
    for (const input of inputs) found.push([[...holder, input.name], input]);
  }

  for (const type of schema.types) {
    if (type.kind === 'INPUT_OBJECT') add(type.inputFields, type.name);
    if (type.kind === 'OBJECT' || type.kind === 'INTERFACE')
      for (const field of type.fields) add(field.args, type.name, field.name);
  }
  for (const { name, args } of schema.directives ?? []) add(args, `@${name}`);
  return found;
}

/** Gives a schema built from introspection the literals that one built from SDL has. */
export function keepDefaultLiterals(schema: GraphQLSchema, source: IntrospectionSchema): void {
  for (const [place, { name, defaultValue }] of inputValuesIn(source)) {
    if (typeof defaultValue !== 'string') continue;
    const input = inputAt(schema, place);
    if (!input) continue;
    input.astNode = {
      kind: Kind.INPUT_VALUE_DEFINITION,
      name: { kind: Kind.NAME, value: name },
      type: parseType(String(input.type), { noLocation: true }),
      defaultValue: parseValue(defaultValue, { noLocation: true }) as ConstValueNode,
    };
  }
}

/** Has graphql-js print a blank for each custom scalar's default, where it might throw. It changes `schema`. */
export function blankCustomDefaults(schema: GraphQLSchema): GraphQLSchema {
  for (const type of typesOf(schema)) {
    if (isScalarType(type) && !isSpecifiedScalarType(type)) type.serialize = () => '';
  }
  return schema;
}
