import { dotted } from '@/lib/values/paths';
import { styleOf } from '../paging';
import { isSingleLeaf } from '../schema/graph';
import type { Count, Explanation, List, OperationSlot, Topic } from '../types';
import type { KeyedList } from './keyedList';

/** In plain words, why a collection is read as it is. */
export function explainReading(
  keyedList: KeyedList,
  list: List,
  count: Count | undefined,
): Record<Exclude<Topic, OperationSlot>, Explanation> {
  const { id, shape, label, correction, stale } = keyedList;
  const plainFields = shape.members
    .filter(({ field, recordOnly }) => isSingleLeaf(field) && !recordOnly)
    .map(({ name }) => name);
  const isChosen = (part: 'key' | 'label'): boolean =>
    correction[part] !== undefined && !stale.some((item) => item.part === part);
  const fixed = (why: string): Explanation => ({ why, candidates: [] });
  const rowsAt = [id, ...list.itemsAt, ...list.rowAt].filter((step) => !step.startsWith('...')).join('.');
  const totalAt = list.totalAt ? [id, ...list.totalAt] : count && [...count.call.path, ...count.totalAt];
  const filtered = new Set(list.filters.map(({ field }) => field)).size;
  const labelWhy = label
    ? `${label} reads most like a name.`
    : 'No field reads like a name, so records go by their key.';

  return {
    list: fixed(`${rowsAt} is a list of ${shape.type.name}.`),
    paging: fixed(styleOf(list.paging).explain(list.paging)),
    total: fixed(
      totalAt
        ? `${totalAt.join('.')} gives the number of rows.`
        : 'The API does not say how many rows there are.',
    ),
    key: { why: isChosen('key') ? 'You chose it.' : keyWhy(keyedList), candidates: plainFields },
    label: { why: isChosen('label') ? 'You chose it.' : labelWhy, candidates: plainFields },
    filter: fixed(
      filtered > 0
        ? `The server can filter by ${filtered} of the fields.`
        : 'The list takes no filter, so filters work on the loaded rows.',
    ),
    search: fixed(searchWhy(list, label)),
    sort: fixed(
      list.sorting
        ? `The server can sort by ${list.sorting.terms.length} of the fields.`
        : 'The list takes no order that is understood, so sorting works on the loaded rows.',
    ),
  };
}

function keyWhy({ keyMembers, shape }: KeyedList): string {
  const [first, second] = keyMembers;
  if (!first) return 'No field looks like an id, and no operation shows how a record is named.';
  if (!second && first === shape.id) return `${first.name} is the row’s own id.`;
  return `The API names one record by ${keyMembers.map(({ name }) => name).join(' and ')}.`;
}

function searchWhy({ searchAt, filters }: List, label: string | undefined): string {
  if (searchAt) return `${dotted(searchAt)} takes a search text.`;
  return filters.some(({ field, operators }) => field === label && operators.contains)
    ? `The list has no search, so the server is asked for rows whose ${label} contains the text.`
    : 'The list has no search, so the loaded rows are searched.';
}
