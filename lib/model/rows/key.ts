import { folded } from '@/lib/values/words';
import { isIdName, VERSION_NAME } from '../names';
import { enumValuesOf, type Input, isBoolean, isLeaf, isRequired, type OutputField } from '../schema/graph';
import type { Holder } from '../schema/holders';
import { ranked } from '../schema/ranking';
import { endsInId, isNullable, type Member } from '../schema/rowShape';
import { bindKey, keyHoldersOf } from './keySlots';
import { memberFor, type NamedRows } from './namedRows';

const UNIQUE_NAME = /^(slug|email|username|login|code|key|handle|sku|token|path|url)$/;

/** The operations that are about one record of a row type, and so show how records are named. */
export interface KeyEvidence {
  getters: OutputField[];
  updates: OutputField[];
  deletes: OutputField[];
}

/** The sets of fields that name a record, the likeliest key first. */
export function keyCandidatesOf(
  namedRows: NamedRows,
  { getters, updates, deletes }: KeyEvidence,
): Member[][] {
  const { id, globalId } = namedRows.shape;
  const isOwnId = ([first, second]: Member[]): boolean => !second && (first === id || first === globalId);
  const read = getters.flatMap((field) => identitiesOf(field, namedRows));
  const deleted = deletes.flatMap((field) =>
    identitiesOf(field, namedRows).filter((key) => isAllItTakes(field, key, namedRows)),
  );
  const named = [...read, ...deleted];

  // An `id` that every operation takes together with something else is only part of the key.
  const isPartial = (key: Member[]): boolean =>
    !(isOwnId(key) && isAmong(named, key)) &&
    named.some((other) => other.length > key.length && key.every((member) => other.includes(member)));
  // Deleting by another record's id may well delete many.
  const trusted = deleted.filter((key) => !id || isOwnId(key) || key.length > 1 || !key.some(isForeign));
  const own = [id, globalId, declaredIdOf(namedRows)].flatMap((member) => (member ? [[member]] : []));
  const distinct = new Map([...own, ...read, ...trusted].map((key) => [textOf(key), key]));
  const candidates = [...distinct.values()].filter(
    (key) =>
      !isPartial(key) &&
      !key.some((member) => member.recordOnly) &&
      !(id && !isOwnId(key) && key.every(isChoice)),
  );

  return ranked(candidates, (key) => {
    const writes =
      Number(isAmong(deleted, key)) + Number(updates.some((field) => takesKey(field, namedRows, key)));
    const isId = isOwnId(key) || (key.length === 1 && key.every(({ name }) => isIdName(name)));
    const isRead = isAmong(read, key);
    return [
      -writes,
      !isId && (writes === 0 || key.some(isNullable)),
      !isRead,
      // An opaque id gives way to a column with a getter of its own: that is what relations refer to.
      key[0] === globalId && hasOwnGetter(getters, namedRows, candidates),
      !isId,
    ];
  });
}

/** The ways in which a getter or a delete can be told which record is meant. */
export function identitiesOf(field: OutputField, namedRows: NamedRows): Member[][] {
  const holders = keyHoldersOf(field, namedRows).filter(({ role }) => role !== 'filter');
  const membersOf = (inputs: readonly Input[]): Member[] => [
    ...new Set(inputs.flatMap((input) => memberFor(input, namedRows) ?? [])),
  ];
  const requiredIn = ({ inputs }: Holder): Member[] =>
    membersOf(inputs.filter((input) => isRequired(input) && !VERSION_NAME.test(folded(input.name))));

  const required = [...new Set(holders.filter(({ chain }) => chain.every(isRequired)).flatMap(requiredIn))];
  if (required.length > 0) return [required];
  return holders.flatMap((holder) => {
    const group = requiredIn(holder);
    if (group.length > 0) return [group];
    // Optional arguments can be alternatives, or parts of one key: only names that sound unique settle it.
    const options = membersOf(holder.inputs);
    const isAlternative = (member: Member): boolean =>
      holder.role === 'selector' ||
      options.length === 1 ||
      member === namedRows.shape.id ||
      isIdName(member.name) ||
      UNIQUE_NAME.test(folded(member.name));
    return options.filter(isAlternative).map((member) => [member]);
  });
}

/** neo4j-graphql-js adds a nullable `_id` to a `Movie` that has its own `movieId`. */
function declaredIdOf({ shape: { id, members }, nouns }: NamedRows): Member | undefined {
  if (id?.name !== '_id' || !isNullable(id)) return undefined;
  return members.find(
    (member) => !isNullable(member) && nouns.some((noun) => folded(member.name) === `${noun}id`),
  );
}

/** A delete that also requires an object which is no field of the row names its record by that as well. */
function isAllItTakes(field: OutputField, key: Member[], namedRows: NamedRows): boolean {
  const holders = keyHoldersOf(field, namedRows);
  const isOtherRecord = (input: Input): boolean =>
    isRequired(input) && !isLeaf(input) && !holders.some(({ chain }) => chain.includes(input));
  return key.some(({ name }) => isIdName(name)) || !field.args.some(isOtherRecord);
}

/** Many rows share each value of an enum or a flag. */
function isChoice({ field }: Member): boolean {
  return isBoolean(field) || enumValuesOf(field).length > 0;
}

function isAmong(identities: Member[][], key: Member[]): boolean {
  return identities.some((other) => textOf(other) === textOf(key));
}

function takesKey(field: OutputField, namedRows: NamedRows, key: Member[]): boolean {
  const binding = bindKey(field, namedRows, key, 'update');
  return binding !== undefined && !binding.filter;
}

/** True if some getter requires a key other than the opaque id, rather than merely accepting one. */
function hasOwnGetter(getters: OutputField[], namedRows: NamedRows, candidates: Member[][]): boolean {
  const others = candidates.filter(([first]) => first !== namedRows.shape.globalId).map(textOf);
  return getters.some((field) => {
    const [only, another] = identitiesOf(field, namedRows);
    return only !== undefined && !another && others.includes(textOf(only));
  });
}

function isForeign({ name }: Member): boolean {
  return endsInId(name) && !isIdName(name);
}

function textOf(key: Member[]): string {
  return key
    .map(({ name }) => name)
    .sort()
    .join();
}
