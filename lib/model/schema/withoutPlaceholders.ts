import {
  buildASTSchema,
  type FieldDefinitionNode,
  type GraphQLSchema,
  type InputValueDefinitionNode,
  parse,
  print,
  printSchema,
  visit,
} from 'graphql';

/**
 * Vendure gives each entity that has no custom fields a `customFields: JSON`, which stores nothing. Reading it leaks
 * the server's own objects: that fails for an order's lines, and can freeze the server for a promotion.
 */
export function withoutPlaceholders(schema: GraphQLSchema): GraphQLSchema {
  if (!schema.getType('CustomFieldConfig') || !schema.getType('ConfigurableOperation')) return schema;
  const drop = ({ name, type }: FieldDefinitionNode | InputValueDefinitionNode): null | undefined =>
    name.value === 'customFields' && print(type) === 'JSON' ? null : undefined;
  const document = visit(parse(printSchema(schema)), { FieldDefinition: drop, InputValueDefinition: drop });
  return buildASTSchema(document, { assumeValid: true });
}
