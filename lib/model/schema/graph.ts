import {
  type GraphQLArgument,
  GraphQLEnumType,
  type GraphQLField,
  type GraphQLInputField,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  GraphQLScalarType,
  type GraphQLType,
  isInputObjectType,
  isInterfaceType,
  isObjectType,
} from 'graphql';
import type { JsonObject } from '@/lib/values/json';
import { memoised } from '@/lib/values/memo';
import type { Call, Path } from '../types';

export type OutputField = GraphQLField<unknown, unknown> & Pick<Call, 'inner'>;
export type Input = GraphQLArgument | GraphQLInputField;
type Typed = { type: GraphQLType };

/** A field with the way to it from the root. */
export interface RootField {
  /** The dotted path. */
  id: string;
  path: Path;
  /** The path's names, without a prefix that every root field has. */
  names: Path;
  field: OutputField;
}

// These run for every field many times over, and graphql's own predicates are slow to say no.

export function typeOf({ type }: Typed): GraphQLNamedType {
  let named = type;
  while (named instanceof GraphQLNonNull || named instanceof GraphQLList) named = named.ofType;
  return named;
}

export function isList({ type }: Typed): boolean {
  return (type instanceof GraphQLNonNull ? type.ofType : type) instanceof GraphQLList;
}

/** A scalar or an enum, or a list of them. */
export function isLeaf(field: Typed): boolean {
  const type = typeOf(field);
  return type instanceof GraphQLScalarType || type instanceof GraphQLEnumType;
}

export function isSingleLeaf(field: Typed): boolean {
  return isLeaf(field) && !isList(field);
}

export function isBoolean(field: Typed): boolean {
  return typeOf(field).name === 'Boolean' && !isList(field);
}

export function isRequired(input: Input): boolean {
  return input.defaultValue === undefined && input.type instanceof GraphQLNonNull;
}

export function isDeprecated(field: { deprecationReason?: string | null }): boolean {
  return typeof field.deprecationReason === 'string';
}

export const fieldsOf = memoised((type: GraphQLNamedType): OutputField[] =>
  isObjectType(type) || isInterfaceType(type) ? Object.values(type.getFields()) : [],
);

/** The fields that can be selected without an argument. */
export const plainFieldsOf = memoised((type: GraphQLNamedType) =>
  fieldsOf(type).filter(({ args }) => !args.some(isRequired)),
);

const inputFieldsOf = memoised((type: GraphQLNamedType): Input[] =>
  isInputObjectType(type) ? Object.values(type.getFields()) : [],
);

/** The fields of an input's object type. Empty for a scalar or an enum. */
export function inputsOf(input: Typed): Input[] {
  return inputFieldsOf(typeOf(input));
}

const valueNamesOf = memoised((type: GraphQLEnumType) => type.getValues().map(({ name }) => name));

export function enumValuesOf(field: Typed): readonly string[] {
  const type = typeOf(field);
  return type instanceof GraphQLEnumType ? valueNamesOf(type) : [];
}

const argumentTypesOf = memoised((field: OutputField) =>
  Object.fromEntries(field.args.map(({ name, type }) => [name, String(type)])),
);

export function callOf({ path, field }: Pick<RootField, 'path' | 'field'>, constants: JsonObject = {}): Call {
  return { path, arguments: argumentTypesOf(field), constants, ...(field.inner && { inner: field.inner }) };
}

export function conditionOn(type: GraphQLNamedType): string {
  return `... on ${type.name}`;
}

export function isOneOf(input: Typed): boolean {
  const type = typeOf(input);
  return isInputObjectType(type) && type.isOneOf;
}
