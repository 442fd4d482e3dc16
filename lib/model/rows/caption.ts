import { memoised } from '@/lib/values/memo';
import { filePartsAmong } from '@/lib/values/storedFile';
import { isDeprecated, isSingleLeaf } from '../schema/graph';
import { detailBeside, firstNameBefore } from '../schema/label';
import type { Member, RowShape } from '../schema/rowShape';
import type { Caption } from '../types';
import type { KeyedRows } from './keyedRows';

/** The fields of a row's own by which a person knows it. A label that the user chose stands alone. */
export const ownCaptionOf = memoised(({ shape, label, correction }: KeyedRows): Caption => {
  const firstName = correction?.label === label ? undefined : firstNameBefore(shape, label);
  const detail = detailBeside(shape, label);
  const file = imagePartsOf(shape);
  return {
    ...(label !== undefined && { labelField: label }),
    ...(firstName && { firstNameField: firstName.name }),
    ...(detail && { detailField: detail.name }),
    ...(file && { file }),
  };
});

/** With the first file that the row refers to as its picture, unless it is a file itself. */
export function captionOf(
  layout: KeyedRows & { columns: { name: string; member: Member; target?: KeyedRows }[] },
): Caption {
  const own = ownCaptionOf(layout);
  const picture = layout.columns.find(
    ({ target, member }) =>
      target && !member.recordOnly && !isDeprecated(member.field) && imagePartsOf(target.shape),
  );
  return picture && !own.file ? { ...own, pictureField: picture.name } : own;
}

/** Where rows are files, the fields that lead to an image of one. */
export const imagePartsOf = memoised(({ members }: RowShape): Caption['file'] => {
  const isPlain = ({ field, recordOnly }: Member): boolean =>
    isSingleLeaf(field) && !isDeprecated(field) && !recordOnly;
  const { address, preview, copies, mediaType } =
    filePartsAmong(members.filter(isPlain).map(({ name }) => name)) ?? {};
  return address
    ? { address, ...(preview && { preview }), ...(copies && { copies }), ...(mediaType && { mediaType }) }
    : undefined;
});
