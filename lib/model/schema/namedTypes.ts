import {
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isScalarType,
} from 'graphql';
import type { Json } from '@/lib/values/json';
import { evaluate } from '@/lib/values/literal';
import { memoised } from '@/lib/values/memo';
import type { EnumValue, InputField, InputObject, NamedTypes, ValueType } from '@/lib/values/valueType';
import type { Input } from './graph';
import { plainKindOf, scalarKindOf, wireFormOf } from './scalarKind';

interface Documented {
  name: string;
  description?: string | null;
  deprecationReason?: string | null;
}

/** Turns schema types into plain ones, and collects the enums and inputs that those point at. */
export class TypeCatalogue {
  readonly #used = new Set<GraphQLNamedType>();
  readonly #hasTimestamps: boolean;

  constructor(schema: GraphQLSchema) {
    this.#hasTimestamps = Object.values(schema.getTypeMap()).some(
      (type) => isScalarType(type) && plainKindOf(type.name) === 'timestamp',
    );
  }

  valueType(type: GraphQLType, field: Documented): ValueType {
    const nullable = !isNonNullType(type);
    const inner = getNullableType(type);
    if (isListType(inner)) return { kind: 'list', item: this.valueType(inner.ofType, field), nullable };
    if (isEnumType(inner) || isInputObjectType(inner)) {
      this.#used.add(inner);
      return { kind: isEnumType(inner) ? 'enum' : 'object', name: inner.name, nullable };
    }
    const kind = scalarKindOf(inner, field, this.#hasTimestamps);
    const travelsAs = wireFormOf(inner);
    return { kind, scalar: inner.name, nullable, ...(travelsAs && { travelsAs }) };
  }

  /** Inputs are shared between a create, an update and their actions, so each is described once. */
  readonly inputField = memoised((input: Input): InputField => {
    const field: InputField = {
      name: input.name,
      type: this.valueType(input.type, input),
      ...notesOf(input),
    };
    if (input.defaultValue !== undefined) field.defaultValue = defaultOf(input);
    return field;
  });

  namedTypes(): NamedTypes {
    const enums: [string, EnumValue[]][] = [];
    const inputs: [string, InputObject][] = [];
    // The set grows as it is walked, which follows recursive inputs without recursion.
    for (const type of this.#used) {
      if (isEnumType(type)) {
        enums.push([type.name, type.getValues().map((value) => ({ name: value.name, ...notesOf(value) }))]);
      } else if (isInputObjectType(type)) {
        const fields = Object.values(type.getFields()).map((field) => this.inputField(field));
        inputs.push([type.name, { fields, oneOf: type.isOneOf }]);
      }
    }
    return { enums: Object.fromEntries(enums), inputs: Object.fromEntries(inputs) };
  }
}

/** From its literal where the schema has that, as graphql's own value has its numbers rounded. */
function defaultOf({ astNode, defaultValue }: Input): Json {
  const literal = astNode?.defaultValue;
  // The round trip gives plain objects for graphql's prototype-less ones.
  return literal ? (evaluate(literal, {}) as Json) : JSON.parse(JSON.stringify(defaultValue));
}

export function notesOf({ description, deprecationReason }: Omit<Documented, 'name'>): {
  description?: string;
  deprecation?: string;
} {
  const notes: { description?: string; deprecation?: string } = {};
  if (description) notes.description = description;
  if (typeof deprecationReason === 'string') notes.deprecation = deprecationReason;
  return notes;
}
