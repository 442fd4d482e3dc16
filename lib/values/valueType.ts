import type { Json, JsonObject } from './json';
import { allKinds, isInFamily, type KINDS, type KindIn } from './kinds';

export type Kind = keyof typeof KINDS;

export type ScalarKind = Exclude<Kind, KindIn<'composite'>>;

export const SCALAR_KINDS: ScalarKind[] = allKinds().filter(isScalarKind);

export function isScalarKind(kind: Kind): kind is ScalarKind {
  return !isInFamily(kind, 'composite');
}

/**
 * What a value is, as plain data: all that a cell, an input or a check needs to know of the schema.
 * `scalar` names the GraphQL scalar that carries it, and `travelsAs` is the form that its description asks for.
 * An object with a `shape` has those fields, whatever its name says.
 */
export type ValueType = { nullable: boolean } & (
  | { kind: ScalarKind; scalar: string; travelsAs?: 'string' | 'number' | 'itself'; keyOf?: KeyField }
  | { kind: 'enum'; name: string }
  | { kind: 'list'; item: ValueType }
  | { kind: 'object'; name: string; shape?: InputObject }
  | { kind: 'relation'; collection: string }
);

/** The one field that is the key of a collection's records. */
export interface KeyField {
  collection: string;
  field: string;
}

/** The value of a relation, whichever way the API spells it. */
export type Reference = {
  key: JsonObject;
  label: string | null;
  /** A second line, which tells apart records of one label. */
  detail?: string;
  /** The address of a thumbnail, as the server spells it. */
  image?: string;
  /** Where records share a key, which of them it is. */
  variant?: JsonObject;
  /** Other fields of the record, for an input that names it by one of those. */
  fields?: JsonObject;
};

/** An argument, a field of an input object, or a field of a record's form. */
export interface InputField {
  name: string;
  /** What it is called, if not by its name. */
  label?: string;
  type: ValueType;
  description?: string;
  /** What the server uses when the field is left out. */
  defaultValue?: Json;
  deprecation?: string;
  /** It is kept and sent, and never shown, as an embedded object's own id. */
  isPlumbing?: boolean;
}

export interface InputObject {
  fields: InputField[];
  /** Exactly one field must be given. */
  oneOf: boolean;
  /** For a union, the fields of each member. A value says by its `__typename` which it is. */
  members?: Record<string, InputField[]>;
}

export interface EnumValue {
  name: string;
  description?: string;
  deprecation?: string;
}

/** The named types that a `ValueType` can point at. They go by name because they can be recursive. */
export interface NamedTypes {
  enums: Record<string, EnumValue[]>;
  inputs: Record<string, InputObject>;
}
