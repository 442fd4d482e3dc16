import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { queryKeys } from '@/components/state/queryClient';
import { findField } from '@/lib/model/lookup';
import { isCreationStamp, isExpectedToMove } from '@/lib/model/names';
import type { Collection, Field, Relation } from '@/lib/model/types';
import { addressOf, inheritedVariant } from '@/lib/operations/address';
import { loadRelated, relatedCollection } from '@/lib/operations/loadRelated';
import type { Total } from '@/lib/operations/paging';
import type { Position } from '@/lib/operations/position';
import { labelColumns, labelOf } from '@/lib/operations/recordLabel';
import type { Row } from '@/lib/operations/rows';
import type { Parent } from '@/lib/operations/view';
import { isEmpty, own } from '@/lib/values/json';
import { describeKey, isReference } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import { folded } from '@/lib/values/words';

const PAGE_SIZE = 5;
const MAX_COLUMNS = 3;

/** A record of a to-many relation. Across join rows, it is the join row. */
export interface RelatedRow {
  reference: Reference;
  row: Row;
}

/** The records of a to-many relation, a few at a time. */
export function useRelated(
  parent: Parent,
  columns: Field[],
  enabled: boolean,
): UseInfiniteQueryResult<{ rows: RelatedRow[]; total: Total | null }> {
  const { host, model } = useApi();
  const collection = relatedCollection(model, parent);
  const names = [...columns.map(({ name }) => name), ...labelColumns(collection)];
  const view = { columns: names, pageSize: PAGE_SIZE, keepsOrder: true };
  return useInfiniteQuery({
    queryKey: queryKeys.data(host.id, 'related', parent, names),
    enabled,
    gcTime: 0,
    initialPageParam: null as Position | null,
    queryFn: ({ pageParam, signal }) =>
      loadRelated(executeOn(host.id, { fresh: true, signal }), model, parent, view, pageParam),
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => ({
      rows: pages.flatMap(({ rows }) =>
        rows.flatMap((row) => relatedRow(collection, columns, row, parent) ?? []),
      ),
      total: pages[0]?.total ?? null,
    }),
  });
}

/** What says most of a parent's rows: the record that each joins or its label, and then its own values. */
export function relatedColumns(collection: Collection, { inverse, joinsTo }: Relation): Field[] {
  const { fields, key, labelField, positionField } = collection;
  const isTelling = ({ name, defaultColumn, foreignKeyOf }: Field): boolean =>
    defaultColumn &&
    !foreignKeyOf &&
    ![inverse, positionField, ...key].includes(name) &&
    !isExpectedToMove(name) &&
    !isCreationStamp(name) &&
    folded(name) !== 'publishedat';
  const lead =
    findField(collection, joinsTo ?? labelField ?? '') ??
    fields.find((field) => isTelling(field) && field.type.kind === 'relation') ??
    findField(collection, key[0] ?? '');
  return [...(lead ? [lead] : []), ...fields.filter((field) => field !== lead && isTelling(field))].slice(
    0,
    MAX_COLUMNS,
  );
}

function relatedRow(collection: Collection, [lead]: Field[], row: Row, parent: Parent): RelatedRow | null {
  const address = addressOf(collection, row, inheritedVariant(collection, parent.variant));
  const value = lead && own(row, lead.name);
  const label = isReference(value) ? (value.label ?? describeKey(value)) : labelOf(collection, row);
  return (
    address && {
      row,
      reference: { key: address.key, label, ...(!isEmpty(address.variant) && { variant: address.variant }) },
    }
  );
}
