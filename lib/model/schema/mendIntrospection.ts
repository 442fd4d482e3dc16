import { type IntrospectionQuery, parseValue, specifiedScalarTypes } from 'graphql';
import { isObject, type Json, type JsonObject, objectsIn } from '@/lib/values/json';

type FlawOf = (member: JsonObject) => string | false;

const NAME = /^[_a-zA-Z]\w*$/;
const INPUT_KINDS = ['SCALAR', 'ENUM', 'INPUT_OBJECT'];
const OUTPUT_KINDS = ['SCALAR', 'ENUM', 'OBJECT', 'INTERFACE', 'UNION'];

/** An introspection result with whatever graphql-js would throw on left out, and each omission named. */
export function mendIntrospection(schema: JsonObject): {
  introspection: IntrospectionQuery;
  flaws: string[];
} {
  const flaws: string[] = [];
  const kinds = new Map<Json | undefined, Json | undefined>();

  /** The named members of a list that pass `flawOf`. */
  function sound(list: Json | undefined, prefix: string, flawOf: FlawOf): JsonObject[] {
    return objectsIn(list).filter((member) => {
      const flaw = typeof member.name === 'string' && NAME.test(member.name) ? flawOf(member) : 'its name';
      if (flaw) flaws.push(`${prefix}${member.name} was left out: ${flaw} is not valid.`);
      return !flaw;
    });
  }

  function isOneOf(allowed: string[], type: Json | undefined): boolean {
    if (!isObject(type)) return false;
    if (type.kind === 'LIST') return isOneOf(allowed, type.ofType);
    if (type.kind !== 'NON_NULL') return allowed.includes(String(kinds.get(type.name)));
    return isObject(type.ofType) && type.ofType.kind !== 'NON_NULL' && isOneOf(allowed, type.ofType);
  }

  function inputs(list: Json | undefined, prefix: string): JsonObject[] {
    return sound(list, prefix, ({ type }) => !isOneOf(INPUT_KINDS, type) && 'its type').map((input) =>
      isLiteral(input.defaultValue) ? input : { ...input, defaultValue: null },
    );
  }

  function mendType(type: JsonObject): JsonObject {
    const prefix = `${type.name}.`;
    const ofKind = (list: Json | undefined, kind: string) =>
      sound(list, prefix, (member) => !isOneOf([kind], member) && 'its type');
    return {
      ...type,
      fields: sound(type.fields, prefix, (field) => !isOneOf(OUTPUT_KINDS, field.type) && 'its type').map(
        (field) => ({ ...field, args: inputs(field.args, `${prefix}${field.name}.`) }),
      ),
      inputFields: inputs(type.inputFields, prefix),
      enumValues: sound(
        type.enumValues,
        prefix,
        ({ name }) => /^(true|false|null)$/.test(`${name}`) && 'its name',
      ),
      interfaces: ofKind(type.interfaces, 'INTERFACE'),
      possibleTypes: ofKind(type.possibleTypes, 'OBJECT'),
    };
  }

  function root(type: Json | undefined): Json {
    return isObject(type) && kinds.get(type.name) === 'OBJECT' ? type : null;
  }

  const allKinds = [...INPUT_KINDS, ...OUTPUT_KINDS];
  const listed = sound(schema.types, '', ({ kind }) => !allKinds.includes(String(kind)) && 'its kind');
  // Some servers list only the built-in scalars that they think they use.
  const unlisted = specifiedScalarTypes
    .filter(({ name }) => !listed.some((type) => type.name === name))
    .map(({ name }): JsonObject => ({ kind: 'SCALAR', name }));
  const types = [...listed, ...unlisted];
  for (const { name, kind } of types) kinds.set(name, kind);

  const mended = {
    ...schema,
    types: types.map(mendType),
    queryType: root(schema.queryType),
    mutationType: root(schema.mutationType),
    subscriptionType: root(schema.subscriptionType),
    directives: sound(schema.directives, '@', () => false).map((directive) => ({
      ...directive,
      locations: Array.isArray(directive.locations) ? directive.locations : [],
      args: inputs(directive.args, `@${directive.name}.`),
    })),
  };
  return { introspection: { __schema: mended } as unknown as IntrospectionQuery, flaws };
}

function isLiteral(text: Json | undefined): boolean {
  if (text === null || text === undefined) return true;
  try {
    return typeof text === 'string' && Boolean(parseValue(text));
  } catch {
    return false;
  }
}
