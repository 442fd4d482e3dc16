import { indexed } from '@/lib/values/indexed';
import { wordsOf } from '@/lib/values/words';
import { nounOf, nounOfName } from '../names';
import { plainRelationName } from '../plainRelationName';
import type { KeyedRows } from '../rows/keyedRows';
import { bindKey } from '../rows/keySlots';
import type { Column, RowLayout, ToMany } from '../rows/rowLayout';
import { hasOwnVariants, placesOfVariant, variantSlotsOf, withVariantSlots } from '../rows/variants';
import { callOf, inputsOf, isList, type RootField } from '../schema/graph';
import { holdersOf } from '../schema/holders';
import { notesOf } from '../schema/namedTypes';
import { ranked } from '../schema/ranking';
import { requirementsOf } from '../schema/requirements';
import { typeNounsOf } from '../schema/rowShape';
import type { Collection, Linker, Relation } from '../types';
import { keySlotsIn, toManyFor, toManyInputOf } from '../write/relationInputs';
import { type Proposal, payloadShapeOf, type WriteContext } from '../write/write';
import { nestedListsOf } from './nestedLists';

export interface RelationContext extends WriteContext {
  layoutOf: (target: KeyedRows) => RowLayout;
  /** Mutations by the noun of their whole name. */
  mutationsNamed: (noun: string) => RootField | undefined;
  update?: Proposal;
}

/** The to-many relations that a row has fields for. */
export function ownRelationsOf(context: RelationContext): Relation[] {
  const { layout, update } = context;
  const inputs = indexed(update?.inputs ?? [], ({ input }) => [toManyFor(input, layout)]);
  const relations = layout.toMany.flatMap((toMany) => {
    const { name, member, target } = toMany;
    const other = context.layoutOf(target);
    const list = nestedListsOf(layout.typeContext).use(toMany, other);
    if (!list) return [];
    const inverse = inverseOf(toMany, layout, other);
    const { description } = notesOf(member.field);
    return {
      name,
      description,
      collection: target.id,
      inverse: inverse?.name,
      opposite: oppositeOf(toMany, layout, other)?.name,
      list,
      ...linkersOf(toMany, other, inputs.get(toMany) ?? [], context),
    };
  });
  return withoutSecondSpellings(relations);
}

/** `tags` and `tags_connection` are one relation. The one that can be written stays, or else the plainer name. */
function withoutSecondSpellings(relations: Relation[]): Relation[] {
  const alike = indexed(relations, ({ name, collection }) => [`${collection} ${plainRelationName(name)}`]);
  const kept = new Set(
    [...alike.values()].map((group) => ranked(group, ({ link, name }) => [link ? 0 : 1, name.length])[0]),
  );
  return relations.filter((relation) => kept.has(relation));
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

function pointersTo(layout: RowLayout, other: RowLayout): Column[] {
  return other.columns.filter(({ target }) => target?.shape.type === layout.shape.type);
}

function isManyToMany(layout: RowLayout, other: RowLayout): boolean {
  return other.toMany.some(({ target }) => target.shape.type === layout.shape.type);
}

/** The to-one field that is the other end of a relation. Writes go through it, so it must be beyond doubt. */
function inverseOf(toMany: ToMany, layout: RowLayout, other: RowLayout): Column | undefined {
  const pointers = pointersTo(layout, other);
  const words = wordsOf(toMany.name);
  const by = words.indexOf('by');
  const foreignKey = by > 0 ? other.column(words.slice(by + 1).join('')) : undefined;
  if (foreignKey) return pointers.find(({ name }) => name === foreignKey.foreignKeyOf);

  const [only, another] = pointers;
  const isSelf = other.shape.type === layout.shape.type;
  if (isSelf)
    return /^(children|sub)/.test(toMany.name) ? pointers.find(({ name }) => name === 'parent') : undefined;
  const noun = plainNounOf(toMany.name);
  const isNamedPlainly = [...other.nouns, ...typeNounsOf(other.shape.type)].some((name) =>
    name.endsWith(noun),
  );
  return !another && !isManyToMany(layout, other) && isNamedPlainly ? only : undefined;
}

/** The other end of a many-to-many relation, where each side has only the one. */
function oppositeOf(toMany: ToMany, layout: RowLayout, other: RowLayout): ToMany | undefined {
  const between = (from: RowLayout, to: RowLayout): ToMany[] =>
    from.toMany.filter(({ target }) => target.shape.type === to.shape.type);
  const isSingle = (relations: ToMany[]): boolean =>
    new Set(relations.map(({ name }) => plainNounOf(name))).size === 1;
  const back = between(other, layout);
  const isSure = other.shape.type !== layout.shape.type && isSingle(between(layout, other)) && isSingle(back);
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
  other: RowLayout,
  inputs: Proposal['inputs'],
  context: RelationContext,
): Pick<Relation, 'link' | 'unlink'> {
  const { layout } = context;
  const offers = inputs.map(({ input, at }) => toManyInputOf(input, at, toMany));
  const offered = (way: keyof (typeof offers)[number]): Linker | undefined =>
    way === 'replace' && hasOwnVariants(other, layout)
      ? undefined
      : offers.find((offer) => offer[way])?.[way];
  // A record that must have this parent can only be taken from it by being deleted.
  const canStandAlone =
    isManyToMany(layout, other) || pointersTo(layout, other).every(({ type }) => type.nullable);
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
  const { layout } = context;
  const relation = nounOfName(toMany.name);
  const root = layout.nouns
    .map((noun) => context.mutationsNamed(verb + relation + joint + noun))
    .find(Boolean);
  const binding = root && bindKey(root.field, layout, layout.keyMembers);
  if (!root || !binding || binding.filter) return undefined;

  const [list, another] = holdersOf(root.field, 1, (input) => inputsOf(input).length > 0).flatMap(
    ({ at, inputs }) => inputs.filter(isList).map((input) => ({ input, at: [...at, input.name] })),
  );
  const key = list && !another ? keySlotsIn(list.input, toMany.target, 0) : undefined;
  if (!list || !key) return undefined;
  const variant = variantSlotsOf(root.field, layout);
  const { constants, unmet } = requirementsOf(root.field.args, [
    list.at,
    ...placesOfVariant(variant),
    ...binding.slots.map(({ at }) => at),
  ]);
  if (unmet.length > 0) return undefined;
  const result = payloadShapeOf(root.field, 'update', context);
  const mutation = {
    call: withVariantSlots(callOf(root, constants), variant),
    key: binding.slots,
    fields: [],
    replaces: false,
    result,
  };
  return { mutation, at: list.at, key, replaces: false };
}
