import { type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { queryKeys } from '@/components/state/queryClient';
import type { Collection, Field, Relation } from '@/lib/model/types';
import { addressOf, inheritedVariant } from '@/lib/operations/address';
import { relationOf } from '@/lib/operations/listSource';
import { loadRelated, relatedCollection } from '@/lib/operations/loadRelated';
import type { Total } from '@/lib/operations/paging';
import type { Position } from '@/lib/operations/position';
import type { Row } from '@/lib/operations/rows';
import type { Parent } from '@/lib/operations/view';
import { humanise } from '@/lib/values/humanise';
import { isEmpty, own } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import { textOf } from '@/lib/values/textOf';
import type { Reference } from '@/lib/values/valueType';

const PAGE_SIZE = 5;
const MAX_NAMING_FIELDS = 3;

/** The records of a to-many relation, a few at a time. */
export function useRelated(
  parent: Parent,
  enabled: boolean,
): UseInfiniteQueryResult<{ references: Reference[]; total: Total | null }> {
  const { host, model } = useApi();
  const collection = relatedCollection(model, parent);
  const named = namingFields(collection, relationOf(model, parent).relation);
  const view = { columns: named.map(({ name }) => name), pageSize: PAGE_SIZE, keepsOrder: true };
  return useInfiniteQuery({
    queryKey: queryKeys.data(host.id, 'related', parent),
    enabled,
    gcTime: 0,
    initialPageParam: null as Position | null,
    queryFn: ({ pageParam, signal }) =>
      loadRelated(executeOn(host.id, { fresh: true, signal }), model, parent, view, pageParam),
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => ({
      references: pages.flatMap(({ rows }) =>
        rows.flatMap((row) => referenceFrom(collection, named, row, parent) ?? []),
      ),
      total: pages[0]?.total ?? null,
    }),
  });
}

/** The label, or for records that have none, such as the lines of an order, their first few columns. */
function namingFields({ fields, labelField }: Collection, { inverse, joinsTo }: Relation): Field[] {
  if (joinsTo) return fields.filter(({ name }) => name === joinsTo);
  if (labelField) return fields.filter(({ name }) => name === labelField);
  return fields
    .filter(({ name, defaultColumn, foreignKeyOf }) => defaultColumn && !foreignKeyOf && name !== inverse)
    .sort((a, b) => Number(b.type.kind === 'relation') - Number(a.type.kind === 'relation'))
    .slice(0, MAX_NAMING_FIELDS);
}

function referenceFrom(collection: Collection, named: Field[], row: Row, parent: Parent): Reference | null {
  const address = addressOf(collection, row, inheritedVariant(collection, parent.variant));
  const parts = named.map(({ name, type }) => {
    const value = own(row, name);
    if (name === collection.labelField) return textOf(value, type);
    return (isReference(value) && value.label) || `${humanise(name)} ${textOf(value, type) || 'null'}`;
  });
  return (
    address && {
      key: address.key,
      label: parts.join(' · ') || null,
      ...(!isEmpty(address.variant) && { variant: address.variant }),
    }
  );
}
