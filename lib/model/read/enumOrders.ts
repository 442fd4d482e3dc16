import { type GraphQLEnumValue, type GraphQLNamedType, isEnumType } from 'graphql';
import { memoised } from '@/lib/values/memo';
import { folded } from '@/lib/values/words';
import { isCreationStamp } from '../names';
import { type Input, typeOf } from '../schema/graph';

const ASCENDING_HINT = /\b(asc|ascending|a ?(-|to) ?z|(oldest|lowest|earliest) first)\b/i;
const DESCENDING_HINT = /\b(desc|descending|z ?(-|to) ?a|(newest|highest|latest|recent) first)\b/i;
/** A bare `TITLE` starts at A, but a bare `CREATED_AT` or `VOTES` starts at either end. */
const ALPHABETICAL = /(name|title|label|slug|email|code)$/;

/** The enum's values that order by a field. An enum may have only one direction, or neither. */
export function enumOrdersOf(input: Input, field: string): [string | undefined, string | undefined] {
  const values = valuesByFoldedName(input);
  const name = folded(field);
  // GitLab has `CREATED_ASC` for `createdAt`.
  const stems = [name, name.replace(/(?<=ed)(at|on)$/, '')];
  const find = (endings: string[], ownWords: string[]): string | undefined =>
    [
      ...stems.flatMap((stem) => endings.flatMap((ending) => [stem + ending, ending + stem])),
      ...(isCreationStamp(field) ? ownWords : []),
    ].flatMap((spelling) => values.get(spelling)?.name ?? [])[0];
  const ascending = find(['asc', 'ascending'], ['oldest', 'oldestfirst']);
  const descending = find(['desc', 'descending', 'reverse'], ['newest', 'newestfirst']);

  const bare = values.get(name);
  if (!bare) return [ascending, descending];
  const hints = bare.description ?? '';
  if (ascending || DESCENDING_HINT.test(hints)) return [ascending, descending ?? bare.name];
  const ascends = descending !== undefined || ASCENDING_HINT.test(hints) || ALPHABETICAL.test(name);
  return [ascends ? bare.name : undefined, descending];
}

const valuesOfType = memoised(
  (type: GraphQLNamedType) =>
    new Map(isEnumType(type) ? type.getValues().map((value) => [folded(value.name), value]) : []),
);

export function valuesByFoldedName(input: Input): Map<string, GraphQLEnumValue> {
  return valuesOfType(typeOf(input));
}
