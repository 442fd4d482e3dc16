import { Kind, parse, print } from 'graphql';
import { invalidInput } from '@/lib/values/failure';
import type { Json, Variables } from '@/lib/values/json';
import { isJsonDocument, parseJson } from '@/lib/values/jsonText';
import type { OperationSignIn } from './settings';

export interface DeclaredVariable {
  name: string;
  /** As it is written, such as `String!`. */
  type: string;
  isRequired: boolean;
}

/** The variables of a sign-in operation, or undefined while it does not parse. */
export function declaredIn(document: string): DeclaredVariable[] | undefined {
  try {
    const operation = parse(document).definitions.find((node) => node.kind === Kind.OPERATION_DEFINITION);
    return (operation?.variableDefinitions ?? []).map(({ variable, type, defaultValue }) => ({
      name: variable.name.value,
      type: print(type),
      isRequired: type.kind === Kind.NON_NULL_TYPE && !defaultValue,
    }));
  } catch {
    return undefined;
  }
}

export function typedFor({ name }: DeclaredVariable, { variables }: OperationSignIn): string {
  return (Object.hasOwn(variables, name) && variables[name]) || '';
}

/** The text may be a secret, so the problem never quotes it. */
export function variableProblem(
  { name, type, isRequired }: DeclaredVariable,
  text: string,
): string | undefined {
  if (text === '') return isRequired ? `Enter a value for $${name}.` : undefined;
  return takesJson(type, text) && parseJson(text).problem
    ? `Write $${name} as JSON for the type ${type}.`
    : undefined;
}

/** What is sent: each declared variable that has been given a value. */
export function variablesOf(signIn: OperationSignIn): Variables {
  const given = (declaredIn(signIn.document) ?? []).flatMap((declared): [string, Json][] => {
    const text = typedFor(declared, signIn);
    const problem = variableProblem(declared, text);
    if (problem) throw invalidInput(problem);
    if (text === '') return [];
    return [[declared.name, takesJson(declared.type, text) ? (parseJson(text).value as Json) : text]];
  });
  return Object.fromEntries(given);
}

/** Without the schema, an input object is told from a custom scalar by what was typed for it. */
function takesJson(type: string, text: string): boolean {
  if (/^(String|ID)!?$/.test(type)) return false;
  return /^(\[|(Int|Float|Boolean)!?$)/.test(type) || isJsonDocument(text);
}
