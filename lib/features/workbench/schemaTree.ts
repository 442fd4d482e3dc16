import {
  type GraphQLArgument,
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLSchema,
  getNamedType,
  isAbstractType,
  isCompositeType,
  isLeafType,
  isRequiredArgument,
  isUnionType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';

/** Something that can be ticked under a type: a field, or one of the types that it may turn out to be. */
export interface Branch {
  /** As a query spells it: `title`, or `... on Post`. */
  name: string;
  field?: GraphQLField<unknown, unknown>;
  args: readonly GraphQLArgument[];
  /** The type whose branches are under this one, unless it is a leaf. */
  inner?: GraphQLCompositeType;
}

export type TreeSelection = Exclude<SelectionNode, { kind: Kind.FRAGMENT_SPREAD }>;

export function branchesOf(schema: GraphQLSchema, type: GraphQLCompositeType): Branch[] {
  const fields = isUnionType(type) ? [] : Object.values(type.getFields());
  const members = isAbstractType(type) ? schema.getPossibleTypes(type) : [];
  return [
    ...(isAbstractType(type) ? [{ name: '__typename', args: [] }] : []),
    ...fields.map((field) => {
      const inner = getNamedType(field.type);
      return { name: field.name, field, args: field.args, ...(isCompositeType(inner) && { inner }) };
    }),
    ...members.map((member) => ({ name: `... on ${member.name}`, args: [], inner: member })),
  ];
}

/** Where a selection set selects a branch. */
export function selectionOf(set: SelectionSetNode | undefined, { name }: Branch): TreeSelection | undefined {
  return set?.selections.find(
    (node): node is TreeSelection =>
      (node.kind === Kind.FIELD && node.name.value === name) ||
      (node.kind === Kind.INLINE_FRAGMENT && `... on ${node.typeCondition?.name.value}` === name),
  );
}

/** What a newly ticked object selects, as it cannot select nothing. */
export function firstLeafOf(type: GraphQLCompositeType): string {
  const leaves = (isUnionType(type) ? [] : Object.values(type.getFields())).filter(
    (field) =>
      isLeafType(getNamedType(field.type)) &&
      !field.deprecationReason &&
      !field.args.some(isRequiredArgument),
  );
  return (leaves.find(({ name }) => name === 'id') ?? leaves[0])?.name ?? '__typename';
}
