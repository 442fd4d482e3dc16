import { findCollection, findField } from '@/lib/model/lookup';
import { withName } from '@/lib/model/sharedSpellings';
import type { FilterInput, Model, Place, Spellings, StoredList } from '@/lib/model/types';
import { own } from '@/lib/values/json';
import type { ValueType } from '@/lib/values/valueType';

/** A filter input, and where it stands in the variables that are being built. */
export interface PlacedInput {
  at: Place;
  input: FilterInput;
}

/** The inputs in which conditions on one collection's rows can be spelled. */
export type FilterScope = PlacedInput[];

export function scopeOfList({ filters }: Model, list: StoredList): FilterScope {
  return list.filterArguments.flatMap(({ at, input: name }) => {
    const input = own(filters.inputs, name);
    return input ? { at, input } : [];
  });
}

export function spellingsOf({ filters }: Model, input: FilterInput, field: string): Spellings {
  return withName(filters.spellings[own(input.fields, field) ?? -1] ?? {}, field);
}

/** How a relation is tested, and the input that chooses among its records. */
export function relationIn(
  { filters }: Model,
  input: FilterInput,
  field: string,
): { spellings: Spellings; inner?: FilterInput } {
  const [index = -1, name = ''] = own(input.relations, field) ?? [];
  return { spellings: withName(filters.spellings[index] ?? {}, field), inner: own(filters.inputs, name) };
}

export function typeIn(model: Model, input: FilterInput, field: string): ValueType | undefined {
  const collection = findCollection(model, input.collection);
  return own(input.filterOnly, field) ?? (collection && findField(collection, field)?.type);
}
