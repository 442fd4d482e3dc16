import type { GraphQLNamedType } from 'graphql';
import { firstPageOf, lacksFirstPage } from '../paging';
import { merged } from '../places';
import { draftReadArguments } from '../rows/drafts';
import { identitiesOf } from '../rows/key';
import { bindKey } from '../rows/keySlots';
import type { RowLayout } from '../rows/rowLayout';
import { equalitySlot } from '../rows/spellings';
import { placesOfVariant, variantSlotsOf, withVariantSlots } from '../rows/variants';
import { callOf, isRequired, type RootField, typeOf } from '../schema/graph';
import { locate } from '../schema/locateRow';
import { ranked } from '../schema/ranking';
import { requirementsOf } from '../schema/requirements';
import type { Getter, List, RowLocation } from '../types';
import { withPage } from '../withPage';
import { isSharedWith, likeTypeOf } from './getterFields';

/** Where an answer holds one of a collection's records, as the row's own type or as `likeType`. */
export function rowLocationIn(
  answer: GraphQLNamedType,
  layout: RowLayout,
  likeType?: GraphQLNamedType,
): RowLocation | undefined {
  const own = locate(answer, layout.shape.type);
  if (own) return { at: own.at };
  const like = likeType && locate(answer, likeType);
  if (!like) return undefined;
  const only = layout.shape.members.filter((member) => isSharedWith(like.type, member));
  return layout.keyMembers.every((member) => only.includes(member))
    ? { at: like.at, only: only.map(({ name }) => name) }
    : undefined;
}

/** A getter that takes the key or, failing that, some other fields of the row. */
export function getterFrom(root: RootField, layout: RowLayout): Getter | undefined {
  const row = rowLocationIn(typeOf(root.field), layout, likeTypeOf(root, layout));
  if (!row || layout.keyMembers.length === 0) return undefined;
  const variant = variantSlotsOf(root.field, layout);
  for (const identity of [layout.keyMembers, ...identitiesOf(root.field, layout)]) {
    const slots = bindKey(root.field, layout, identity)?.slots;
    const filled = [...(slots ?? []).map(({ at }) => at), ...placesOfVariant(variant)];
    const { constants, unmet } = requirementsOf(root.field.args, filled);
    if (slots && unmet.length === 0) {
      return {
        call: withVariantSlots(
          callOf(root, merged(constants, draftReadArguments(root.field, layout.shape))),
          variant,
        ),
        key: slots,
        row,
      };
    }
  }
  return undefined;
}

export function nodeGetterFrom(root: RootField, layout: RowLayout): Getter | undefined {
  const { globalId, type } = layout.shape;
  const [argument, another] = ranked(root.field.args, (input) => [!isRequired(input)]);
  const row = locate(typeOf(root.field), type);
  if (!globalId || !row || !argument || typeOf(argument).name !== 'ID' || (another && isRequired(another)))
    return undefined;
  return {
    call: callOf(root),
    key: [{ field: globalId.name, at: [argument.name], scalar: 'ID' }],
    row: { at: row.at },
  };
}

/** The list, filtered by the key. It asks for two rows, so that a key that is not unique shows itself. */
export function listGetterFrom(list: List, layout: RowLayout): Getter | undefined {
  const { call, paging, itemsAt, rowAt, sorting } = list;
  const key = layout.keyMembers.flatMap(({ name }) => {
    const filter = list.filters.find(({ field, operators }) => field === name && operators.equals);
    return (filter && equalitySlot(name, filter.at, filter.operators)) ?? [];
  });
  if (key.length === 0 || key.length < layout.keyMembers.length || list.requiredArguments.length > 0)
    return undefined;
  if (lacksFirstPage(paging)) return undefined;

  const firstTwo = { offset: 0, size: 2, firstPage: firstPageOf(paging) };
  const constants = withPage(merged(call.constants, sorting?.fallback ?? {}), paging, firstTwo);
  return {
    call: { ...call, constants },
    key,
    row: { at: [...itemsAt, ...rowAt], itemsDepth: itemsAt.length },
  };
}
