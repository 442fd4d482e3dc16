import { type GraphQLNamedType, type GraphQLSchema, isObjectType } from 'graphql';
import { wordsOf } from '@/lib/values/words';
import { nounOf, nounOfName } from '../names';
import {
  fieldsOf,
  isDeprecated,
  isLeaf,
  isList,
  isRequired,
  type OutputField,
  type RootField,
  typeOf,
} from './graph';
import { listShapeOf, withInnerArguments } from './listShape';
import { rootField } from './rootPrefix';
import { endsInId, envelopedField, isEntity } from './rowShape';

const MAX_PATH_LENGTH = 4;
const SIDE_EFFECT_VERB =
  /^(create|update|delete|remove|add|set|send|resend|reset|sync|run|trigger|generate|refresh|revoke|logout|login|sign|import|export|cancel|approve|verify|publish|start|stop|execute|mark|clear|toggle|register|confirm|validate|authenticate)$/;

export interface QueryField extends RootField {
  /** It belongs to a record such as the viewer, and not to the root or a mere namespace. */
  isInsideRecord: boolean;
}

/** The fields of the query root, and of the namespaces and singletons under it. Each type is entered once. */
export function queryFieldsOf(schema: GraphQLSchema): QueryField[] {
  const root = schema.getQueryType();
  if (!root) return [];
  const entered = new Set<GraphQLNamedType>([root]);
  const found = fieldsUnder(schema, [], root, false);
  // The list grows as it is walked, so the shortest way into a type is the one taken.
  for (const { path, field, isInsideRecord } of found) {
    const type = typeOf(field);
    if (isInsideRecord || path.length === MAX_PATH_LENGTH || entered.has(type)) continue;
    if (!isSingleObject(field) || envelopedField(type)) continue;
    entered.add(type);
    found.push(...fieldsUnder(schema, path, type, isEntity(type) && !/^(Viewer|Root|Query)/.test(type.name)));
  }
  return found.filter(({ field }) => typeOf(field) !== root);
}

/** Every mutation, also those grouped under a namespace field. */
export function mutationFieldsOf(schema: GraphQLSchema): RootField[] {
  function under(path: string[], type: GraphQLNamedType, entered: GraphQLNamedType[]): RootField[] {
    return fieldsOf(type).flatMap((field) => {
      const inner = typeOf(field);
      const canEnter = path.length + 1 < MAX_PATH_LENGTH && !entered.includes(inner);
      return canEnter && inner !== schema.getQueryType() && isMutationNamespace(field)
        ? under([...path, field.name], inner, [...entered, inner])
        : rootField(schema, [...path, field.name], field);
    });
  }
  const root = schema.getMutationType();
  return root ? under([], root, [root]) : [];
}

/** True for a field that gives one object without being told which. */
export function isSingleObject(field: OutputField): boolean {
  if (isLeaf(field) || isList(field) || listShapeOf(field)) return false;
  const choosesRecord = ({ name }: { name: string }): boolean =>
    endsInId(name) ||
    /^(where|filter|query|by|slug|key|name|username|email|token|code|handle|input)$/.test(name);
  return !field.args.some((argument) => isRequired(argument) || choosesRecord(argument));
}

function fieldsUnder(
  schema: GraphQLSchema,
  path: string[],
  type: GraphQLNamedType,
  isInsideRecord: boolean,
): QueryField[] {
  return (
    fieldsOf(type)
      // A field that needs no arguments of its own is entered like any namespace.
      .map((field) => (isSingleObject(field) ? field : withInnerArguments(field)))
      .map((field) => ({ ...rootField(schema, [...path, field.name], field), isInsideRecord }))
      .filter(({ field }) => !mayHaveSideEffects(field))
      .sort((a, b) => Number(isDeprecated(a.field)) - Number(isDeprecated(b.field)))
  );
}

/** A query that starts with a verb must never run unasked, unless the verb is part of its rows' name. */
function mayHaveSideEffects(field: OutputField): boolean {
  const [first = '', ...rest] = wordsOf(field.name);
  if (!SIDE_EFFECT_VERB.test(first)) return false;
  const type = listShapeOf(field)?.rowType ?? typeOf(field);
  const isAnswer = /(Result|Response|Payload|Output)$/.test(type.name);
  return isAnswer || !nounOfName(type.name).includes(nounOf([first, ...rest.slice(0, 1)]));
}

function isMutationNamespace(field: OutputField): boolean {
  const type = typeOf(field);
  if (field.args.length > 0 || isList(field) || !isObjectType(type) || isEntity(type)) return false;
  const members = fieldsOf(type);
  const withArguments = members.filter(({ args }) => args.length > 0);
  return (
    /(Mutations?|Ops|Operations|Namespace)$/i.test(type.name) || withArguments.length * 2 > members.length
  );
}
