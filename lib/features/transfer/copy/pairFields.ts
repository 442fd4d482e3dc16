import { findField } from '@/lib/model/lookup';
import { isExpectedToMove } from '@/lib/model/names';
import type { Collection, WriteField } from '@/lib/model/types';
import { fieldsOfWrite, isRelationList } from '@/lib/operations/form';
import { invalidInput } from '@/lib/values/failure';
import { own } from '@/lib/values/json';
import type { ValueType } from '@/lib/values/valueType';
import type { ImportField } from '../import/importFields';
import { importFieldsOf, inputFor } from '../import/importFields';
import { findTarget } from '../import/mapping';
import type { CollectionChoices } from './request';

/** A field of the source, and where it goes. */
export interface FieldPair {
  name: string;
  type: ValueType;
  target: ImportField;
  create?: WriteField;
  update?: WriteField;
  /** For a relation, the collections at its far end: on the source, and on the target. */
  refers?: { from: string; to: string };
  replaceWith?: string;
}

export interface PairedFields {
  fields: FieldPair[];
  /** The source's fields that have no place on the target, and those that are secret. */
  unplaced: string[];
  secret: string[];
}

/** The fields that a copy of a record could carry: each value once. */
export function copyableFields({ fields }: Collection): Collection['fields'] {
  return fields.filter(({ name, foreignKeyOf }) => !foreignKeyOf && name !== '__typename');
}

/** Pairs fields by name, as an import does. `lists` are the source's to-many relations that a record holds itself. */
export function pairFields(
  source: Collection,
  target: Collection,
  { match, fields: choices = {} }: CollectionChoices,
  lists: { name: string; type: ValueType }[],
): PairedFields {
  const paired: PairedFields = { fields: [], unplaced: [], secret: [] };
  const listInputs = fieldsOfWrite(target, 'create').filter(isRelationList);
  const targets: ImportField[] = [
    ...importFieldsOf(target),
    ...listInputs.filter(({ name }) => !findField(target, name)),
  ];

  for (const { name, type } of [...copyableFields(source), ...lists]) {
    const choice = own(choices, name);
    if (choice && 'leaveOut' in choice) continue;
    const place = findTarget(targets, choice && 'to' in choice ? choice.to : name);
    if (!place && choice && 'to' in choice)
      throw invalidInput(`${target.name} on the target has no field ${choice.to}.`);
    const pair = place && pairOf(target, { name, type }, place);
    const isMatched = name === match;
    const isRequired = pair?.create?.alwaysSent === true;
    // These are the target's own to give.
    const isKey = place ? target.key.includes(place.name) && !pair?.refers : source.key.includes(name);
    const isMade = isKey ? !isRequired || place?.type.kind === 'uuid' : !isRequired && isExpectedToMove(name);
    if (place?.variant || (isMade && !isMatched && !choice)) continue;

    // Both hosts work it out themselves.
    const isComputed =
      pair &&
      !pair.create &&
      !pair.update &&
      source.create &&
      !pairOf(source, { name, type }, { name, type, field: findField(source, name) })?.create;
    if (isComputed && !isMatched && !choice) continue;

    if (findField(source, name)?.secret && !choice && !isMatched) paired.secret.push(name);
    else if (!pair || !(pair.create || pair.update || isMatched)) paired.unplaced.push(name);
    else if (choice && 'replaceWith' in choice) paired.fields.push({ ...pair, refers: undefined, ...choice });
    else paired.fields.push(pair);
  }
  requireDistinct(paired.fields);
  return paired;
}

/** Undefined where one is a relation and the other is not: a key of one host means nothing on another. */
function pairOf(
  collection: Collection,
  source: Pick<FieldPair, 'name' | 'type'>,
  target: ImportField,
): FieldPair | undefined {
  const relation = findField(collection, target.field?.foreignKeyOf ?? '');
  const [from, to] = [source.type, relation?.type ?? target.type].map(referredCollectionOf);
  if ((from === undefined) !== (to === undefined)) return undefined;

  const place = relation ? { name: relation.name, type: relation.type, field: relation } : target;
  const foreignKey = collection.fields.find(({ foreignKeyOf }) => foreignKeyOf === place.name);
  const [create, update] = (['create', 'update'] as const).map((mode) => {
    const inputs = fieldsOfWrite(collection, mode);
    const found =
      inputFor(collection, inputs, place)?.input ?? inputs.find(({ name }) => name === foreignKey?.name);
    return mode === 'update' && collection.key.includes(found?.name ?? '') ? undefined : found;
  });
  return { ...source, target: place, create, update, ...(from && to && { refers: { from, to } }) };
}

export function referredCollectionOf(type: ValueType): string | undefined {
  const item = type.kind === 'list' ? type.item : type;
  return item.kind === 'relation' ? item.collection : undefined;
}

function requireDistinct(fields: FieldPair[]): void {
  for (const { name, target } of fields) {
    const first = fields.find((other) => other.target.name === target.name);
    if (first?.name !== name)
      throw invalidInput(`${first?.name} and ${name} both go to ${target.name}. Leave one out.`);
  }
}
