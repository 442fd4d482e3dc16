import {
  type GraphQLField,
  type GraphQLNamedType,
  getNamedType,
  getNullableType,
  isLeafType,
  isListType,
  isObjectType,
  isRequiredArgument,
  isUnionType,
} from 'graphql';

interface Found {
  /** What to ask of the type: the token, when it expires, and what a failure says. Empty for a scalar. */
  selection: string;
  tokenPath: string[] | undefined;
}

const TOKEN = /^((access|auth|session|id|jwt|bearer|api)_?)?(token|jwt)$/i;
const EXPIRY = /^(expires(In|At|_in|_at)|exp)$/;
const FAILURES = /^(errors|userErrors)$/;
const NOTHING: Found = { selection: '{ __typename }', tokenPath: undefined };

/** Where a sign-in mutation's type holds its token, if it does. */
export function findToken(type: GraphQLNamedType, depth = 2): Found {
  if (isLeafType(type))
    return { selection: '', tokenPath: /^(Boolean|Int|Float)$/.test(type.name) ? undefined : [] };
  if (isUnionType(type)) return inUnion(type.getTypes(), depth);

  const fields = plainFieldsOf(type);
  const leaves = fields.filter((field) => isLeafType(getNamedType(field.type))).map(({ name }) => name);
  const failures = fields
    .filter((field) => FAILURES.test(field.name) && hasMessage(getNamedType(field.type)))
    .map(({ name }) => `${name} { message }`);

  const tokens = leaves.filter((name) => TOKEN.test(name));
  const token = tokens.find((name) => /^access/i.test(name)) ?? tokens[0];
  if (token) {
    const asked = [token, ...leaves.filter((name) => EXPIRY.test(name)), ...failures];
    return { selection: `{ ${asked.join(' ')} }`, tokenPath: [token] };
  }
  // A token in a list is some record's, such as a channel's in Vendure.
  const single = fields.filter((field) => !isListType(getNullableType(field.type)));
  for (const { name, type: held } of depth > 0 ? single : []) {
    const { selection, tokenPath } = leaves.includes(name)
      ? NOTHING
      : findToken(getNamedType(held), depth - 1);
    if (tokenPath)
      return { selection: `{ ${name} ${selection} ${failures.join(' ')} }`, tokenPath: [name, ...tokenPath] };
  }
  return NOTHING;
}

function inUnion(members: readonly GraphQLNamedType[], depth: number): Found {
  const found = members.map((member) => ({ member, ...findToken(member, depth) }));
  const success = found.find(({ tokenPath }) => tokenPath);
  const branches = found.flatMap((one) => {
    if (one === success) return `... on ${one.member} ${one.selection}`;
    return hasMessage(one.member) ? `... on ${one.member} { message }` : [];
  });
  return { selection: `{ __typename ${branches.join(' ')} }`, tokenPath: success?.tokenPath };
}

function plainFieldsOf(type: GraphQLNamedType): GraphQLField<unknown, unknown>[] {
  const fields = isObjectType(type) ? Object.values(type.getFields()) : [];
  return fields.filter(({ args }) => !args.some(isRequiredArgument));
}

function hasMessage(type: GraphQLNamedType): boolean {
  return plainFieldsOf(type).some(({ name }) => name === 'message');
}
