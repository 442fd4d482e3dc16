import type { Caption } from '@/lib/model/types';
import type { Filter } from './filter';

/**
 * The ways to search a list that has no search argument, best first. Each is filters that must all hold.
 * A person has each word in one name or the other, and no way leaves a name out.
 */
export function nameSearchesOf(
  { firstNameField, labelField = '', detailField }: Caption,
  text: string,
): Filter[][] {
  if (!firstNameField) return [[{ field: labelField, operator: 'contains', value: text }]];
  const names = [firstNameField, labelField];
  return [...(detailField ? [[...names, detailField]] : []), names].map((fields) =>
    text
      .split(/\s+/)
      .map((value) => ({ anyOf: fields.map((field) => ({ field, operator: 'contains', value })) })),
  );
}
