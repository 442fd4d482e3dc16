import type { ReactElement } from 'react';
import { Dropdown, type DropdownOption, MultiDropdown } from '@/components/ui/Dropdown';
import type { DropdownProps } from '@/components/ui/DropdownProps';
import { NO_IMAGE, thumbnailOf } from '@/components/ui/Thumbnail';
import { itemsOf } from '@/lib/values/formValues';
import { describeKey, identityOf, isReference } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import { choiceProps, clearerOf } from '../shared/choice';
import { useFields } from '../shared/FieldsProvider';
import type { InputProps, TypeOf } from '../shared/widget';
import { useLabels } from './useLabels';
import { useRecordSearch } from './useRecordSearch';

export function RelationInput(props: InputProps<'relation'>): ReactElement {
  const { dropdown, ids, referencesOf } = usePicker(props.type.collection, props);
  return (
    <Dropdown
      {...dropdown}
      value={ids[0] ?? null}
      onChange={(id) => props.onChange(referencesOf([id])[0])}
      onClear={clearerOf(props)}
    />
  );
}

/** Its chips do not reorder: linking and unlinking records says nothing of their order. */
export function RelationListInput(props: InputProps & { item: TypeOf<'relation'> }): ReactElement {
  const { dropdown, ids, referencesOf } = usePicker(props.item.collection, props);
  return (
    <MultiDropdown {...dropdown} values={ids} onChange={(chosen) => props.onChange(referencesOf(chosen))} />
  );
}

interface Picker {
  dropdown: DropdownProps;
  ids: string[];
  referencesOf: (ids: string[]) => Reference[];
}

function usePicker(collection: string, props: InputProps): Picker {
  const { references, isLoading, failure, search, loadMore } = useRecordSearch(collection);
  const chosen = itemsOf(props.value).filter(isReference);
  const nameOf = useLabels(collection, chosen);
  const found = byIdentity(references);
  // The initial references win, so that choosing a record again is no change, whatever its label now is.
  const known = byIdentity([...references, ...chosen, ...itemsOf(props.initial).filter(isReference)]);

  const { endpoint } = useFields();
  const captionOf = (reference: Reference): string => `${nameOf(reference)}\n${reference.detail ?? ''}`;
  const captions = [...found.values()].map(captionOf);
  const hasDouble = (caption: string): boolean => captions.indexOf(caption) !== captions.lastIndexOf(caption);
  const hasImages = references.some(({ image }) => image);
  const optionOf = (reference: Reference): DropdownOption => ({
    value: identityOf(reference),
    label: nameOf(reference),
    hint:
      [reference.detail, hasDouble(captionOf(reference)) && describeKey(reference)]
        .filter(Boolean)
        .join(' · ') || undefined,
    image: reference.image ? thumbnailOf(reference.image, endpoint) : undefined,
  });
  // Where some options have a thumbnail, the others keep its room.
  const alignedOptionOf = (reference: Reference): DropdownOption => {
    const option = optionOf(reference);
    return hasImages ? { ...option, image: option.image ?? NO_IMAGE } : option;
  };

  return {
    dropdown: {
      ...choiceProps(props),
      options: [...found.values()].map(alignedOptionOf),
      chosen: chosen.map(optionOf),
      isLoading,
      failure,
      onSearch: search,
      onReachEnd: loadMore,
    },
    ids: chosen.map(identityOf),
    referencesOf: (ids) => ids.flatMap((id) => known.get(id) ?? []),
  };
}

function byIdentity(references: Reference[]): Map<string, Reference> {
  return new Map(references.map((reference) => [identityOf(reference), reference]));
}
