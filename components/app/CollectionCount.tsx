import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { executeOn } from '@/components/state/executeOn';
import { queryKeys } from '@/components/state/queryClient';
import type { Limiter } from '@/lib/features/table/limiter';
import type { Collection, Model } from '@/lib/model/types';
import { loadCount } from '@/lib/operations/loadCount';
import { grouped } from '@/lib/values/counted';
import { digitsOf } from '@/lib/values/json';

interface Props {
  hostId: string;
  model: Model;
  collection: Collection;
  inTurn: Limiter;
}

/** Counted only while it is on screen. A count that fails is left blank: the collection itself will say why. */
export function CollectionCount({ hostId, model, collection, inTurn }: Props): ReactNode {
  const { data: total = null } = useQuery({
    queryKey: queryKeys.data(hostId, 'count', collection.id),
    queryFn: ({ signal }) =>
      inTurn(() => loadCount(executeOn(hostId, { signal }), model, collection), signal),
    retryOnMount: false,
  });
  return total !== null && <small>{grouped(digitsOf(total))}</small>;
}
