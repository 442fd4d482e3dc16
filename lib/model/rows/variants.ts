import { folded } from '@/lib/values/words';
import { singular } from '../names';
import type { Input, OutputField } from '../schema/graph';
import { isBoolean, isLeaf, isList, isRequired, isSingleLeaf, typeOf } from '../schema/graph';
import { holdersOf } from '../schema/holders';
import type { TypeCatalogue } from '../schema/namedTypes';
import type { Member, RowShape } from '../schema/rowShape';
import { fitsInput } from '../schema/scalarFit';
import type { Call, Place, Slot, VariantArgument } from '../types';
import { draftReadArguments } from './drafts';
import type { KeyedRows, VariantInput } from './keyedRows';
import { isValuesName } from './keySlots';

const VARIANT_NAME =
  /^(locale|lang|language|culture|channel|market|site|store|region)(code|id|key|slug|handle|name)?$/;
/** These steer a call, or choose rows by their values. */
const OTHER_PURPOSE = /^(sort|order|orderby|sortby|search|query|filter|where|clientmutationid|version)$/;

/** The fields that read and write a row type's records. */
export interface VariantEvidence {
  list?: OutputField;
  getters: OutputField[];
  writes: OutputField[];
}

/**
 * The arguments that tell apart the records of one key. Such an argument is no part of the key, and is taken by
 * the calls that name one record: under a name such as `locale`, or by the list, the getter and a write alike.
 */
export function variantsOf(
  { list, getters, writes }: VariantEvidence,
  shape: RowShape,
  key: Member[],
): VariantInput[] {
  const takenBy = (fields: OutputField[], { name }: Input): boolean =>
    fields.some((field) => field.args.some((argument) => argument.name === name));
  const isFixed = (input: Input): boolean =>
    [list, ...getters].some((field) => field && Object.hasOwn(draftReadArguments(field, shape), input.name));

  function isVariant(input: Input): boolean {
    const member = memberHolding(input, shape);
    const [isListed, isRead] = [takenBy(list ? [list] : [], input), takenBy(getters, input)];
    if (!isLeaf(input) || isBoolean(input) || isFixed(input) || (member && key.includes(member)))
      return false;
    // Where no getter takes it, a row's own field of that name is a value like any other.
    if (VARIANT_NAME.test(singular(folded(input.name))))
      return isRead ? isListed || !list || member !== undefined : !member && takenBy(writes, input);
    return (
      isListed &&
      isRead &&
      takenBy(writes, input) &&
      !isList(input) &&
      !OTHER_PURPOSE.test(folded(input.name))
    );
  }

  const inputs = [...(list?.args ?? []), ...getters.flatMap(({ args }) => args)];
  return inputs
    .filter((input, index) => inputs.findIndex(({ name }) => name === input.name) === index)
    .flatMap((input): VariantInput[] => {
      if (list?.args.includes(input) && isRequired(input))
        return isSingleLeaf(input) && !isPagingArgument(input) ? [{ input, isScope: true }] : [];
      return isVariant(input) ? [{ input, member: memberHolding(input, shape), isScope: false }] : [];
    });
}

/** Where a call takes each variant: among its arguments, or in one of the objects that hold its key or values. */
export function variantSlotsOf(field: OutputField, { variants, shape }: KeyedRows): Slot[] {
  if (variants.length === 0) return [];
  const holders = holdersOf(field, 1, ({ name }) => isValuesName(name));
  return variants.flatMap(({ input: given, isScope }) => {
    const { name } = given;
    // A scope that the row has a field for is that field: a write may well move the record by it.
    if (isScope && shape.named(name)) return [];
    const slots = holders.flatMap(({ at, inputs }) =>
      inputs
        .filter(
          (input) =>
            input.name === name &&
            isLeaf(input) &&
            !String(input.type).startsWith('[[') &&
            fitsInput(given, input),
        )
        .filter((input) => !isScope || isRequired(input) || at.length === 0)
        .map((input) => ({
          field: name,
          at: [...at, name, ...(isList(input) ? [0] : [])],
          scalar: typeOf(input).name,
        })),
    );
    return slots.slice(0, 1);
  });
}

/** The places that a call's variant fills. One for a list of variants counts as the whole list. */
export function placesOfVariant(slots: Slot[]): Place[] {
  return slots.map(({ at }) => at.filter((step) => step !== 0));
}

export function withVariantSlots(call: Call, slots: Slot[]): Call {
  return slots.length > 0 ? { ...call, variant: slots } : call;
}

export function variantArgumentsOf({ variants }: KeyedRows, types: TypeCatalogue): VariantArgument[] {
  return variants.map(({ input, member, isScope }) => {
    const { type, ...argument } = types.inputField(input);
    return {
      ...argument,
      type: type.kind === 'list' ? type.item : type,
      isScope,
      ...(member && { field: member.name }),
    };
  });
}

/** Strapi 5 adds `locale` to its delete, and then never reads it: the default language is what goes. */
export function isKnownToIgnoreVariant(remove: OutputField): boolean {
  return (
    typeOf(remove).name === 'DeleteMutationResponse' &&
    remove.args.some((argument) => typeOf(argument).name === 'I18NLocaleCode')
  );
}

function isPagingArgument({ name }: Input): boolean {
  return /^(first|limit|take|page|offset|skip|perpage|pagesize)$/.test(folded(name));
}

function memberHolding({ name }: Input, shape: RowShape): Member | undefined {
  const member = shape.named(name) ?? shape.named(singular(name));
  return member && isSingleLeaf(member.field) && !member.recordOnly ? member : undefined;
}

/** True if a list of keys cannot say which variants of `related` a parent holds, as the parent has none like them. */
export function hasOwnVariants(related: KeyedRows, parent: KeyedRows): boolean {
  const isShared = ({ input }: VariantInput): boolean =>
    parent.variants.some((other) => other.input.name === input.name);
  return related.variants.some((variant) => variant.member && !isShared(variant));
}
