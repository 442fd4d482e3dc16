import { indexed } from '@/lib/values/indexed';
import { memoised } from '@/lib/values/memo';
import { wordsOf } from '@/lib/values/words';
import { nounOf, nounOfName } from '../names';
import { listOf } from '../read/list';
import type { Target } from '../rows/keyedRows';
import { bindKey } from '../rows/keySlots';
import type { Column, Table, ToMany } from '../rows/table';
import { hasOwnVariants, placesOfVariant, variantSlotsOf, withVariantSlots } from '../rows/variants';
import { callOf, inputsOf, isList, type OutputField, type RootField } from '../schema/graph';
import { holdersOf } from '../schema/holders';
import { notesOf } from '../schema/namedTypes';
import { requirementsOf } from '../schema/requirements';
import { typeNounsOf } from '../schema/rowShape';
import type { Collection, Linker, List, Relation } from '../types';
import { keySlotsIn, toManyFor, toManyInputOf } from '../write/relationInputs';
import { type Proposal, resultOf, type WriteContext } from '../write/write';

export interface RelationContext extends WriteContext {
  tableOf: (target: Target) => Table;
  /** Mutations by the noun of their whole name. */
  mutationsNamed: (noun: string) => RootField | undefined;
  update?: Proposal;
}

/** Several collections can have rows of one type, and so the same lists inside them. */
const nestedListsOf = memoised((_table: Table) => new Map<OutputField, List>());

/** The to-many relations that a row has fields for. */
export function ownRelationsOf(context: RelationContext): Relation[] {
  const { table, types } = context;
  return table.toMany.flatMap((toMany) => {
    const { name, member, shape, target } = toMany;
    const other = context.tableOf(target);
    const known = nestedListsOf(other);
    const list = known.get(member.field) ?? listOf(member, shape, other, types);
    known.set(member.field, list);
    if (list.requiredArguments.length > 0) return [];
    const inverse = inverseOf(toMany, table, other);
    const { description } = notesOf(member.field);
    return {
      name,
      description,
      collection: target.id,
      inverse: inverse?.name,
      opposite: oppositeOf(toMany, table, other)?.name,
      list,
      ...linkersOf(toMany, other, context),
    };
  });
}

/** Adds, to each collection that others point at without its having a field for them, the way back. */
export function withReverseRelations(
  collections: Collection[],
  isPrimary: (id: string) => boolean,
): Collection[] {
  const pointers = collections
    .filter(({ id, list }) => isPrimary(id) && list.requiredArguments.length === 0)
    .flatMap((from) =>
      from.fields.flatMap(({ name, type, operators }) =>
        type.kind === 'relation' && operators.includes('equals')
          ? { from, field: name, to: type.collection }
          : [],
      ),
    );
  const byTarget = indexed(pointers, ({ to }) => [to]);
  return collections.map((collection) => {
    const reverse = (byTarget.get(collection.id) ?? [])
      .filter(({ from }) => !collection.relations.some((relation) => relation.collection === from.id))
      .map(({ from, field }): Relation => {
        const name = `${from.name} by ${wordsOf(field).join(' ')}`;
        return { name, collection: from.id, inverse: field };
      });
    return { ...collection, relations: [...collection.relations, ...reverse] };
  });
}

function pointersTo(table: Table, other: Table): Column[] {
  return other.columns.filter(({ target }) => target?.shape.type === table.shape.type);
}

function isManyToMany(table: Table, other: Table): boolean {
  return other.toMany.some(({ target }) => target.shape.type === table.shape.type);
}

/** The to-one field that is the other end of a relation. Writes go through it, so it must be beyond doubt. */
function inverseOf(toMany: ToMany, table: Table, other: Table): Column | undefined {
  const pointers = pointersTo(table, other);
  const words = wordsOf(toMany.name);
  const by = words.indexOf('by');
  const foreignKey = by > 0 ? other.column(words.slice(by + 1).join('')) : undefined;
  if (foreignKey) return pointers.find(({ name }) => name === foreignKey.foreignKeyOf);

  const [only, another] = pointers;
  const isSelf = other.shape.type === table.shape.type;
  if (isSelf)
    return /^(children|sub)/.test(toMany.name) ? pointers.find(({ name }) => name === 'parent') : undefined;
  const noun = plainNounOf(toMany.name);
  const isNamedPlainly = [...other.nouns, ...typeNounsOf(other.shape.type)].some((name) =>
    name.endsWith(noun),
  );
  return !another && !isManyToMany(table, other) && isNamedPlainly ? only : undefined;
}

/** The other end of a many-to-many relation, where each side has only the one. */
function oppositeOf(toMany: ToMany, table: Table, other: Table): ToMany | undefined {
  const between = (from: Table, to: Table): ToMany[] =>
    from.toMany.filter(({ target }) => target.shape.type === to.shape.type);
  const isSingle = (relations: ToMany[]): boolean =>
    new Set(relations.map(({ name }) => plainNounOf(name))).size === 1;
  const back = between(other, table);
  const isSure = other.shape.type !== table.shape.type && isSingle(between(table, other)) && isSingle(back);
  const isNamedPlainly = other.nouns.some((noun) => noun.endsWith(plainNounOf(toMany.name)));
  return isSure && isNamedPlainly
    ? back.find((relation) => nounOfName(relation.name) === plainNounOf(relation.name))
    : undefined;
}

function plainNounOf(name: string): string {
  return nounOf(wordsOf(name).filter((word) => !/^(list|connection|collection|set)$/.test(word)));
}

function linkersOf(
  toMany: ToMany,
  other: Table,
  context: RelationContext,
): Pick<Relation, 'link' | 'unlink'> {
  const { table, update } = context;
  const offers = (update?.inputs ?? [])
    .filter(({ input }) => toManyFor(input, table) === toMany)
    .map(({ input, at }) => toManyInputOf(input, at, toMany));
  const offered = (way: keyof (typeof offers)[number]): Linker | undefined =>
    way === 'replace' && hasOwnVariants(other, table) ? undefined : offers.find((offer) => offer[way])?.[way];
  // A record that must have this parent can only be taken from it by being deleted.
  const canStandAlone =
    isManyToMany(table, other) || pointersTo(table, other).every(({ type }) => type.nullable);
  const removal = offered('remove') ?? linkMutation('remove', 'from', toMany, context) ?? offered('replace');
  return {
    link: offered('add') ?? linkMutation('add', 'to', toMany, context) ?? offered('replace'),
    unlink: offered('disconnect') ?? (canStandAlone ? removal : undefined),
  };
}

/** A mutation such as `addTagsToPost`, which takes the parent's key and one list of other keys. */
function linkMutation(
  verb: string,
  joint: string,
  toMany: ToMany,
  context: RelationContext,
): Linker | undefined {
  const { table } = context;
  const relation = nounOfName(toMany.name);
  const root = table.nouns
    .map((noun) => context.mutationsNamed(verb + relation + joint + noun))
    .find(Boolean);
  const binding = root && bindKey(root.field, table, table.keyMembers);
  if (!root || !binding || binding.filter) return undefined;

  const [list, another] = holdersOf(root.field, 1, (input) => inputsOf(input).length > 0).flatMap(
    ({ at, inputs }) => inputs.filter(isList).map((input) => ({ input, at: [...at, input.name] })),
  );
  const key = list && !another ? keySlotsIn(list.input, toMany.target, 0) : undefined;
  if (!list || !key) return undefined;
  const variant = variantSlotsOf(root.field, table);
  const { constants, unmet } = requirementsOf(root.field.args, [
    list.at,
    ...placesOfVariant(variant),
    ...binding.slots.map(({ at }) => at),
  ]);
  if (unmet.length > 0) return undefined;
  const result = resultOf(root.field, 'update', context);
  const mutation = {
    call: withVariantSlots(callOf(root, constants), variant),
    key: binding.slots,
    fields: [],
    replaces: false,
    result,
  };
  return { mutation, at: list.at, key, replaces: false };
}
