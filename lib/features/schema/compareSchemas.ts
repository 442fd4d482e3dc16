import {
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  type GraphQLSchema,
  getNamedType,
  isInterfaceType,
  isObjectType,
  isSpecifiedScalarType,
  isTypeSubTypeOf,
  OperationTypeNode,
  parseType,
  typeFromAST,
} from 'graphql';
import { blankCustomDefaults, defaultTextOf } from '@/lib/model/schema/defaults';
import {
  coordinateOf,
  isDeprecated,
  membersByCoordinate,
  membersOf,
  type SchemaMember,
  typesOf,
} from '@/lib/model/schema/members';
import { readSchema } from '@/lib/model/schema/readSchema';

/** A dangerous change leaves every operation valid, but may alter what one does or gets. */
export const SEVERITIES = ['breaking', 'dangerous', 'safe'] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface SchemaChange {
  severity: Severity;
  text: string;
  /** The coordinate of what it concerns, if it has one. */
  at: string | null;
}

/** What changed between two schemas, each SDL or introspection JSON, worst first. Descriptions do not count. */
export function compareSchemas(beforeText: string, afterText: string): SchemaChange[] {
  const before = blankCustomDefaults(readSchema(beforeText).schema);
  const after = blankCustomDefaults(readSchema(afterText).schema);
  const changes = [
    ...rootChanges(before, after),
    ...foundByGraphql(before, after),
    ...additions(before, after),
    ...memberChanges(before, after),
  ];
  return SEVERITIES.flatMap((severity) => changes.filter((change) => change.severity === severity));
}

function foundByGraphql(before: GraphQLSchema, after: GraphQLSchema): SchemaChange[] {
  const as = (severity: Severity, found: { description: string }[]): SchemaChange[] =>
    found.map(({ description }) => ({ severity, text: description, at: coordinateIn(description, after) }));
  // A built-in scalar leaves with its last use, which is reported itself.
  const breaking = findBreakingChanges(before, after).filter(
    ({ description }) => !description.startsWith('Standard scalar'),
  );
  // Defaults are compared below, by their literals.
  const dangerous = findDangerousChanges(before, after).filter(
    ({ type }) => type !== DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [...as('breaking', breaking), ...as('dangerous', dangerous)];
}

/** graphql-js names the place only in its sentence. */
function coordinateIn(sentence: string, schema: GraphQLSchema): string | null {
  const names = sentence.match(/\w+(\.\w+)?/g) ?? [];
  const member = names.find((name) => name.includes('.'));
  const isSubjectFirst = /^\w+ (was removed\.|changed from|no longer)/.test(sentence);
  const place = member ?? (isSubjectFirst ? names[0] : names.findLast((name) => schema.getType(name)));
  return place && schema.getType(place.replace(/\..*/, '')) ? place : null;
}

function* rootChanges(before: GraphQLSchema, after: GraphQLSchema): Generator<SchemaChange> {
  for (const operation of Object.values(OperationTypeNode)) {
    const [was, is] = [before, after].map((schema) => schema.getRootType(operation)?.name);
    if (!was || was === is) continue;
    const text = is
      ? `The ${operation} root changed from ${was} to ${is}.`
      : `The ${operation} root was removed.`;
    yield { severity: is ? 'dangerous' : 'breaking', text, at: is ?? null };
  }
}

/** New inputs, enum values and union members are among graphql-js's dangerous changes. These are the rest. */
function* additions(before: GraphQLSchema, after: GraphQLSchema): Generator<SchemaChange> {
  const added = (at: string): SchemaChange => ({ severity: 'safe', text: `${at} was added.`, at });
  for (const type of typesOf(after)) {
    const earlier = before.getType(type.name);
    if (!earlier && !isSpecifiedScalarType(type)) yield added(type.name);
    if (!isObjectType(earlier) && !isInterfaceType(earlier)) continue;
    for (const { name } of membersOf(type)) {
      if (!earlier.getFields()[name]) yield added(coordinateOf(type.name, name));
    }
  }
  for (const { name } of after.getDirectives()) {
    if (!before.getDirective(name)) yield { ...added(`@${name}`), at: null };
  }
}

function* memberChanges(before: GraphQLSchema, after: GraphQLSchema): Generator<SchemaChange> {
  const earlier = membersByCoordinate(before);
  for (const [at, member] of membersByCoordinate(after)) {
    const was = earlier.get(at);
    if (!was) continue;
    const [oldDefault = 'none', newDefault = 'none'] = [was, member].map(defaultTextOf);
    if (oldDefault !== newDefault) {
      const isNowRequired = newDefault === 'none' && String(member.type).endsWith('!');
      const text = `The default of ${at} changed from ${oldDefault} to ${newDefault}.`;
      yield { severity: isNowRequired ? 'breaking' : 'dangerous', text, at };
    }
    if (isSafeRetyping(after, was, member)) {
      yield { severity: 'safe', text: `${at} changed type from ${was.type} to ${member.type}.`, at };
    }
    if (isDeprecated(was) !== isDeprecated(member)) {
      const text = isDeprecated(member)
        ? `was deprecated: ${member.deprecationReason}`
        : 'is no longer deprecated.';
      yield { severity: 'safe', text: `${at} ${text}`, at };
    }
  }
}

/** An output may promise more than it did, and an input may demand less. */
function isSafeRetyping(schema: GraphQLSchema, was: SchemaMember, is: SchemaMember): boolean {
  if (!was.type || !is.type || String(was.type) === String(is.type)) return false;
  const old = typeFromAST(schema, parseType(String(was.type)));
  if (!old || getNamedType(old) !== getNamedType(is.type)) return false;
  return is.args ? isTypeSubTypeOf(schema, is.type, old) : isTypeSubTypeOf(schema, old, is.type);
}
