import { type GraphQLSchema, isInputType, type OperationDefinitionNode, typeFromAST } from 'graphql';
import { TypeCatalogue } from '@/lib/model/schema/namedTypes';
import { checkFields, type Problem } from '@/lib/values/check';
import { type Json, memberOf, type Value, type Variables } from '@/lib/values/json';
import { evaluate } from '@/lib/values/literal';
import type { Place } from '@/lib/values/paths';
import type { InputField, NamedTypes } from '@/lib/values/valueType';
import { fillVariables } from './fillQuery';
import type { HostVariable } from './query';
import type { HeldValues } from './standIns';
import { lookupIn } from './templates';

/** Fills a secret's place while variables are checked, as pages are never told its value. */
export const UNKNOWN = '\u0000secret';

export interface Declared {
  fields: InputField[];
  types: NamedTypes;
  /** Variables of types that the schema lacks, which cannot be checked. */
  unknown: string[];
}

/** An operation's variables as the fields of a form. */
export function declaredVariables(schema: GraphQLSchema, operation: OperationDefinitionNode): Declared {
  const catalogue = new TypeCatalogue(schema);
  const fields: InputField[] = [];
  const unknown: string[] = [];
  for (const { variable, type: typeNode, defaultValue } of operation.variableDefinitions ?? []) {
    const name = variable.name.value;
    const type = typeFromAST(schema, typeNode);
    const fallback = defaultValue && { defaultValue: evaluate(defaultValue, {}) as Json };
    if (isInputType(type)) fields.push({ name, type: catalogue.valueType(type, { name }), ...fallback });
    else unknown.push(name);
  }
  return { fields, unknown, types: catalogue.namedTypes() };
}

/** What the schema has against these variables. Throws if they cannot be sent at all. */
export function checkVariables(
  text: string,
  held: HeldValues,
  hostVariables: HostVariable[],
  declared: Declared | undefined,
): Problem[] {
  const values = knownVariables(text, held, hostVariables);
  if (!declared) return [];

  const { fields, types } = declared;
  // The other operations of a document share its variables, and servers pass over those not declared.
  const own = Object.entries(values).filter(([name]) => fields.some((field) => field.name === name));
  return checkFields(fields, Object.fromEntries(own), types).filter(({ path }) => !isUnknown(values, path));
}

/** The variables as far as a page can know them. */
export function knownVariables(text: string, held: HeldValues, hostVariables: HostVariable[]): Variables {
  return fillVariables(
    text,
    lookupIn(hostVariables.map(({ name, value }) => ({ name, value: value ?? UNKNOWN }))),
    held,
  );
}

export function isUnknown(values: Variables, path: Place): boolean {
  const leaf = path.reduce<Value | undefined>(
    (value, step) => (Array.isArray(value) ? value[Number(step)] : memberOf(value, String(step))),
    values,
  );
  return typeof leaf === 'string' && leaf.includes(UNKNOWN);
}
