import { type GraphQLNamedType, isNonNullType } from 'graphql';
import { isEmpty } from '@/lib/values/json';
import { folded } from '@/lib/values/words';
import { merged, withValue } from '../places';
import { rowLocationIn } from '../read/getters';
import { draftFlagOf, draftStageArguments } from '../rows/drafts';
import { isKnownToIgnoreVariant, placesOfVariant, variantSlotsOf, withVariantSlots } from '../rows/variants';
import { callOf, isList, isRequired, type OutputField, type RootField, typeOf } from '../schema/graph';
import { requirementsOf } from '../schema/requirements';
import type { PayloadShape, Place, Write, WriteField } from '../types';
import type { WriteSlot } from './intents';
import { clearedBy } from './operatorInputs';
import { verdictOf } from './payloadShape';
import { isVersion, NO_SELECTOR, type RecordSelector, recordSelectorOf } from './recordSelector';
import { type ValueInput, valueInputsOf } from './valueInputs';
import { type FieldContext, writeFieldsOf } from './writeFields';

export interface WriteContext extends Omit<FieldContext, 'mode'> {
  /** The field that lists the rows. A singleton has none, and its update takes no key. */
  listField?: OutputField;
  likeType?: GraphQLNamedType;
  isRecord: (type: GraphQLNamedType) => boolean;
}

/** A mutation that could serve as a write, with what speaks against it. */
export interface Proposal extends Pick<RecordSelector, 'takesFilter' | 'isUncapped' | 'isBulk'> {
  root: RootField;
  write: Write;
  inputs: ValueInput[];
  /** The input type that holds the values, unless they are plain arguments. */
  valuesType?: GraphQLNamedType;
  takesList: boolean;
  /** It also creates records, and so is likely to store just what it is given. */
  isSave?: boolean;
}

/** Works out how a mutation would do a write, or says why it cannot. */
export function proposeWrite(root: RootField, slot: WriteSlot, context: WriteContext): Proposal | string {
  const { field } = root;
  const { layout, listField } = context;
  const recordSelector =
    slot === 'create' || !listField ? NO_SELECTOR : recordSelectorOf(root, slot, layout, listField);
  if (typeof recordSelector === 'string') return recordSelector;

  const stage = draftStageArguments(field, layout.shape);
  const fixed = { ...stage, ...recordSelector.cap };
  const variant = variantSlotsOf(field, layout).filter(
    // A new record's form asks for its scope, such as its project, like any other value.
    (part) =>
      slot !== 'create' ||
      layout.variants.some(({ input, isScope }) => input.name === part.field && !isScope),
  );
  const taken: Place[] = [
    ...recordSelector.key.map(({ at }) => at),
    ...recordSelector.otherSelectors,
    ...placesOfVariant(variant),
    ...Object.keys(fixed).map((name) => [name]),
  ];
  const mode = slot === 'create' ? 'create' : 'update';
  const { holder, inputs: offered } = valueInputsOf(field, layout, taken, mode);
  const isDelete = slot === 'delete';
  const inputs = offered.filter(({ input }) => !isDelete || isRequired(input) || isVersion(input, layout));
  const fields = formFieldsOf(inputs, { ...context, mode });

  // The object that holds the values is sent even when empty, so what it requires counts too.
  const container = isDelete ? undefined : holder.chain.at(-1);
  const filled = [...taken, ...fields.filter(({ alwaysSent }) => alwaysSent).map(({ at }) => at)];
  const { constants, unmet } = requirementsOf(field.args, filled, container && holder.at);
  const lacking = unmet[0]?.input ?? fields.find(({ readable }) => isDelete && !readable);
  if (lacking) return `also requires ${lacking.name}`;

  const call = callOf(
    root,
    merged(container ? merged(withValue({}, holder.at, {}), constants) : constants, fixed),
  );
  const write: Write = {
    call: withVariantSlots(call, variant),
    key: recordSelector.key,
    guard: recordSelector.guard,
    fields,
    replaces: false,
    draft: isDelete ? undefined : draftFlagOf(field, layout.shape),
    ...(!isEmpty(stage) && { savesDraft: true }),
    ...(isDelete && isKnownToIgnoreVariant(field) && { ignoresVariant: true }),
    result: payloadShapeOf(field, slot, context),
    ...(slot === 'create' && isNonNullType(field.type) && { spoilsOthers: true }),
  };
  const { takesFilter, isUncapped, isBulk } = recordSelector;
  return {
    takesFilter,
    isUncapped,
    isBulk,
    root,
    write,
    inputs,
    valuesType: container && typeOf(container),
    takesList: holder.chain.some(isList),
  };
}

export function payloadShapeOf(
  field: OutputField,
  slot: WriteSlot,
  { layout, likeType, isRecord }: WriteContext,
): PayloadShape {
  const verdict = verdictOf(typeOf(field), isRecord);
  const row = rowLocationIn(typeOf(field), layout, likeType);
  // What is left of a deleted record often cannot be read, so nothing of it is asked for.
  return row ? { ...verdict, row: slot === 'delete' ? { at: row.at, only: [] } : row } : verdict;
}

function formFieldsOf(inputs: ValueInput[], context: FieldContext): WriteField[] {
  const flags = new Map<string, Place>();
  const fields = inputs.flatMap((value) => {
    const cleared = clearedBy(value.input, context.layout);
    if (cleared) flags.set(cleared, value.at);
    return cleared ? [] : withRemoval(writeFieldsOf(value, context), value);
  });
  return distinct(fields).map((field) => {
    const at = flags.get(folded(field.name));
    return at ? { ...field, clear: { at, value: true } } : field;
  });
}

/** The same fields, emptied through the input that removes a value. */
function withRemoval(fields: WriteField[], { removeAt }: ValueInput): WriteField[] {
  return fields.map((field) =>
    removeAt && field.type.nullable ? { ...field, clear: { at: removeAt, value: null } } : field,
  );
}

/** One field for each name. */
function distinct(fields: WriteField[]): WriteField[] {
  const chosen = new Map<string, WriteField>();
  for (const field of fields) {
    const earlier = chosen.get(field.name);
    if (!earlier || givesWay(earlier, field)) chosen.set(field.name, field);
  }
  return [...chosen.values()];
}

/** What is required goes before what is not, what can be sent before what cannot, and values before what is beside them. */
function givesWay(earlier: WriteField, later: WriteField): boolean {
  if (earlier.alwaysSent) return false;
  const cannotBeSent = earlier.hidden && !earlier.readable;
  return later.alwaysSent || cannotBeSent || (later.at.length > earlier.at.length && !earlier.referenceKey);
}
