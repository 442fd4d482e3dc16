import type { ReactElement } from 'react';
import { Dropdown, type DropdownOption, MultiDropdown } from '@/components/ui/Dropdown';
import type { DropdownProps } from '@/components/ui/DropdownProps';
import { itemsOf } from '@/lib/values/formValues';
import { identityOf, isReference, keyTextOf } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import { choiceProps, clearerOf } from '../shared/choice';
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

  const names = [...found.values()].map(nameOf);
  const hasNamesake = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  const optionOf = (reference: Reference): DropdownOption => ({
    value: identityOf(reference),
    label: nameOf(reference),
    hint: hasNamesake(nameOf(reference)) ? keyTextOf(reference) : undefined,
  });

  return {
    dropdown: {
      ...choiceProps(props),
      options: [...found.values()].map(optionOf),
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
