import type { GraphQLSchema } from 'graphql';
import { buildSchema, getOperationAST, getVariableValues, graphql, parse, validate } from 'graphql';
import type { Corrections } from '@/lib/model/corrections';
import { inferModel } from '@/lib/model/infer';
import type { Collection } from '@/lib/model/types';
import { examplesOf, requiredPlaceholders } from '@/lib/operations/examples';
import type { BuiltOperation, Execute } from '@/lib/operations/execute';
import type { Plan, Refusal } from '@/lib/operations/plan';
import { planAction } from '@/lib/operations/planWrite';

/** A schema, its model, and an in-memory server for it that records what it is sent. */
export function apiOf(sdl: string, rootValue: object = {}, corrections?: Corrections) {
  const schema = buildSchema(sdl);
  const model = inferModel(schema, corrections);
  const sent: BuiltOperation[] = [];

  const execute: Execute = async (operation) => {
    sent.push(operation);
    const flaws = flawsOf(schema, operation);
    if (flaws.length > 0) throw new Error(`${flaws.join('\n')}\n${operation.document}`);
    const { document: source, variables: variableValues } = operation;
    return JSON.parse(JSON.stringify(await graphql({ schema, source, variableValues, rootValue })));
  };

  function collection(id?: string): Collection {
    const found = model.collections.find((candidate) => id === undefined || candidate.id === id);
    if (!found) throw new Error(`No collection ${id} among [${model.collections.map((other) => other.id)}]`);
    return found;
  }

  /** The variables of a plan, which must be a valid operation. */
  function variablesOf(plan: Plan | Refusal) {
    const { operation } = accepted(plan);
    const flaws = flawsOf(schema, operation);
    if (flaws.length > 0) throw new Error(flaws.join('\n'));
    return operation.variables;
  }

  return { schema, model, execute, sent, collection, variablesOf };
}

export function accepted(plan: Plan | Refusal): Plan {
  if (!plan.ok) throw new Error(`Refused: ${plan.message}`);
  return plan;
}

/** Why a server would turn an operation down. */
export function flawsOf(schema: GraphQLSchema, { document, variables }: BuiltOperation): string[] {
  const ast = parse(document);
  const definitions = getOperationAST(ast)?.variableDefinitions ?? [];
  const invalid = validate(schema, ast);
  const errors =
    invalid.length > 0 ? invalid : getVariableValues(schema, definitions, bare(variables)).errors;
  return (errors ?? []).map(({ message }) => message);
}

/** An example of every operation that a model can build without a server. */
export function operationsOf({ model }: Pick<ReturnType<typeof apiOf>, 'model'>): BuiltOperation[] {
  const examples = model.collections.flatMap((collection) => Object.values(examplesOf(model, collection)));
  const actions = model.actions.map(
    (action) => accepted(planAction(action, requiredPlaceholders(model, action.arguments))).operation,
  );
  return [...examples.filter((example) => example !== null), ...actions];
}

export function referenceWith(id: string | number) {
  return { key: { id }, label: null };
}

/** Without prototypes, so that graphql does not find a `constructor` where none was sent. */
function bare<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_key, member) =>
    member?.constructor === Array || typeof member !== 'object' || member === null
      ? member
      : Object.assign(Object.create(null), member),
  );
}

/** A row with its address, as a write is planned from it. Its key may be incomplete. */
export function at(resource, row, variant = {}) {
  const key = Object.fromEntries(resource.key.map((name) => [name, row[name] ?? null]));
  return { address: { collection: resource.id, key, variant }, row };
}
