import {
  type ASTNode,
  type DocumentNode,
  type GraphQLArgument,
  isRequiredArgument,
  Kind,
  type OperationDefinitionNode,
  type OperationTypeNode,
  type SelectionSetNode,
  visit,
} from 'graphql';
import { isBlank, nearest, operationsIn, rangeOf, tryParse } from './operationAt';
import { type Branch, firstLeafOf, selectionOf, type TreeSelection } from './schemaTree';
import { insertion, listWith, listWithout, removal, type TextEdit } from './textEdits';

// Each tick is a small edit of the text, never a reprint of it, so comments and layout stay as they were.

export interface Tick {
  type: `${OperationTypeNode}`;
  /** The names of that root's fields. */
  rootFields: string[];
  /** From the root to the branch that was clicked. */
  path: Branch[];
  /** Given if one of that branch's arguments was clicked. */
  argument?: GraphQLArgument;
}

/** What a selection set with nothing in it is read as holding. */
const NOTHING = '_';
/** An object value may be empty, and follows one of these marks. */
const EMPTY_SET = /(?<![:=[,]\s*)(?:\{\s(\s*)\}|[ ]\{\})/g;

/** Parses a text that may have empty selection sets, as one has while it is being built. Every place is kept. */
export function parseForTree(text: string): DocumentNode | undefined {
  return tryParse(text) ?? tryParse(text.replace(EMPTY_SET, (_set, space = '') => `{${NOTHING}${space}}`));
}

/** Whether the tree can edit this text: it parses, or holds nothing but comments. */
export function canTick(text: string): boolean {
  return isBlank(text) || parseForTree(text) !== undefined;
}

/** The operation that the tree shows and edits for a root type. */
export function operationFor(
  document: DocumentNode | undefined,
  cursor: number,
  type: Tick['type'],
): OperationDefinitionNode | undefined {
  return nearest(
    operationsIn(document).filter(({ operation }) => operation === type),
    cursor,
  );
}

/** The edits that select a branch or an argument if the text does not, and take it out if it does. */
export function toggle(text: string, cursor: number, { type, rootFields, path, argument }: Tick): TextEdit[] {
  const operation = operationFor(parseForTree(text), cursor, type);
  const variables = new NewVariables(operation);
  if (!operation) {
    const selection = spell(path, argument, '  ', variables);
    const name = operationName(text, path[0]?.name ?? type);
    const gap = text.trim() === '' ? '' : text.endsWith('\n') ? '\n' : '\n\n';
    return [insertion(text.length, `${gap}${type} ${name}${variables.list()} {\n  ${selection}\n}\n`)];
  }

  const found = selectionsAlong(operation.selectionSet, path);
  const last = found.at(-1);
  if (found.length < path.length) {
    const set = last ? last.selectionSet : operation.selectionSet;
    const lacking = path.slice(found.length);
    if (!set) {
      const indent = indentOf(text, (found.at(-2) ?? operation).selectionSet ?? operation.selectionSet);
      const inner = spell(lacking, argument, `${indent ?? ''}  `, variables);
      const braces = ` {\n${indent ?? ''}  ${inner}\n${indent ?? ''}}`;
      const added = indent === undefined ? braces.replace(/\s+/g, ' ') : braces;
      return [...variables.edits(text), insertion(rangeOf(last ?? operation).to, added)];
    }
    const indent = indentOf(text, set);
    const selection = spell(lacking, argument, indent ?? '', variables);
    const added = indent === undefined ? ` ${selection.replace(/\s+/g, ' ')}` : `\n${indent}${selection}`;
    const end = text.slice(0, rangeOf(set).to - 1).trimEnd().length;
    return [...variables.edits(text), insertion(end, added)];
  }

  if (argument && last?.kind === Kind.FIELD) {
    const given = last.arguments?.filter(({ name }) => name.value === argument.name) ?? [];
    if (given.length > 0)
      return [...unusedAfter(text, operation, given), ...listWithout(text, last.arguments ?? [], given)];
    const added = listWith(last.arguments ?? [], rangeOf(last.name).to, variables.argumentFor(argument));
    return [...variables.edits(text), added];
  }

  // A selection set cannot be empty, so the last of one takes its parent with it.
  const sets = [operation.selectionSet, ...found.map(({ selectionSet }) => selectionSet)];
  const removed = found.findLast((_node, depth) => (sets[depth]?.selections.length ?? 0) > 1);
  if (removed) return [...unusedAfter(text, operation, [removed]), removal(text, removed)];
  // An operation that the user has named stays, empty, for the next tick.
  const [only] = found;
  const isNamedByUs = rootFields.some((field) => stemOf(field) === operation.name?.value.replace(/\d+$/, ''));
  if (!operation.name || isNamedByUs || !only) return [removal(text, operation)];
  return [...unusedAfter(text, operation, [only]), removal(text, only)];
}

/** Names the variables that new arguments need, and declares them. */
class NewVariables {
  readonly #operation: OperationDefinitionNode | undefined;
  readonly #taken: Set<string>;
  readonly #declarations: string[] = [];

  constructor(operation: OperationDefinitionNode | undefined) {
    this.#operation = operation;
    this.#taken = new Set(operation?.variableDefinitions?.map(({ variable }) => variable.name.value));
  }

  argumentFor({ name, type }: GraphQLArgument): string {
    let variable = name;
    for (let count = 2; this.#taken.has(variable); count++) variable = name + count;
    this.#taken.add(variable);
    this.#declarations.push(`$${variable}: ${type}`);
    return `${name}: $${variable}`;
  }

  list(): string {
    return this.#declarations.length > 0 ? `(${this.#declarations.join(', ')})` : '';
  }

  edits(text: string): TextEdit[] {
    const operation = this.#operation;
    if (!operation || this.#declarations.length === 0) return [];
    const { from } = rangeOf(operation);
    if (text[from] === '{') return [insertion(from, `query ${this.list()} `)];
    const end = operation.name ? rangeOf(operation.name).to : from + operation.operation.length;
    return [listWith(operation.variableDefinitions ?? [], end, this.#declarations.join(', '))];
  }
}

function selectionsAlong(set: SelectionSetNode | undefined, [branch, ...rest]: Branch[]): TreeSelection[] {
  const selection = branch && selectionOf(set, branch);
  return selection ? [selection, ...selectionsAlong(selection.selectionSet, rest)] : [];
}

function spell(
  [branch, ...rest]: Branch[],
  argument: Tick['argument'],
  indent: string,
  variables: NewVariables,
): string {
  if (!branch) return '';
  const args = branch.args.filter(
    (arg) => isRequiredArgument(arg) || (rest.length === 0 && arg === argument),
  );
  const head =
    branch.name + (args.length > 0 ? `(${args.map((arg) => variables.argumentFor(arg)).join(', ')})` : '');
  if (!branch.inner) return head;
  const body = spell(rest, argument, `${indent}  `, variables) || firstLeafOf(branch.inner);
  return `${head} {\n${indent}  ${body}\n${indent}}`;
}

function operationName(text: string, field: string): string {
  const stem = stemOf(field);
  const taken = operationsIn(parseForTree(text)).map(({ name }) => name?.value);
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = stem + count;
  return name;
}

function stemOf(field: string): string {
  return field.replace(/^\w/, (first) => first.toUpperCase());
}

/** The indent of a set's selections, or undefined if it is written on one line. */
function indentOf(text: string, set: SelectionSetNode): string | undefined {
  const { from, to } = rangeOf(set);
  if (!text.slice(from, to).includes('\n')) return undefined;
  const [, indent, first] = /\n([ \t]*)(\S)/.exec(text.slice(from, to)) ?? [];
  return first === '}' ? `${indent}  ` : indent;
}

/** Takes out the declarations of variables that only `removed` used. */
function unusedAfter(text: string, operation: OperationDefinitionNode, removed: ASTNode[]): TextEdit[] {
  const [inside, outside] = [new Set<string>(), new Set<string>()];
  const fragments =
    parseForTree(text)?.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION) ?? [];
  for (const node of removed) visit(node, { Variable: ({ name }) => void inside.add(name.value) });
  for (const node of [operation, ...fragments]) {
    visit(node, {
      enter(found) {
        if (found.kind === Kind.VARIABLE) outside.add(found.name.value);
        return found.kind === Kind.VARIABLE_DEFINITION || removed.includes(found) ? false : undefined;
      },
    });
  }
  const declared = operation.variableDefinitions ?? [];
  const unused = declared.filter(
    ({ variable: { name } }) => inside.has(name.value) && !outside.has(name.value),
  );
  return listWithout(text, declared, unused);
}
