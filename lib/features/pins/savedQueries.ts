import { Kind, type OperationDefinitionNode } from 'graphql';
import type { SavedOperation } from '@/lib/features/workbench/library';
import { parseDocument } from '@/lib/transport/chooseOperation';
import type { QuerySource } from './pin';

/** Each query in these documents. Mutations, subscriptions and documents that do not parse are left out. */
export function pinnableQueriesIn(operations: SavedOperation[]): { name: string; source: QuerySource }[] {
  return operations.flatMap(({ id: savedId, name, query }) => {
    const all = operationsIn(query.document);
    return all
      .filter(({ operation }) => operation === 'query')
      .map((node) => {
        // Left unnamed where it can be, so that renaming the operation does not break its pin.
        const operationName = (all.length > 1 && node.name?.value) || null;
        return {
          name: operationName ? `${name}: ${operationName}` : name,
          source: { kind: 'query', savedId, operationName },
        };
      });
  });
}

function operationsIn(document: string): OperationDefinitionNode[] {
  try {
    return parseDocument(document).definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  } catch {
    return [];
  }
}
