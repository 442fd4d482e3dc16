import {
  type ASTNode,
  buildASTSchema,
  buildClientSchema,
  concatAST,
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  isTypeDefinitionNode,
  isTypeExtensionNode,
  Kind,
  parse,
  specifiedScalarTypes,
  type TypeDefinitionNode,
} from 'graphql';
import { Failed, invalidInput, messageOf } from '@/lib/values/failure';
import { isObject, type Json } from '@/lib/values/json';
import { isTooDeep, TOO_DEEP } from '@/lib/values/nesting';
import { keepDefaultLiterals } from './defaults';
import { mendIntrospection } from './mendIntrospection';

/** A node with the parts of it that can name a type. graphql's own `visit` takes as long as parsing does. */
type TypedNode = ASTNode & { type?: TypedNode } & {
  [part in 'interfaces' | 'arguments' | 'fields' | 'types' | 'operationTypes']?: readonly TypedNode[];
};

export interface ReadSchema {
  schema: GraphQLSchema;
  /** What had to be left out or made up so that the rest could be used. */
  flaws: string[];
}

/** Builds a schema from SDL or from introspection JSON, keeping all it can of a flawed one. */
export function readSchema(text: string): ReadSchema {
  try {
    const read = isIntrospectionText(text)
      ? fromIntrospection(JSON.parse(text))
      : fromSdl(parse(text, { noLocation: true }));
    if (!read.schema.getQueryType()) throw invalidInput('The schema has no query type.');
    return read;
  } catch (error) {
    if (error instanceof Failed) throw error;
    // Only looked for once reading has failed, as a schema can be megabytes long.
    if (isTooDeep(text)) throw invalidInput(`The schema is ${TOO_DEEP}.`);
    const [place] = (error instanceof GraphQLError && error.locations) || [];
    const where = place ? ` (line ${place.line}, column ${place.column})` : '';
    throw invalidInput(`This is not a schema in SDL or introspection JSON. ${messageOf(error)}${where}`);
  }
}

export function isIntrospectionText(text: string): boolean {
  return /^\s*\{\s*["}]/.test(text);
}

function fromIntrospection(json: Json): ReadSchema {
  const data = isObject(json) && isObject(json.data) ? json.data : json;
  const found = isObject(data) && isObject(data.__schema) ? data.__schema : data;
  if (!isObject(found) || !Array.isArray(found.types)) {
    throw invalidInput('This JSON is not an introspection result: it has no __schema with types.');
  }
  const { introspection, flaws } = mendIntrospection(found);
  const schema = buildClientSchema(introspection, { assumeValid: true });
  keepDefaultLiterals(schema, introspection.__schema);
  return { schema, flaws };
}

function fromSdl(document: DocumentNode): ReadSchema {
  const defined = new Set([
    ...specifiedScalarTypes.map(({ name }) => name),
    ...document.definitions.filter(isTypeDefinitionNode).map(({ name }) => name.value),
  ]);
  const missing = new Map<string, TypeDefinitionNode>();

  // A federated service extends types, `Query` among them, that it never defines.
  for (const { kind, name } of document.definitions.filter(isTypeExtensionNode)) {
    if (defined.has(name.value)) continue;
    missing.set(name.value, { kind: kind.replace('Extension', 'Definition'), name } as TypeDefinitionNode);
  }

  const flaws: string[] = [];
  function check(node: TypedNode): void {
    if (node.kind === Kind.NAMED_TYPE) {
      const { name } = node;
      if (defined.has(name.value) || missing.has(name.value)) return;
      missing.set(name.value, { kind: Kind.SCALAR_TYPE_DEFINITION, name });
      flaws.push(`${name.value} is not defined, and was read as a scalar.`);
    }
    for (const parts of [node.interfaces, node.arguments, node.fields, node.types, node.operationTypes])
      parts?.forEach(check);
    if (node.type) check(node.type);
  }
  (document.definitions as readonly TypedNode[]).forEach(check);

  const whole = concatAST([{ kind: Kind.DOCUMENT, definitions: [...missing.values()] }, document]);
  return { schema: buildASTSchema(whole, { assumeValid: true }), flaws };
}
