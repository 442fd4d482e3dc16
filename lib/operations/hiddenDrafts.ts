import { valueAt, withValue } from '@/lib/model/places';
import type { StoredList } from '@/lib/model/types';
import type { Variables } from '@/lib/values/json';
import type { Filter } from './filters/filter';

/** Asks for drafts too, unless the filters that the server is given choose by status themselves. */
export function withDrafts({ hiddenDrafts }: StoredList, variables: Variables, filters: Filter[]): Variables {
  if (hiddenDrafts?.all === undefined || valueAt(variables, hiddenDrafts.at) !== undefined) return variables;
  // A status that is only one choice in a group must not hide the drafts that match another.
  const isChosen = filters.some(
    (filter) =>
      'field' in filter && filter.operator === 'equals' && hiddenDrafts.fields.includes(filter.field),
  );
  return isChosen ? variables : withValue(variables, hiddenDrafts.at, hiddenDrafts.all);
}

/** True if a list that is called with these variables gives only what is published. */
export function leavesOutDrafts({ hiddenDrafts }: StoredList, variables: Variables): boolean {
  return (
    hiddenDrafts !== undefined &&
    hiddenDrafts.all === undefined &&
    valueAt(variables, hiddenDrafts.at) === undefined
  );
}
