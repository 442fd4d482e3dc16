import { Kind, type ValueNode } from 'graphql';
import { parsedKey } from './exactJson';
import { numberFrom, own, type Value, type Variables } from './json';

/** The value of a literal, with its numbers exact. */
export function evaluate(node: ValueNode, variables: Variables): Value {
  switch (node.kind) {
    case Kind.VARIABLE:
      return own(variables, parsedKey(node.name.value)) ?? null;
    case Kind.INT:
    case Kind.FLOAT:
      return numberFrom(node.value);
    case Kind.NULL:
      return null;
    case Kind.LIST:
      return node.values.map((item) => evaluate(item, variables));
    case Kind.OBJECT:
      return Object.fromEntries(
        node.fields.map(({ name, value }) => [parsedKey(name.value), evaluate(value, variables)]),
      );
    default:
      return node.value;
  }
}
