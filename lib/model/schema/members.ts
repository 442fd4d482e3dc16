import {
  type GraphQLArgument,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isIntrospectionType,
  isObjectType,
  isUnionType,
} from 'graphql';

export const TYPE_KINDS = ['root', 'object', 'interface', 'union', 'input', 'enum', 'scalar'] as const;
export type TypeKind = (typeof TYPE_KINDS)[number];

/** What fields, input fields, arguments and enum values have in common. */
export interface SchemaMember {
  name: string;
  description?: string | null;
  deprecationReason?: string | null;
  type?: GraphQLType;
  args?: readonly GraphQLArgument[];
}

export function typesOf(schema: GraphQLSchema): GraphQLNamedType[] {
  return Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
}

export function rootsOf(schema: GraphQLSchema): GraphQLNamedType[] {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  return [...new Set(roots.flatMap((root) => root ?? []))];
}

export function kindOf(schema: GraphQLSchema, type: GraphQLNamedType): TypeKind {
  if (isObjectType(type)) return rootsOf(schema).includes(type) ? 'root' : 'object';
  if (isInterfaceType(type)) return 'interface';
  if (isUnionType(type)) return 'union';
  if (isInputObjectType(type)) return 'input';
  return isEnumType(type) ? 'enum' : 'scalar';
}

export function membersOf(type: GraphQLNamedType): readonly SchemaMember[] {
  if (isEnumType(type)) return type.getValues();
  return 'getFields' in type ? Object.values(type.getFields()) : [];
}

export function isDeprecated(member: SchemaMember): boolean {
  return typeof member.deprecationReason === 'string';
}

/** Every member and argument of a schema's types, by its coordinate: `Post.title`, `Query.posts(first:)`. */
export function membersByCoordinate(schema: GraphQLSchema): Map<string, SchemaMember> {
  const found = new Map<string, SchemaMember>();
  for (const type of typesOf(schema)) {
    for (const member of membersOf(type)) {
      found.set(coordinateOf(type.name, member.name), member);
      for (const arg of member.args ?? []) found.set(coordinateOf(type.name, member.name, arg.name), arg);
    }
  }
  return found;
}

export function coordinateOf(owner: string, member?: string, argument?: string): string {
  if (member === undefined) return owner;
  return argument === undefined ? `${owner}.${member}` : `${owner}.${member}(${argument}:)`;
}
