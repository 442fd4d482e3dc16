import { type GraphQLSchema, parse, validate } from 'graphql';
import type { SavedOperation } from '@/lib/features/workbench/library';

export interface InvalidOperation {
  operation: SavedOperation;
  /** Only what the change brought about. */
  problems: string[];
}

/** The saved operations that have a fault under `after` which they did not have under `before`. */
export function invalidOperations(
  operations: SavedOperation[],
  before: GraphQLSchema,
  after: GraphQLSchema,
): InvalidOperation[] {
  return operations.flatMap((operation) => {
    const known = new Set(problemsOf(operation, before).map(withoutSuggestion));
    const problems = problemsOf(operation, after).filter((problem) => !known.has(withoutSuggestion(problem)));
    return problems.length > 0 ? [{ operation, problems }] : [];
  });
}

function problemsOf({ query }: SavedOperation, schema: GraphQLSchema): string[] {
  try {
    return [...new Set(validate(schema, parse(query.document)).map(({ message }) => message))];
  } catch {
    // A text that does not parse is no schema's doing.
    return [];
  }
}

function withoutSuggestion(problem: string): string {
  return problem.replace(/ Did you mean .*/, '');
}
