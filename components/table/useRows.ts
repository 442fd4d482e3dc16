import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { type Api, useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import {
  heldRows,
  type LoadPage,
  MAX_HELD_ROWS,
  type RowWindow,
  rowAt,
  type WindowState,
} from '@/lib/features/table/rowWindow';
import { publishingColumns, publishingOf } from '@/lib/model/publishing';
import { withColumns } from '@/lib/model/relatedColumns';
import type { Collection } from '@/lib/model/types';
import { unlessUnreadable } from '@/lib/operations/execute';
import { filteredFields } from '@/lib/operations/filters/filter';
import { splitView, variantOfView } from '@/lib/operations/listSource';
import { loadPage } from '@/lib/operations/loadPage';
import { refineRows } from '@/lib/operations/localRows';
import { loadStates } from '@/lib/operations/publicationState';
import type { Row } from '@/lib/operations/rows';
import type { Criteria, View } from '@/lib/operations/view';
import { stringifyExact } from '@/lib/values/exactJson';

const PAGE_SIZE = 100;

/** Where a row that has two versions holds its `PublicationState`. No field can have this name. */
export const STATE = '(state)';

export interface Rows {
  window: RowWindow;
  state: WindowState;
  /** Names the server's part of the view. */
  key: string;
  /** How many rows there are to show so far. */
  count: number;
  at(index: number): Row | undefined;
  /** As `RowWindow.read`. */
  read(first: number, last: number): Promise<Row[]>;
  /** The rows in memory, in order. */
  held(): Row[];
  /** Tells which rows are on screen. */
  show(first: number, last: number): void;
  /** The criteria that the API cannot apply, if any. They are applied to the loaded rows. */
  local: Criteria | undefined;
  /** With local criteria, loads as many rows as can be held. */
  loadAll(): void;
}

export function useRows(collection: Collection, view: View & { columns: string[] }): Rows {
  const api = useApi();
  const { server, local } = splitView(api.model, collection, view);
  const isLocal = local.filters.length + local.sort.length + local.search.length > 0;

  const needed = [...view.columns, ...filteredFields(local.filters), ...local.sort.map(({ field }) => field)];
  // Sorted, so that reordering the columns reads nothing again.
  const serverView = { ...view, ...server, columns: [...new Set(needed)].sort(), pageSize: PAGE_SIZE };
  const key = stringifyExact([collection.id, server, serverView.columns, view.arguments, view.parent]);
  const window = api.windows.open(key, pageLoader(api, collection, serverView));
  const state = useSyncExternalStore(window.subscribe, window.getState);

  const [wholeWindow, setWholeWindow] = useState<RowWindow>();
  const toHold = Math.min(wholeWindow === window ? Infinity : state.count, MAX_HELD_ROWS);
  useEffect(() => {
    if (isLocal) window.want(0, toHold - 1, 0);
  }, [isLocal, window, toHold]);

  const localKey = isLocal && stringifyExact(local);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `localKey` stands for `local`, which is made anew each time
  const refined = useMemo(
    () =>
      localKey ? refineRows(withColumns(api.model, collection, needed), heldRows(state), local) : undefined,
    [collection, state.slots, localKey],
  );

  return {
    window,
    state,
    key,
    count: refined?.length ?? state.count,
    at: (index) => (refined ? refined[index] : rowAt(state, index)),
    read: async (first, last) => refined?.slice(first, last + 1) ?? window.read(first, last),
    held: () => refined ?? heldRows(state),
    show: (first, last) => isLocal || window.want(first, last),
    local: isLocal ? local : undefined,
    loadAll: () => setWholeWindow(window),
  };
}

function pageLoader({ host, model }: Api, collection: Collection, view: View): LoadPage {
  const publishing = collection.stage && publishingOf(model, collection);
  const columns = [...(view.columns ?? []), ...(publishing ? publishingColumns(publishing) : [])];
  return async (position, signal) => {
    let age = { receivedAt: Date.now(), fromCache: false };
    const execute = executeOn(host.id, {
      signal,
      // Only a first page is worth keeping: normalising the rest would slow the scrolling.
      fresh: position !== null,
      onAnswer: ({ receivedAt, fromCache }) => {
        if (fromCache && receivedAt < age.receivedAt) age = { receivedAt, fromCache };
      },
    });
    const page = await loadPage(execute, model, collection, { ...view, columns }, position);
    const variant = variantOfView(collection, view);
    const states = await loadStates({ model, execute }, collection, page.rows, variant).catch(
      unlessUnreadable,
    );
    const rows = page.rows.map((row, index) => (states?.[index] ? { ...row, [STATE]: states[index] } : row));
    return { ...page, rows, ...age };
  };
}
