import {
  type ASTNode,
  type DocumentNode,
  Kind,
  type OperationDefinitionNode,
  separateOperations,
} from 'graphql';
import { parseDocument } from '@/lib/transport/chooseOperation';
import { invalidInput } from '@/lib/values/failure';

const NAMED_OPERATION = /#.*|"(?:[^"\\\n]|\\.)*"|\b(?:query|mutation|subscription)\s+(\w+)/g;

export interface Cursor {
  text: string;
  at: number;
}

export interface Located {
  node: OperationDefinitionNode;
  /** The text to send for it. */
  document: string;
}

/** Whether a text holds nothing but comments. */
export function isBlank(text: string): boolean {
  return text.replace(/#.*/g, '').trim() === '';
}

/** Undefined for text that does not parse. */
export function tryParse(text: string): DocumentNode | undefined {
  try {
    return parseDocument(text);
  } catch {
    return undefined;
  }
}

export function operationsIn(document: DocumentNode | undefined): OperationDefinitionNode[] {
  return document?.definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION) ?? [];
}

/** The operation around `cursor`, or else the last before it, or else the first. */
export function nearest(
  operations: OperationDefinitionNode[],
  cursor: number,
): OperationDefinitionNode | undefined {
  return operations.findLast((node) => rangeOf(node).from <= cursor) ?? operations[0];
}

/** Where the operation with the first of `names` that the text has starts. Only a text with several needs it. */
export function startOfOperation(text: string, names: (string | undefined)[]): number | undefined {
  const starts = operationStartsIn(text);
  if (starts.length < 2) return undefined;
  return names.flatMap((name) => starts.filter((start) => name && start.name === name))[0]?.from;
}

/** The name of the operation that `cursor` is in, in a text that has several. */
export function operationNameAt(text: string, cursor: number): string | undefined {
  const starts = operationStartsIn(text);
  return starts.length < 2 ? undefined : (starts.findLast(({ from }) => from <= cursor) ?? starts[0])?.name;
}

/** Where a cursor goes when its text is rewritten, as by Format, to stay in its operation. Undefined if it does. */
export function cursorAfterRewrite(before: Cursor, after: Cursor): number | undefined {
  const name = operationNameAt(before.text, before.at);
  return operationNameAt(after.text, after.at) === name ? undefined : startOfOperation(after.text, [name]);
}

/** A text with a slip in it must open on the right operation too, so there the keywords are looked for. */
function operationStartsIn(text: string): { name: string | undefined; from: number }[] {
  const parsed = tryParse(text);
  if (parsed)
    return operationsIn(parsed).map((node) => ({ name: node.name?.value, from: rangeOf(node).from }));
  return [...text.matchAll(NAMED_OPERATION)].flatMap(({ 1: name, index }) =>
    name ? { name, from: index } : [],
  );
}

/** The operation that Run means. Throws, naming the cause, if there is none. */
export function operationAt(text: string, cursor: number): Located {
  if (isBlank(text)) throw invalidInput('There is no operation to run yet.');
  const parsed = parseDocument(text);
  const operations = operationsIn(parsed);
  const node = nearest(operations, cursor);
  if (!node) throw invalidInput('The document holds no operation.');
  if (operations.length === 1 || operations.every(({ name }) => name)) return { node, document: text };

  // No server takes an unnamed operation beside another. The rest is blanked, which keeps errors' places true.
  const fragments = parsed.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  const [alone] = Object.values(separateOperations({ ...parsed, definitions: [node, ...fragments] }));
  const used = new Set(alone?.definitions);
  const document = parsed.definitions
    .map((definition, index) => {
      const { from, to } = rangeOf(definition);
      const gap = text.slice(parsed.definitions[index - 1]?.loc?.end ?? 0, from);
      return gap + (used.has(definition) ? text.slice(from, to) : text.slice(from, to).replace(/\S/g, ' '));
    })
    .join('');
  return { node, document };
}

export function rangeOf({ loc }: ASTNode): { from: number; to: number } {
  return { from: loc?.start ?? 0, to: loc?.end ?? 0 };
}
