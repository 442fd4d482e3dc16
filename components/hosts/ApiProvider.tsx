import { useQueryClient } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useMemo } from 'react';
import { type FieldsEnvironment, FieldsProvider } from '@/components/fields/shared/FieldsProvider';
import { ApiContext } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { queryKeys } from '@/components/state/queryClient';
import { useLiveSchema } from '@/components/state/useLiveSchema';
import { watchStorage } from '@/lib/extension/storage/watch';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import { KEYS } from '@/lib/features/stored/keys';
import { createLimiter } from '@/lib/features/table/limiter';
import { RecentWindows } from '@/lib/features/table/recentWindows';
import { parametersOf } from '@/lib/features/table/viewState';
import { findCollection } from '@/lib/model/lookup';
import type { Collection, Model } from '@/lib/model/types';
import { collectionAt } from '@/lib/operations/address';
import { loadRecord } from '@/lib/operations/loadRecord';
import { searchRecords } from '@/lib/operations/loadRelated';
import type { Position } from '@/lib/operations/position';
import { labelColumns, numberedLabelOf } from '@/lib/operations/recordLabel';
import { keyText, referenceTo } from '@/lib/operations/rows';
import type { Host } from '@/lib/session/host/host';

const LABEL_REQUESTS_AT_ONCE = 3;

interface Props {
  host: Host;
  model: Model;
  onPickFile?: () => void;
  children: ReactNode;
}

/** Give it the host's id as its `key`, so that nothing beneath it can outlive a change of host. */
export function ApiProvider({ host, model, onPickFile, children }: Props): ReactElement {
  // biome-ignore lint/correctness/useExhaustiveDependencies: rows read under another model must be let go
  const windows = useMemo(() => new RecentWindows(), [model]);
  useEffect(
    () => watchStorage((key) => key === KEYS.stamp('data', host.id) && windows.invalidate()),
    [host.id, windows],
  );

  useLiveSchema(host);

  const api = useMemo(() => ({ host, model, windows }), [host, model, windows]);
  return (
    <ApiContext value={api}>
      <FieldsProvider value={useFieldsEnvironment(host, model, onPickFile)}>{children}</FieldsProvider>
    </ApiContext>
  );
}

function useFieldsEnvironment(
  { id: hostId, endpoint }: Host,
  model: Model,
  onPickFile?: () => void,
): FieldsEnvironment {
  const queryClient = useQueryClient();
  return useMemo(() => {
    const inTurn = createLimiter(LABEL_REQUESTS_AT_ONCE);

    const collectionOf = (id: string): Collection => collectionAt(model, { collection: id });

    return {
      types: model.types,
      endpoint,
      onPickFile,
      hrefOf: (id, { key, variant }) =>
        optionsUrl(routes.data(hostId, id, parametersOf({ record: { key, variant } }))),
      searchRecords: (id, text, position, signal) =>
        searchRecords(
          executeOn(hostId, { signal }),
          model,
          collectionOf(id),
          text,
          position as Position | null,
        ),
      numberedLabelOf(id, { key }) {
        const collection = findCollection(model, id);
        return collection ? numberedLabelOf(collection, key) : null;
      },
      labelOf: (id, { key, variant = {} }) =>
        queryClient.fetchQuery({
          queryKey: queryKeys.data(hostId, 'label', id, keyText(key), variant),
          async queryFn() {
            const collection = collectionOf(id);
            // Without a getter, each label would mean a search of the whole list.
            if (!collection.labelField || collection.getters.length === 0) return null;
            const reader = { model, execute: executeOn(hostId) };
            const options = { fields: labelColumns(collection) };
            const { row } = await inTurn(() => loadRecord(reader, { collection: id, key, variant }, options));
            return (row && referenceTo(collection, row)?.label) ?? null;
          },
        }),
    };
  }, [hostId, endpoint, model, onPickFile, queryClient]);
}
