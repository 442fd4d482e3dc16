import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { queryKeys } from '@/components/state/queryClient';
import type { Figures, Question } from '@/lib/features/figures/figures';
import { readFigures } from '@/lib/features/figures/readFigures';
import type { Progress, Scope } from '@/lib/features/transfer/readAll';
import type { Collection } from '@/lib/model/types';
import { stringifyExact } from '@/lib/values/exactJson';

interface Reading {
  query: UseQueryResult<Figures>;
  /** Set while rows are being read. */
  progress: Progress | undefined;
  /** Settles for the rows that have been read. */
  stop(): void;
}

/** The answer is kept until something is written to the host, or its tables are refreshed. */
export function useFigures(collection: Collection, view: Scope, question: Question): Reading {
  const { host, model } = useApi();
  const [progress, setProgress] = useState<Progress>();
  const isStopped = useRef(false);
  const { filters, search, parent } = view;
  const asked = stringifyExact([filters, search, search && view.columns, view.arguments, parent, question]);
  const query = useQuery({
    queryKey: queryKeys.data(host.id, 'figures', collection.id, asked),
    queryFn({ signal }) {
      isStopped.current = false;
      setProgress(undefined);
      const source = { model, collection, execute: executeOn(host.id, { fresh: true, signal }) };
      return readFigures(source, view, question, {
        onProgress: setProgress,
        shouldStop: () => isStopped.current,
      });
    },
  });
  return {
    query,
    progress,
    stop() {
      isStopped.current = true;
    },
  };
}
