import { type GraphQLNamedType, isObjectType } from 'graphql';
import { own } from '@/lib/values/json';
import { wordsOf } from '@/lib/values/words';
import type { Corrections } from '../corrections';
import { taught } from '../lessons';
import { isIdName, nounOf, sentenceOf, trimmed } from '../names';
import { draftReadArguments, stageOf } from '../rows/drafts';
import { fieldsFrom, withTwinsRead } from '../rows/fields';
import type { TypeContext } from '../rows/keyedRows';
import { layoutOf, type RowLayout } from '../rows/rowLayout';
import { variantArgumentsOf, variantSlotsOf, variantsOf, withVariantSlots } from '../rows/variants';
import type { OutputField } from '../schema/graph';
import { callOf, isLeaf, isRequired, typeOf } from '../schema/graph';
import { labelFieldOf } from '../schema/label';
import { isAggregate } from '../schema/listQueries';
import { notesOf } from '../schema/namedTypes';
import { isSingleObject, type QueryField } from '../schema/roots';
import { endsInId, envelopedField, rowShapeOf, typeNounsOf } from '../schema/rowShape';
import type { Singleton, Write } from '../types';
import { looksLikeReplacement } from '../write/chooseWrite';
import { SAVING_VERBS } from '../write/intents';
import { isAboutRow } from '../write/valueInputs';
import type { Proposal } from '../write/write';
import { proposeWrite } from '../write/write';
import type { CollectionLookup } from './collection';
import type { SchemaIndex } from './schemaIndex';

const COUNTING_NAME = /(^| )(count|meta)( |$)/;

/** Query fields such as `settings` and `me`, which give one record without being told which. */
export function singletonsOf(
  schemaIndex: SchemaIndex,
  typeContext: TypeContext,
  lookup: CollectionLookup,
  corrections: Corrections,
): Singleton[] {
  const found = schemaIndex.queries.filter(isSingleton).flatMap((root): Singleton | [] => {
    const envelope = envelopedField(typeOf(root.field));
    const type = typeOf(envelope ?? root.field);
    const shape = rowShapeOf(type);
    if (!isObjectType(type) || !shape.members.some(({ field }) => isLeaf(field) && field.args.length === 0))
      return [];

    const words = trimmed(wordsOf(root.field.name), /^(get|fetch)$/, /^$/);
    // `updateUser` is not the update of `me`: it may well be another user's.
    const nouns = [nounOf(words), ...(schemaIndex.rowTypes.has(type) ? [] : typeNounsOf(type))];
    const variants = variantsOf({ getters: [root.field], writes: [] }, shape, []);
    const layout = layoutOf(
      { id: root.id, shape, nouns, keyMembers: [], selectors: [], variants, label: labelFieldOf(shape, []) },
      typeContext,
    );
    const call = withVariantSlots(
      callOf(root, draftReadArguments(root.field, shape)),
      variantSlotsOf(root.field, layout),
    );
    const update = updateOf(layout, schemaIndex, lookup);
    const singleton: Singleton = {
      id: root.id,
      name: sentenceOf(words) || root.id,
      typeName: type.name,
      description: notesOf(root.field).description ?? notesOf(type).description,
      key: [],
      variants: variantArgumentsOf(layout, schemaIndex.types),
      stage: stageOf(root.field, shape),
      labelField: layout.label,
      fields: withTwinsRead(fieldsFrom(layout), [update]),
      get: { call, key: [], row: { at: envelope ? [envelope.name] : [] } },
      update,
    };
    return taught(singleton, own(corrections, root.id));
  });
  // An object inside a singleton is one of its fields.
  const ids = new Set(found.map(({ id }) => id));
  return found.filter(
    ({ get: { call } }) => !call.path.some((_, end) => ids.has(call.path.slice(0, end).join('.'))),
  );
}

function isSingleton({ field, isInsideRecord }: QueryField): boolean {
  const isAboutOthers = isAggregate(field.name) || COUNTING_NAME.test(wordsOf(field.name).join(' '));
  return !isInsideRecord && !isAboutOthers && !field.name.startsWith('_') && isSingleObject(field);
}

/** The only mutation that is named as its update, sets its fields, and has no way to name another record. */
function updateOf(
  layout: RowLayout,
  schemaIndex: SchemaIndex,
  { targetNamed }: CollectionLookup,
): Write | undefined {
  const context = {
    layout,
    targetNamed,
    types: schemaIndex.types,
    isRecord: (type: GraphQLNamedType): boolean =>
      type === layout.shape.type || schemaIndex.rowTypes.has(type),
  };
  const intents = [...new Set(layout.nouns)]
    .flatMap((noun) => schemaIndex.intentsByNoun.get(noun) ?? [])
    .filter(({ slot, qualifier, suffix }) => slot === 'update' && qualifier.length === 0 && !suffix)
    // A prefix that the query has too, as in `cms_site` and `cms_update_site`, is no other record's name.
    .filter(({ prefix }) => !prefix || !schemaIndex.claims.byTypeName.has(prefix));
  const updates = intents.filter(({ verb }) => !SAVING_VERBS.includes(verb));
  const roots = new Set((updates.length > 0 ? updates : intents).map(({ root }) => root));
  const [only, another] = [...roots].flatMap((root) => {
    const proposal = proposeWrite(root, 'update', context);
    const fits =
      typeof proposal !== 'string' &&
      proposal.inputs.some(({ input }) => isAboutRow(input, layout) && !isIdName(input.name)) &&
      !namesRecord(root.field, proposal, layout);
    return fits ? proposal : [];
  });
  if (!only || another) return undefined;
  // Sent back as it was read, the record's own id can neither be changed nor stand for another.
  const fields = only.write.fields.map((field) =>
    field.name === layout.shape.id?.name ? { ...field, hidden: true, alwaysSent: true } : field,
  );
  const replaces = looksLikeReplacement({ ...only, isSave: updates.length === 0 }, undefined);
  return { ...only.write, fields, replaces };
}

/** An optional `id` among the values, as Directus has, is only one more of the record's columns. */
function namesRecord({ args }: OutputField, { inputs }: Proposal, layout: RowLayout): boolean {
  const values = inputs
    .map(({ input }) => input)
    .filter((input) => isRequired(input) || input.name !== layout.shape.id?.name);
  return [...args, ...values].some(
    ({ name }) => /^(id|where|filter)$/.test(name) || (endsInId(name) && !layout.filtered(name)),
  );
}
