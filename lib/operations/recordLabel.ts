import { captionFields, isCollection } from '@/lib/model/lookup';
import type { Caption, Resource } from '@/lib/model/types';
import { digitsOf, isNumber, type JsonObject, own, type Variables } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import { imageIn } from '@/lib/values/storedFile';
import type { Reference } from '@/lib/values/valueType';

/** What a record is called: by its label, or else as in "Order 17". */
export function labelOf(resource: Resource, values: Variables): string | null {
  return ownLabelOf(resource, values) ?? numberedLabelOf(resource, values);
}

/** Null unless `values` hold the whole key. */
export function numberedLabelOf(resource: Resource, values: Variables): string | null {
  const parts = resource.key.map((name) => textIn(values, name));
  const isWhole = parts.length > 0 && !parts.includes(null);
  return isWhole && isCollection(resource) ? `${resource.singularName} ${parts.join(', ')}` : null;
}

/** The second line, which tells apart records of one name. */
export function detailOf(caption: Caption, row: JsonObject): string | null {
  const detail = textIn(row, caption.detailField);
  return detail === ownLabelOf(caption, row) ? null : detail;
}

/** The address of a record's thumbnail, as the server spells it: it may be relative, or on another origin. */
export function imageOf({ file, pictureField }: Caption, row: JsonObject): string | null {
  if (file) return imageIn(row, file);
  const picture = own(row, pictureField ?? '');
  return (isReference(picture) && picture.image) || null;
}

/** The fields that `labelOf`, `detailOf` and `imageOf` read. */
export function labelColumns(resource: Resource): string[] {
  return captionFields(resource);
}

/** All that a reference shows of its record. */
export function shownOf(caption: Caption, row: JsonObject): Pick<Reference, 'label' | 'detail' | 'image'> {
  const [detail, image] = [detailOf(caption, row), imageOf(caption, row)];
  return { label: ownLabelOf(caption, row), ...(detail && { detail }), ...(image && { image }) };
}

/** A record whose name is blank goes by its second line. */
function ownLabelOf({ firstNameField, labelField, detailField }: Caption, values: Variables): string | null {
  const name = [firstNameField, labelField].flatMap((field) => textIn(values, field) ?? []).join(' ');
  return name || textIn(values, detailField);
}

function textIn(values: Variables, name: string | undefined): string | null {
  const value = own(values, name ?? '');
  if (isNumber(value)) return digitsOf(value);
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) || null : null;
}
