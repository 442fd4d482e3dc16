import type { GraphQLNamedType } from 'graphql';
import type { Input } from '../schema/graph';
import type { TypeCatalogue } from '../schema/namedTypes';
import type { Member } from '../schema/rowShape';
import type { NamedRows } from './namedRows';

/** A collection as far as others need it to refer to its records. */
export interface KeyedRows extends NamedRows {
  id: string;
  keyMembers: Member[];
  /** The fields that each name a record by themselves. */
  selectors: Member[];
  variants: VariantInput[];
  label?: string;
  correction?: { label?: string };
}

export interface VariantInput {
  input: Input;
  member?: Member;
  isScope: boolean;
}

/** What describing one row type needs to know of the others. */
export interface TypeContext {
  types: TypeCatalogue;
  queryType: GraphQLNamedType | undefined;
  /** Empty for any type but an interface. */
  implementationsOf: (type: GraphQLNamedType) => readonly GraphQLNamedType[];
  /** The collection that stands for a type when other rows refer to it. */
  targetOf: (type: GraphQLNamedType) => KeyedRows | undefined;
}
