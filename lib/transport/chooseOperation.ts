import {
  type DocumentNode,
  GraphQLError,
  Kind,
  type OperationDefinitionNode,
  type OperationTypeNode,
  type ParseOptions,
  parse,
} from 'graphql';
import { invalidInput } from '@/lib/values/failure';
import { isTooDeep, TOO_DEEP } from '../values/nesting';
import type { Operation } from './types';

export interface ChosenOperation extends Operation {
  type: `${OperationTypeNode}`;
  /** The one operation that will run, with the document's fragments. */
  query: DocumentNode;
}

/** Settles which of a document's operations runs, so that no guard judges one while the server runs another. */
export function chooseOperation(operation: Operation): ChosenOperation {
  const { definitions } = parseDocument(operation.document, { noLocation: true });
  const operations = definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  const fragments = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const chosen = onlyMatch(operations, operation.operationName);
  return {
    ...operation,
    type: chosen.operation,
    query: { kind: Kind.DOCUMENT, definitions: [chosen, ...fragments] },
  };
}

export function parseDocument(document: string, options?: ParseOptions): DocumentNode {
  if (isTooDeep(document)) throw invalidInput(`The operation is ${TOO_DEEP}.`);
  try {
    return parse(document, options);
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
    const [place] = error.locations ?? [];
    throw invalidInput(`${error.message}${place ? ` (line ${place.line}, column ${place.column})` : ''}`);
  }
}

function onlyMatch(operations: OperationDefinitionNode[], name: string | undefined): OperationDefinitionNode {
  const [match, another] = name ? operations.filter((node) => node.name?.value === name) : operations;
  if (match && !another) return match;

  const names = operations.map((node) => node.name?.value ?? '(unnamed)').join(', ');
  if (operations.length === 0) throw invalidInput('The document holds no operation.');
  if (!name) throw invalidInput(`The document holds several operations. Name the one to run: ${names}.`);
  if (another) throw invalidInput(`The document holds several operations named ${name}.`);
  throw invalidInput(`The document has no operation named ${name}. It has: ${names}.`);
}
