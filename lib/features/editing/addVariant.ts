import type { Twin } from '@/lib/model/documentTypes';
import { findRelation, isCollection } from '@/lib/model/lookup';
import { isExpectedToMove } from '@/lib/model/names';
import type { Model, Resource } from '@/lib/model/types';
import type { Address } from '@/lib/operations/address';
import { describeVariant, resourceAt } from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { formFields, formValues, isRelationList } from '@/lib/operations/form';
import { withoutForeignIds } from '@/lib/operations/inputValues';
import { loadForCopy, loadForWrite } from '@/lib/operations/loadForWrite';
import { loadRecord } from '@/lib/operations/loadRecord';
import { prepared } from '@/lib/operations/prepareLinks';
import { prepareNewVariant } from '@/lib/operations/prepareWrite';
import type { Variables } from '@/lib/values/json';
import { isEmpty, own } from '@/lib/values/json';
import type { InputField } from '@/lib/values/valueType';
import type { DraftAddress } from './draftAddress';
import { prepareAndSend } from './prepareAndSend';
import { recordFormFields } from './recordForm';
import type { WriteResult, Writer } from './writer';
import { failed } from './writer';

/** Adds a variant, such as a language, to a record that lacks it. */
export function addVariant(
  writer: Writer,
  address: Address,
  values: Variables,
  draft?: DraftAddress,
): Promise<WriteResult> {
  const variant = describeVariant(resourceAt(writer.model, address), address.variant);
  return prepareAndSend(
    writer,
    async (assurances) =>
      // It goes by the update, which would overwrite one that is there.
      (await loadRecord(writer, address, { fields: [] })).row
        ? failed(
            `Someone has added ${variant} meanwhile, so nothing was sent. Open the record again to see it.`,
          )
        : prepared(await prepareNewVariant(writer, address, values, assurances), null),
    { title: `Add ${variant}?`, subject: { draft } },
  );
}

/** What a new variant starts with as a copy of another. */
export async function copyOfVariant(reader: Reader, resource: Resource, source: Address): Promise<Variables> {
  const { model } = reader;
  const original = await (isCollection(resource) ? loadForCopy : loadForWrite)(reader, source);
  const row = original?.row ?? {};
  const current = formValues(model, resource, 'update', row);
  const twinOf = (name: string): Twin | undefined =>
    resource.update?.fields.find((field) => field.name === name)?.twin;
  const entries = newVariantFields(model, resource).flatMap(({ name, type, isPlumbing }) => {
    const value = own(current, name) ?? (findRelation(resource, name) && own(row, name));
    const isCopied =
      value !== undefined &&
      !isEmpty(value) &&
      !isPlumbing &&
      type.kind !== 'secret' &&
      !isExpectedToMove(name);
    return isCopied ? [[name, withoutForeignIds(value, twinOf(name))]] : [];
  });
  return Object.fromEntries(entries);
}

/** The update's fields, and the relations that it takes as whole lists, which start empty here. */
export function newVariantFields(model: Model, resource: Resource): InputField[] {
  const lists = formFields(resource, 'create').filter(
    (field) =>
      isRelationList(field) &&
      resource.update?.fields.some(({ name, referenceKey }) => name === field.name && referenceKey),
  );
  return [...recordFormFields(model, resource, 'update'), ...lists];
}
