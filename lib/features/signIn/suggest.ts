import {
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isInputObjectType,
  isNonNullType,
  isObjectType,
  parse,
  print,
} from 'graphql';
import { isIdentity } from '@/lib/session/signIn/secrets';
import type { OperationSignIn } from '@/lib/session/signIn/settings';
import { findToken } from './findToken';

export interface Suggestion extends Pick<OperationSignIn, 'document' | 'path' | 'tokenIn' | 'tokenAt'> {
  /** The mutation's dotted path. */
  field: string;
}

type Field = GraphQLField<unknown, unknown>;
type Input = GraphQLArgument | GraphQLInputField;

const MAX_SUGGESTIONS = 5;
const SIGNS_IN =
  /log_?in|sign_?in|authenticat|token_?auth|^auth$|(create|obtain|get|issue).*(token|session)|(token|session)_?create/i;
/** These may give a token too, but each run would make or change something. */
const DOES_MORE =
  /sign_?up|regist|reset|change|update|delete|revoke|refresh|forg[eo]t|invit|verif|activat|initial|unauth|out$|link|enable|disable/i;
const PROOF = /pass(word|phrase|wd)?$|secret|api_?key/i;

/** Other endpoints at which an API may keep its sign-in. Directus has it under `/system`. */
export function otherSignInPathsOf(endpoint: string): string[] {
  return [`${new URL(endpoint).pathname.replace(/\/+$/, '')}/system`];
}

/** The mutations that look as if they trade a password for a token, likeliest first. */
export function suggestSignIns(schema: GraphQLSchema): Suggestion[] {
  const candidates = fieldsOf(schema.getMutationType()).flatMap((field) => {
    const isNamespace = field.args.length === 0;
    return isNamespace ? fieldsOf(getNamedType(field.type)).map((inner) => [field, inner]) : [[field]];
  });
  return candidates
    .flatMap((path) => suggestionFor(path) ?? [])
    .sort((a, b) => Number(b.tokenIn === 'result') - Number(a.tokenIn === 'result'))
    .slice(0, MAX_SUGGESTIONS);
}

function suggestionFor(path: Field[]): Suggestion | undefined {
  const field = path.at(-1);
  if (!field || !SIGNS_IN.test(field.name) || DOES_MORE.test(field.name)) return undefined;
  const declared = new Map<string, string>();
  const args = spellInputs(field.args, declared, 3);
  if (![...declared.keys()].some((name) => PROOF.test(name))) return undefined;

  const names = path.map(({ name }) => name);
  const { selection, tokenPath } = findToken(getNamedType(field.type));
  const call = `${names.join(' { ')}(${args}) ${selection}${' }'.repeat(names.length - 1)}`;
  const variables = [...declared].map(([name, type]) => `$${name}: ${type}`).join(', ');
  return {
    field: names.join('.'),
    document: print(parse(`mutation SignIn(${variables}) { ${call} }`)),
    tokenIn: tokenPath ? 'result' : 'header',
    tokenAt: tokenPath ? [...names, ...tokenPath].join('.') : '',
  };
}

/** Spells input objects out, so that each thing to be typed is a variable with a field of its own. */
function spellInputs(inputs: readonly Input[], declared: Map<string, string>, depth: number): string {
  const spelled = inputs.flatMap(({ name, type, defaultValue }) => {
    const inner = getNullableType(type);
    const isRequired = isNonNullType(type) && defaultValue === undefined;
    if (isInputObjectType(inner) && depth > 0) {
      const fields = Object.values(inner.getFields());
      if (!isRequired && !fields.some((one) => PROOF.test(one.name))) return [];
      return `${name}: { ${spellInputs(fields, declared, depth - 1)} }`;
    }
    if (!isRequired && !PROOF.test(name) && !isIdentity(name)) return [];
    const variable = declared.has(name) ? `${name}${declared.size}` : name;
    declared.set(variable, String(type));
    return `${name}: $${variable}`;
  });
  return spelled.join(', ');
}

function fieldsOf(type: GraphQLNamedType | null | undefined): Field[] {
  return isObjectType(type) ? Object.values(type.getFields()) : [];
}
